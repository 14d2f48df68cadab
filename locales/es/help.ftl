### How to play.

help = Cómo jugar
help-goal = Abre todas las casillas que no esconden una mina. La primera siempre es segura.
help-numbers = Un número cuenta las minas de las ocho casillas que lo rodean.
help-flags = Marca con banderas las minas que encuentres. Cuando un número tiene todas sus banderas, puede abrir sus otras vecinas de una vez: es un acorde.
help-no-guess = En el modo sin adivinar, siempre se puede demostrar que alguna casilla es segura.
help-by-ear = Con un lector de pantalla, activa un número para oír sus casillas y marcarlas o abrirlas. Las herramientas van tras el tablero.
help-touch = Táctil
help-mouse = Ratón
help-keyboard = Teclado

help-do-open = Abrir una casilla
help-do-flag = Marcar o desmarcar
help-do-chord = Acorde
help-do-open-or-chord = Abrir o hacer un acorde
help-do-swap = Intercambiar toque y pulsación larga
help-do-pan = Mover el tablero
help-do-zoom = Zoom
help-do-step = Moverse
help-do-row-ends = Extremos de la fila
help-do-corners = Primera y última casilla
help-do-read-neighbours = Leer las vecinas en voz alta
survey-next-number = Siguiente número sin terminar
survey-row = Leer esta fila
survey-counters = Tiempo y minas restantes
help-do-undo = Deshacer una jugada perdedora o un paso de un puzle
help-do-pencil = En un puzle: lápiz y borrar
help-do-again = Jugar otra vez, al terminar
help-do-classic-level = Principiante, Intermedio, Experto

help-by-tap = Tocar
help-by-hold = Mantener pulsado
help-by-tap-number = Tocar un número
help-by-hold-number = Mantener pulsado un número
help-by-switch = El selector cavar/marcar
help-by-drag = Arrastrar
help-by-pinch = Pellizcar
help-by-click = Clic
help-by-dig-and-click = Cambia a Cavar y haz clic
help-by-right-click = Clic derecho o Ctrl + clic
help-by-click-number = Clic en un número, o ambos botones
help-by-both-buttons = Ambos botones, o el central
help-by-wheel = Rueda o panel táctil
help-by-ctrl-wheel = Ctrl + rueda

key-home = Inicio
key-end = Fin
key-ctrl = Ctrl
key-enter = Intro
key-space = Espacio

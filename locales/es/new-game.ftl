### Choosing a level and a mode.

level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-evil = Infernal
level-beginner = Principiante
level-intermediate = Intermedio
level-expert = Experto
level-pocket = Bolsillo
level-tall = Alargado
level-tower = Torre
level-old-beginner = Principiante retro
level-custom = A medida
more-boards = Más tableros
more-boards-note = Otros tamaños, otras formas y a medida
custom-level = Nivel a medida
mine-count =
    { $mines ->
        [one] { $mines } mina
       *[other] { $mines } minas
    }

width = Ancho
height = Alto
mines = Minas
density = El { $density } % de las casillas son minas. En Experto, el { $expert } %.
start = Empezar
width-limit = El ancho debe ser un número entero entre { $min } y { $max }.
height-limit = El alto debe ser un número entero entre { $min } y { $max }.
mines-limit = Este tamaño admite de 1 a { $max } minas.
whole-numbers = Ancho, alto y minas deben ser números enteros.

mode = Modo
mode-no-guess = Sin adivinar
mode-random = Al azar
mode-classic = Inicio clásico
mode-fair = Juego justo
first-cell = Primera casilla
start-opening = Con apertura
reasoning = Lógica
difficulty-gentle = Suave
difficulty-any = Variada
difficulty-tough = Dura
no-guess-note = Todo tablero se despeja solo con lógica, empieces donde empieces.
gentle-note = Todo tablero se despeja solo con lógica, y basta con uno o dos números a la vez.
tough-note = Todo tablero se despeja solo con lógica, pero exige una cadena más larga o contar las minas.
random-note = Las minas caen en cualquier parte, así que quizá tengas que adivinar.
classic-start-note = Solo la primera casilla es segura, y quizá tengas que adivinar.
fair-rule = Si no se puede deducir ninguna casilla segura, adivinas sin riesgo.
fair-note = Mientras se pueda deducir una casilla segura, toda apuesta es una mina.
grade-one-number = Un número
grade-two-numbers = Dos números
grade-chain = Una cadena
grade-mine-total = Recuento

dealing = Buscando un tablero sin adivinar…
no-board = Con tantas minas, todos los tableros probados obligaban a adivinar.
no-tough-board = No se encontró un tablero de lógica dura con este tamaño y estas minas.
deal-failed = No se generó el tablero: el solucionador no se cargó o se detuvo dos veces.
fewer-mines = Menos minas
random-board = Tablero al azar
any-difficulty-board = Lógica variada
try-again = Reintentar

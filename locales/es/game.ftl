### The game screen.

app-title = Buscaminas
mines-left = Minas
time = Tiempo
new-game = Nueva partida
change-level = { $level }: cambiar de nivel
level-short = Nivel
dig = Cavar
flag = Marcar
flag-mode = Modo bandera
mute = Silenciar
menu = Menú
close = Cerrar
back = Volver
cancel = Cancelar
zoom-in = Acercar
zoom-out = Alejar
zoom-fit = Ajustar a la pantalla
pan-up = Ver más arriba
pan-right = Ver más a la derecha
pan-down = Ver más abajo
pan-left = Ver más a la izquierda
pause = Pausa
paused = En pausa
resume = Reanudar
install = Instalar la app
face = Reiniciar
files-short = Archivos
help-short = Ayuda

won = ¡Ganaste!
lost = Pisaste una mina
new-best = ¡Nuevo récord!
new-best-by = Récord, por { $time }
best-time-place = Tu { $place }.ª mejor marca
place-short = N.º { $place }
off-best = A { $time } de tu récord
quicker-than-usual = { $time } más rápido que de costumbre
slower-than-usual = { $time } más lento que de costumbre
usual-time = Tu tiempo habitual
play-again = Otra vez
share-win = Compartir
try-level = Prueba { $level }
wins-in-a-row =
    { $wins ->
        [one] { $wins } victoria seguida
       *[other] { $wins } victorias seguidas
    }
same-for-everyone = Hoy, igual para todos
mistake-waits = Corrige una posición perdida
finish-puzzle = Termina tu puzle
lost-provable = Esa mina se podía deducir
lost-misled = Acorde con bandera errónea
lost-needless = No hacía falta adivinar
lost-forced = Apuesta forzada: { $risk } % (mín. { $least } %)
lost-unlucky = Apuesta forzada: { $risk } %, el mínimo
show-me = Mostrar
learn-this = Ver lección
mistake-kept = Esta posición queda en Aprender, para corregirla.

seconds = { $seconds } s
milliseconds = { $ms } ms

no-flags-left = No quedan banderas. Quita una primero.
first-cell-is-safe = La primera casilla es segura: empieza sin más.
nothing-open = Aún no hay nada abierto, así que toda casilla es una apuesta.
start-here = Este tablero empieza en la casilla señalada.
game-shelved = Dejaste una partida sin terminar.
take-back = Retomar
update-ready = Hay una versión nueva.
update = Actualizar
outdated = La app se actualizó. Recarga la página para seguir; tu partida está guardada.
worker-restarted = El solucionador se detuvo y se reinició.

take-back-last = Retomar la partida pendiente
shelf = Partidas pendientes
shelf-note = Elige una para seguir. La partida actual esperará aquí.
shelf-empty = No hay partidas pendientes.
shelf-cleared = { $share } despejado
shelf-given-up = Cuenta como derrota hasta que la retomes

strip-proved = Todas las jugadas, demostradas
strip-cells-proved = Solo abriste casillas demostradas
strip-unjudged = Hubo jugadas muy complejas para evaluar
strip-undone =
    { $mines ->
        [one] { $mines } explosión deshecha
       *[other] { $mines } explosiones deshechas
    }
strip-one-click = Despejado con un clic
strip-needless =
    { $guesses ->
        [one] { $guesses } apuesta innecesaria
       *[other] { $guesses } apuestas innecesarias
    }
strip-forced =
    { $guesses ->
        [one] { $guesses } apuesta forzada
       *[other] { $guesses } apuestas forzadas
    }

flag-tip = ¿Ves una mina? { how-to-flag }
how-to-flag =
    { $press ->
        [hold] Mantén pulsada su casilla para poner una bandera.
        [tap] Toca su casilla para poner una bandera.
       *[right-click] Haz clic derecho en su casilla, o pulsa F, para poner una bandera.
    }
got-it = Entendido

### The coach's panel. What the coach itself says is in coach.ftl.

coach-panel = Entrenador
hint = Pista
close-hint = Cerrar la pista
why = ¿Por qué?
play-it = Jugarla
hint-done = Listo
previous-step = Paso anterior
next-step = Paso siguiente
odds = Probabilidades
odds-note = En cada casilla tapada. La partida contará como jugada con ayuda.
hide-odds = Ocultar probabilidades
odds-exact = Cada casilla muestra su probabilidad exacta de mina, en porcentaje.
odds-estimated = Son probabilidades estimadas: la posición es demasiado compleja para calcularlas.
odds-are-estimates = Valores estimados
coach-failed = El entrenador no pudo responder: el solucionador no se cargó o se detuvo dos veces.
ruling-failed = No se hizo esa jugada: el solucionador no se cargó o se detuvo dos veces.
guess-refused = No se hizo esa jugada: la posición es demasiado compleja para hacerla segura. Prueba otra casilla.

review = Revisión
back-to-game = Volver a la partida
undo = Deshacer
retry = Reintentar
play-on = Seguir
judging = Evaluando…
move-of = Jugada { $move } de { $moves }: { $verdict }
after-pause = { $title }, tras { $seconds } s
wasted-note = Este clic no aporta nada.
tally =
    { $proved } { $proved ->
        [one] jugada demostrada
       *[other] jugadas demostradas
    }, { $needless } { $needless ->
        [one] apuesta innecesaria
       *[other] apuestas innecesarias
    }, { $forced } { $forced ->
        [one] apuesta forzada
       *[other] apuestas forzadas
    }, { $mistakes } { $mistakes ->
        [one] error
       *[other] errores
    } y { $wasted } { $wasted ->
        [one] clic inútil
       *[other] clics inútiles
    }.
tally-unjudged =
    { $moves ->
        [one] { $moves } jugada era muy compleja para evaluarla.
       *[other] { $moves } jugadas eran muy complejas para evaluarlas.
    }
timeline = Cronología
previous-key-moment = Momento clave anterior
next-key-moment = Momento clave siguiente
previous-move = Jugada anterior
next-move = Jugada siguiente
play-replay = Ver la repetición
pause-replay = Pausar la repetición
replay-speed = Velocidad: { $speed }

watch-par = Ver el par
back-to-review = Volver a la revisión
par-alone = Par { $par }
par-click = Par: clic { $click } de { $clicks }
par-note = El par es el mínimo de clics que se encontró conociendo las minas.
par-extra-clicks = El par se calcula conociendo las minas. Los marcos indican dónde hubo clics de más en esta partida.
clicks-against-par = { $clicks ->
        [one] { $clicks } clic
       *[other] { $clicks } clics
    }, par { $par }

verdict-first-move = primera jugada
verdict-proved = demostrada
verdict-needless-guess = apuesta innecesaria
verdict-forced-guess = apuesta forzada
verdict-guessed-flag = bandera a ciegas
verdict-mistake = error
verdict-wasted = clic inútil
verdict-unjudged = muy compleja para evaluar
verdict-failed = sin evaluar

learn = Aprender
lessons = Lecciones de un minuto
lessons-done = { $done } de { $all } lecciones hechas
next-topic = Siguiente: { $topic }
drills = Ejercicios de un minuto
finished = Hecho
solved =
    { $count ->
        [one] { $count } resuelto
       *[other] { $count } resueltos
    }
topic-numbers = Números
topic-flags = Banderas
topic-chords = Acordes
topic-holes = Huecos
topic-whole-board = Tablero entero
topic-reduction = Reducción
topic-chains = Cadenas
topic-counting = Recuento
lesson-chords = Varias casillas a la vez
lesson-one-one = Dos 1 comparten mina
lesson-one-two = Un 2 junto a un 1
lesson-one-two-one = Un 2 entre dos 1
lesson-one-two-two-one = Dos 2 entre dos 1
lesson-reduction = Resta las banderas
lesson-holes = A través de un hueco
lesson-chains = ¿Y si…?
lesson-counting = Cuenta las que quedan
your-mistakes = Tus errores
mistakes-waiting =
    { $count ->
        [one] { $count } posición por corregir
       *[other] { $count } posiciones por corregir
    }
no-mistakes = Si pierdes una partida que la lógica podía salvar, su posición vuelve aquí hasta que la resuelvas.
nothing-to-practise = Esa partida ya no está en el historial o no tenía casillas seguras, así que sale de la lista.
not-that-one = Esa no. Prueba otra vez
show-teaching = La lección
only-flags = En esta lección, solo pon banderas. Encuentra todas las minas.
only-chords = En esta lección, solo abre casillas un número que ya tenga sus banderas. { how-to-chord }
how-to-chord =
    { $press ->
        [tap] Para hacer un acorde, toca el propio número.
       *[click] Para hacer un acorde, haz clic en el propio número.
    }
how-to-open =
    { $press ->
        [tap] Toca la casilla para abrirla.
        [hold] Mantén pulsada la casilla para abrirla.
       *[click] Haz clic en la casilla para abrirla.
    }
well-done = ¡Bien hecho!
lesson-done = Completaste la lección.
course-done = ¡Has terminado el curso!
course-done-note = Ya sabes todo lo que pide un tablero sin adivinar. Los ejercicios te darán rapidez.
second-chance-done = Se podía demostrar que esa casilla era segura.
mistake-returns = Se podía demostrar que esa casilla era segura. Esta posición volverá hasta que la resuelvas a la primera.
next-lesson = Siguiente
play-a-game = Jugar
another = Otro
all-lessons = Ver temas
find-safe-cell = Abre una casilla que puedas demostrar que es segura.
second-chance = Aquí perdiste una partida. Abre una casilla que puedas demostrar que es segura.

analysis = Análisis
ask-mine-total = ¿Cuántas minas tiene este tablero en total, incluidas las marcadas? Las probabilidades lo necesitan; una pista, quizá no.
analysis-how = Elige una casilla para ver la pista más cercana. No se conocen las minas, así que nada se abre.
numbers-clash = Ningún tablero encaja: los números enmarcados no pueden cumplirse a la vez.
total-clash = Ningún tablero encaja con este total de minas. Los números admiten entre { $fewest } y { $most }.
whole-mines = Escribe un número entero de minas, hasta 65 025.

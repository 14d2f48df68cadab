summary = Resumen
advice-pattern = Los atascos costaron { $time }, sobre todo en este patrón: { $pattern }.
advice-searching = Los atascos costaron { $time }, sobre todo donde un número mostraba una casilla segura.
advice-guesses = Los atascos costaron { $time }, sobre todo donde había que adivinar. Decídete antes.
advice-unused-flags = Marca solo para hacer acordes. Las banderas sin usar costaron { $time } ({ $flags } en total).
advice-long-trips = Termina lo cercano antes de irte. Los trayectos largos costaron { $time }.
advice-last-move = Tu ritmo fue constante. La última jugada te costó la partida.
advice-none = Juego constante: ningún hábito costó una vigésima parte del tiempo.
drill-it = Practicar
try-run = Probar un esprint
steady-play = Juego constante
habit-stalls = Atascos
habit-unused-flags = Banderas sin usar
habit-long-trips = Trayectos largos
pace = Avance
pace-beside-best = A trazos: tu récord, { $time }
par = Par
last-games = Tus últimas partidas
saving =
    { $habit ->
        [stalls] Sin atascos, tus { $with } habituales serían { $without }.
        [unused_flags] Sin las banderas que no usas en acordes, tus { $with } habituales serían { $without }.
       *[long_trips] Sin trayectos largos, tus { $with } habituales serían { $without }.
    }
usual-loss = La causa más común de tus derrotas ({ $count } de { $losses }): { $cause ->
        [slip] una mina que mostraba un solo número.
        [pattern] una mina que mostraba un patrón.
        [flag] un acorde con una bandera errónea.
        [needless] una apuesta cuando había una casilla segura.
       *[forced] una apuesta forzada.
    }
pattern-times = Lo que tardas en cada patrón. Elige uno para practicarlo.
down-from = antes { $time }: mejora
up-from = antes { $time }: empeora
your-slow-positions = Donde te atascaste
slow-position = Aquí te atascaste. Abre una casilla que puedas demostrar que es segura.
run = Esprint
new-run = Otro esprint
daily-run = Esprint diario
run-note = Tres minutos, cada vez más difícil
run-rules = Tres minutos desde tu primera jugada. Un fallo cuesta diez segundos.
drill-rules = Un minuto desde tu primera jugada.
untimed-rules = { $positions } posiciones, a tu ritmo.
workout-clock = Contrarreloj
without-clock = sin reloj
score = Puntos: { $score }
best-score = Récord: { $score }
friends-score = Rival: { $score }
workout-over = { $name }: tus puntos
reaction = Reacción: { $time }
time-before = antes: { $time }
see-misses = Fallos ({ $misses })
miss-of = Fallo { $nth } de { $misses }
next-miss = Siguiente

### The daily board.

daily = Diario
daily-board = Tablero diario
daily-boards = Tableros diarios
daily-puzzle = Puzle del día
daily-note = El mismo tablero para todos. Termínalo hoy para mantener tu racha.
streak-waits = Si despejas el tablero hoy, en cualquier intento, cuenta para tu racha.
daily-invitation = Empieza en la casilla señalada. Gana a la primera y sin ayuda para llevarte una estrella.
new-day = Ha empezado un nuevo día, así que este es el tablero de hoy.
today = Hoy
todays-board = Tablero de hoy
play = Jugar
go-on = Continuar
see-result = Resultado
practise-again = Practicar
solve = Resolver
solve-again = Otra vez
your-month = Tu mes
cleared-in = Despejado en { $time }
daily-lost = Mina pisada tras { $time }
daily-unfinished = Sin terminar
daily-unplayed = Sin jugar
with-help = con ayuda
played-later = jugado otro día
cleared-on-retry = despejado después
day-streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
daily-streak = Racha
daily-best-streak = Mejor racha
start-a-streak = Inicia una racha
stars = Estrellas
trophy-bronze = Bronce
trophy-silver = Plata
trophy-gold = Oro
stars-to-trophy =
    { $stars ->
        [one] { $trophy }: falta { $stars } estrella
       *[other] { $trophy }: faltan { $stars } estrellas
    }
by-weekday = Tus tiempos por día de la semana
first-tries = Primeros intentos
streak-note = Despejar un tablero en su día alarga tu racha, en cualquier intento. Se perdona faltar un día por semana. Ganar a la primera y sin ayuda da una estrella.
daily-shared = Buscaminas diario { $date }
share-result = Compartir
previous-month = Mes anterior
next-month = Mes siguiente

### Best times, statistics, and one game's figures.

best-times = Mejores tiempos
rank = Puesto
date = Fecha

statistics = Estadísticas
loading = Cargando…
unranked = Partidas no puntuables
unranked-note = Las partidas de práctica y con ayuda no marcan récords.
no-games = Termina una partida y aparecerá aquí.
games = Partidas
wins = Victorias
levels = Niveles, con tus mejores tiempos
won-of = { $wins } de { $games } { $games ->
        [one] ganada
       *[other] ganadas
    }
win-rate = % ganadas
streak = Racha
best-streak = Mejor racha
best-time = Mejor tiempo
median-time = Mediana
time-trend = Tiempos de victoria, del primero al último
speed-trend = 3BV/s por victoria, de la primera a la última
spread = Distribución de tiempos de victoria
trend-in-words = De { $first } el { $from } a { $last } el { $to }.
trend-grouped =
    { $wins ->
        [one] Cada punto es la mediana de cerca de { $wins } victoria.
       *[other] Cada punto es la mediana de unas { $wins } victorias.
    }
charts-later = Los gráficos aparecen tras dos victorias.
game-list = Partidas jugadas
latest-games = Últimas partidas
show-more = Ver más
filter = Mostrar
all-games = Todas
no-flag-wins = Ganadas sin banderas
losses = Derrotas
order = Ordenar por
no-such-games = Ninguna partida coincide.
records = Récords
no-flag-time = Sin banderas
mastery = Maestría
new-record = Nuevo récord:
records-note = La maestría es el máximo de victorias en 100 partidas seguidas. Un tiempo es «con suerte» si el 3BV del tablero era menor que { $bbbv }.
lucky = Con suerte
lucky-board = Suerte: 3BV { $bbbv }
lucky-note = Pocos tableros de este nivel piden tan pocos clics.

result-won = Ganada
result-lost = Perdida
result-abandoned = Abandonada
practice = Práctica
assisted = Con ayuda
assisted-practice = Práctica con ayuda

game-figures = Datos de la partida
game-gone = Esta partida ya no está en el historial.
time-note = Desde la primera casilla abierta hasta la última jugada.
estimated-time = Tiempo estimado
estimated-time-short = Tiempo est.
this-game = Esta partida
clicks-a-second = Clics/s
cleared = Despejado
estimated-time-note = Lo que habrías tardado en todo el tablero a este ritmo.
bbbv = 3BV
bbbv-note = El mínimo de clics izquierdos para despejar este tablero.
solved-bbbv-note = Cuánto resolviste del mínimo de clics izquierdos para despejar este tablero.
speed = 3BV/s
speed-note = Tu velocidad: 3BV resuelto por segundo.
clicks = Clics
clicks-note = Izquierdos, derechos y acordes, incluidos los inútiles.
efficiency = Eficiencia
efficiency-note = 3BV resuelto por clic. Con acordes puede superar el 100 %.
correctness = Precisión
correctness-note = La proporción de tus clics que sirvieron para avanzar.
throughput = Rendimiento
throughput-note = 3BV resuelto por cada clic que sirvió para avanzar.
openings = Aperturas
openings-note = Zonas vacías que se abren con un clic.
islands = Islas
islands-note = Grupos de números que ninguna apertura destapa.
zini = ZiNi
zini-note = El mínimo aproximado de clics para despejar este tablero con banderas y acordes.
no-flags = Sin banderas
no-flags-note = Indica si jugaste sin poner ninguna bandera.
grade-note = El paso más difícil que exige este tablero
yes = Sí
no = No
not-read-yet = Aún faltan por leer partidas más antiguas.

### Links and files. Why a file was refused is in files.ftl.

share = Compartir y exportar
shows-mines = Estas opciones revelan las minas, así que la partida contará como jugada con ayuda.
challenge = Reto
challenge-link = Retar a alguien
challenge-note = Un enlace a este tablero, desde la misma casilla inicial.
challenge-time-note = Un enlace a este tablero, con el reto de bajar de { $time }.
replay-link = Compartir la repetición
replay-link-note = Un enlace con todas las jugadas.
replay-file = Guardar la repetición
board-file = Guardar el tablero
as-text = Texto
no-rankings = Otros programas pueden abrir estos archivos. Las clasificaciones solo aceptan sus programas aprobados.
file-handed-over = El archivo se envió al navegador. Comprueba que se haya guardado.
file-ready = El archivo está listo.
save-file = Guardar el archivo
copied = Copiado. Pégalo donde quieras.
copy-by-hand = El navegador no permitió copiar esto; cópialo a mano:
too-long-for-link = Esta partida es demasiado larga para un enlace. Guárdala como archivo.

challenge-invitation = Empieza en la casilla señalada e intenta bajar de { $time }.
board-seen-before = Ya conoces este tablero, así que cuenta como práctica.

bad-link = No se pudo abrir el enlace. { $reason }
bad-pace = El tablero está completo, pero no se pudo leer el fantasma del enlace. { $reason }
link-unknown = No indica ninguna partida.
link-two-games = Indica más de una partida.
link-mode = El modo debe ser no-guess, fair o random.
link-first-cell = «first» solo puede ser «safe», en un tablero al azar.
link-level = Un nivel se indica con ancho, alto y minas, como en 30x16x99.
link-date = Los tableros diarios empiezan en 2026, y la fecha se escribe así: 2026-12-25.
link-not-yet = Ese día aún no ha llegado en ningún lugar.
link-cut = Está cortado. Pide el enlace completo.
link-altered = Se alteró por el camino. Pídelo otra vez.
link-newer = Es de una versión más reciente de esta app. Actualízala primero.
link-too-long = Es más largo que cualquier enlace de esta app.
link-no-such-puzzle = Ese puzle no existe. Un puzle se indica con capítulo y número, como en 2-7.
link-unsolvable = Su puzle no se resuelve solo con lógica.
link-seed = La semilla de un esprint es un número entero, como en run=12345.
layout-empty = Su tablero no tiene casillas.
layout-too-large = Un tablero tiene como máximo { $max } casillas por lado.
layout-symbol = La fila { $row } contiene «{ $symbol }», pero solo se admiten «*» y «.».
layout-ragged =
    { $found ->
        [one] La fila { $row } tiene { $found } casilla, pero la primera tiene { $expected }.
       *[other] La fila { $row } tiene { $found } casillas, pero la primera tiene { $expected }.
    }
layout-no-safe-cell = Su tablero no tiene ninguna casilla segura.

open-file = Abrir archivo o pegar
choose-file = Elegir un archivo
file-kinds = Repeticiones en AVF, EVF, RMV, MVF o RAWVF, y tableros en MBF o texto. También puedes soltar un archivo en la página.
paste-here = O pega un enlace, un ID de partida, un tablero o una posición
open-pasted = Abrir
not-opened = No se pudo abrir. { $reason }
unreadable-file = No se pudo leer el archivo.
worker-for-files-failed = La parte de la app que procesa los archivos no se cargó o se detuvo. Inténtalo de nuevo.

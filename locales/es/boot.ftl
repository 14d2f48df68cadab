### What the page says when the app cannot run.
### The build copies these into the page, so they take no variables and stay on one line.
###
### The Spanish is model-translated.
###
### Minesweeper = Buscaminas
### board, game = tablero, partida
### cell, covered, safe = casilla, tapada, segura
### open, clear a board = abrir, despejar
### flag, to flag = bandera, marcar
### chord = acorde
### opening = apertura
### a guess, to guess = apuesta, adivinar
### best guess, safest cell = mejor apuesta, casilla más segura
### no-guess, fair play = sin adivinar, juego justo
### prove = demostrar, deducir
### ringed, striped = resaltado, rayada
### hint, odds = pista, probabilidades
### clue = indicio
### puzzle, tier = puzle, grado
### lesson, drill = lección, ejercicio
### review, replay, analysis = revisión, repetición, análisis
### challenge, race, streak = reto, carrera, racha
### assisted = con ayuda
### torus, knight = toroide, caballo
### backup = copia de seguridad
### solver = solucionador

language-name = Español
boot-no-script = Buscaminas necesita JavaScript. Actívalo para esta página y recárgala.
boot-no-wasm = Buscaminas necesita WebAssembly, pero este navegador no lo tiene o lo ha desactivado.
boot-not-loaded = No se pudo cargar Buscaminas. Revisa la conexión y recarga la página.
boot-slow = Buscaminas está tardando en cargar. Espera un poco, o revisa la conexión y recarga la página.
boot-crashed = Algo salió mal y el juego se detuvo. Lo guardado está a salvo.
boot-reload = Recargar

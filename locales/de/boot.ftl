### What the page says when the app cannot run.
### The build copies these into the page, so they take no variables and stay on one line.
###
### The German is model-translated.
###
### cell = Feld
### board = Spielfeld
### flag = Flagge
### covered, to open = verdeckt, öffnen
### to clear = lösen
### chord = Chord
### opening = Öffnung
### no-guess = Ohne Raten
### guess, best guess = Ratezug, bester Ratezug
### safest cell = sicherstes Feld
### chance of a mine = Minenrisiko
### provably safe = beweisbar sicher
### ringed, striped, framed = eingekreist, schraffiert, umrahmt
### hint = Tipp
### level, tier = Level, Stufe
### puzzle = Rätsel
### lesson, drill, practice = Lektion, Übung, Training
### review, replay, analysis = Rückblick, Replay, Analyse
### position = Stellung
### daily board = Tagesspiel
### streak = Serie
### assisted = mit Hilfe

language-name = Deutsch
boot-no-script = Minesweeper braucht JavaScript. Aktiviere es für diese Seite und lade sie neu.
boot-no-wasm = Minesweeper braucht WebAssembly. In diesem Browser fehlt es oder ist deaktiviert.
boot-not-loaded = Minesweeper konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.
boot-slow = Minesweeper lädt ungewöhnlich lange. Warte kurz, oder prüfe die Verbindung und lade die Seite neu.
boot-crashed = Etwas ist schiefgelaufen, und das Spiel wurde gestoppt. Gespeichertes bleibt erhalten.
boot-reload = Neu laden

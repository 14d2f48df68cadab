### How to play.

help = Anleitung
help-goal = Öffne alle Felder ohne Mine. Das erste ist immer sicher.
help-numbers = Eine Zahl gibt an, wie viele Minen in den acht Feldern ringsum liegen.
help-flags = Markiere gefundene Minen mit Flaggen. Hat eine Zahl alle ihre Flaggen, kann sie ihre übrigen Nachbarn auf einmal öffnen: ein Chord.
help-no-guess = Im Modus „Ohne Raten“ gibt es immer ein beweisbar sicheres Feld.
help-by-ear = Mit einem Screenreader aktivierst du eine Zahl, um ihre Felder zu hören, zu markieren oder zu öffnen. Die Spielfeld-Werkzeuge folgen auf das Spielfeld.
help-touch = Touch
help-mouse = Maus
help-keyboard = Tastatur

help-do-open = Feld öffnen
help-do-flag = Flagge setzen oder entfernen
help-do-chord = Chord
help-do-open-or-chord = Öffnen oder Chord
help-do-swap = Tippen und Halten tauschen
help-do-pan = Spielfeld verschieben
help-do-zoom = Zoomen
help-do-step = Bewegen
help-do-row-ends = Anfang und Ende der Zeile
help-do-corners = Erstes und letztes Feld
help-do-read-neighbours = Nachbarn vorlesen
survey-next-number = Nächste unfertige Zahl
survey-row = Diese Zeile vorlesen
survey-counters = Zeit und übrige Minen
help-do-undo = Verlustzug oder Rätselschritt zurücknehmen
help-do-pencil = Im Rätsel: Stift und Radieren
help-do-again = Nach Spielende noch mal spielen
help-do-classic-level = Anfänger, Fortgeschritten, Profi

help-by-tap = Tippen
help-by-hold = Halten
help-by-tap-number = Zahl antippen
help-by-hold-number = Zahl halten
help-by-switch = Schalter Öffnen/Flagge
help-by-drag = Ziehen
help-by-pinch = Zwei Finger
help-by-click = Klick
help-by-dig-and-click = Auf „Öffnen“ schalten, dann Klick
help-by-right-click = Rechtsklick oder Strg + Klick
help-by-click-number = Klick auf eine Zahl oder beide Tasten
help-by-both-buttons = Beide Tasten oder die mittlere
help-by-wheel = Mausrad oder Trackpad
help-by-ctrl-wheel = Strg + Mausrad

key-home = Pos1
key-end = Ende
key-ctrl = Strg
key-enter = Enter
key-space = Leertaste

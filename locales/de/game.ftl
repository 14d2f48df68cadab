### The game screen.

app-title = Minesweeper
mines-left = Minen
time = Zeit
new-game = Neues Spiel
change-level = { $level }: Level ändern
level-short = Level
dig = Öffnen
flag = Flagge
flag-mode = Flaggenmodus
mute = Stumm
menu = Menü
close = Schließen
back = Zurück
cancel = Abbrechen
zoom-in = Vergrößern
zoom-out = Verkleinern
zoom-fit = Einpassen
pan-up = Oben mehr zeigen
pan-right = Rechts mehr zeigen
pan-down = Unten mehr zeigen
pan-left = Links mehr zeigen
pause = Pause
paused = Pausiert
resume = Weiter
install = App installieren
face = Neu starten
files-short = Dateien
help-short = Hilfe

won = Gewonnen!
lost = Mine getroffen
new-best = Bestzeit!
new-best-by = Bestzeit, { $time } schneller
best-time-place = Platz { $place } deiner Zeiten
place-short = Platz { $place }
off-best = { $time } über Bestzeit
quicker-than-usual = { $time } schneller als sonst
slower-than-usual = { $time } langsamer als sonst
usual-time = Deine übliche Zeit
play-again = Noch mal
share-win = Teilen
try-level = Probiere { $level }
wins-in-a-row =
    { $wins ->
        [one] { $wins } Sieg in Folge
       *[other] { $wins } Siege in Folge
    }
same-for-everyone = Heute für alle gleich
mistake-waits = Eine verlorene Stellung lösen
finish-puzzle = Weiterrätseln
lost-provable = Das war beweisbar eine Mine
lost-misled = Chord mit falscher Flagge
lost-needless = Raten war hier unnötig
lost-forced = Raten nötig: { $risk } % (Minimum { $least } %)
lost-unlucky = Raten nötig: { $risk } %, nichts sicherer
show-me = Zeigen
learn-this = Lernen
mistake-kept = Diese Stellung wartet unter „Lernen“ auf dich.

seconds = { $seconds } s
milliseconds = { $ms } ms

no-flags-left = Keine Flagge übrig. Entferne erst eine.
first-cell-is-safe = Das erste Feld ist sicher, fang einfach an.
nothing-open = Noch ist nichts offen, jedes Feld wäre also geraten.
start-here = Dieses Spiel beginnt auf dem markierten Feld.
game-shelved = Du hast ein Spiel nicht beendet.
take-back = Fortsetzen
update-ready = Eine neue Version ist da.
update = Update
outdated = Die App wurde aktualisiert. Lade die Seite neu, um weiterzuspielen; dein Spiel ist gespeichert.
worker-restarted = Der Solver ist ausgefallen und wurde neu gestartet.

take-back-last = Offenes Spiel fortsetzen
shelf = Offene Spiele
shelf-note = Wähle eins zum Weiterspielen. Dein aktuelles Spiel wartet solange hier.
shelf-empty = Es wartet kein Spiel.
shelf-cleared = { $share } gelöst
shelf-given-up = Gilt als verloren, bis du es fortsetzt

strip-proved = Jeder Zug war bewiesen
strip-cells-proved = Jedes geöffnete Feld war bewiesen
strip-unjudged = Einige Züge zu komplex zum Bewerten
strip-undone = { $mines } Minentreffer zurückgenommen
strip-one-click = Mit einem Klick gelöst
strip-needless =
    { $guesses ->
        [one] { $guesses } unnötiger Ratezug
       *[other] { $guesses } unnötige Ratezüge
    }
strip-forced =
    { $guesses ->
        [one] { $guesses } nötiger Ratezug
       *[other] { $guesses } nötige Ratezüge
    }

flag-tip = Mine gefunden? { how-to-flag }
how-to-flag =
    { $press ->
        [hold] Halte ihr Feld gedrückt, um eine Flagge zu setzen.
        [tap] Tippe auf ihr Feld, um eine Flagge zu setzen.
       *[right-click] Setze mit Rechtsklick oder F eine Flagge auf ihr Feld.
    }
got-it = Alles klar

### Choosing a level and a mode.

level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-evil = Teuflisch
level-beginner = Anfänger
level-intermediate = Fortgeschritten
level-expert = Profi
level-pocket = Mini
level-tall = Hoch
level-tower = Turm
level-old-beginner = Anfänger (alt)
level-custom = Eigenes
more-boards = Weitere Spielfelder
more-boards-note = Andere Größen, andere Formen und eigene
custom-level = Eigenes Level
mine-count =
    { $mines ->
        [one] { $mines } Mine
       *[other] { $mines } Minen
    }

width = Breite
height = Höhe
mines = Minen
density = { $density } % der Felder sind Minen. Bei Profi sind es { $expert } %.
start = Start
width-limit = Die Breite muss eine ganze Zahl von { $min } bis { $max } sein.
height-limit = Die Höhe muss eine ganze Zahl von { $min } bis { $max } sein.
mines-limit = Bei dieser Größe sind 1 bis { $max } Minen möglich.
whole-numbers = Breite, Höhe und Minen müssen ganze Zahlen sein.

mode = Modus
mode-no-guess = Ohne Raten
mode-random = Zufall
mode-classic = Klassischer Start
mode-fair = Fair Play
first-cell = Erstes Feld
start-opening = Mit Öffnung
reasoning = Logik
difficulty-gentle = Einfach
difficulty-any = Beliebig
difficulty-tough = Knifflig
no-guess-note = Jedes Spielfeld ist mit Logik allein lösbar, egal wo du beginnst.
gentle-note = Jedes Spielfeld ist mit Logik allein lösbar, und pro Schritt reichen ein oder zwei Zahlen.
tough-note = Jedes Spielfeld ist mit Logik allein lösbar, aber du brauchst eine längere Kette oder die Minenzahl.
random-note = Die Minen liegen zufällig, du musst also vielleicht raten.
classic-start-note = Nur das erste Feld selbst ist sicher, und du musst vielleicht raten.
fair-rule = Ist kein Feld beweisbar sicher, rätst du ohne Risiko.
fair-note = Solange es ein beweisbar sicheres Feld gibt, führt Raten immer auf eine Mine.
grade-one-number = Eine Zahl
grade-two-numbers = Zwei Zahlen
grade-chain = Eine Kette
grade-mine-total = Minenzahl

dealing = Suche ein Spielfeld ohne Raten …
no-board = Bei so vielen Minen war kein geprüftes Spielfeld ohne Raten lösbar.
no-tough-board = Für diese Größe und Minenzahl wurde kein kniffliges Spielfeld gefunden.
deal-failed = Kein Spielfeld erstellt: Der Solver wurde nicht geladen oder fiel zweimal aus.
fewer-mines = Weniger Minen
random-board = Zufallsspiel
any-difficulty-board = Beliebige Logik
try-again = Noch mal

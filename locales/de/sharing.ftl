### Links and files. Why a file was refused is in files.ftl.

share = Teilen und exportieren
shows-mines = Das verrät, wo die Minen liegen. Das Spiel zählt dann als Spiel mit Hilfe.
challenge = Duell
challenge-link = Zum Duell fordern
challenge-note = Ein Link zu diesem Spielfeld, mit demselben ersten Feld.
challenge-time-note = Ein Link zu diesem Spielfeld, mit { $time } als Zielzeit.
replay-link = Replay teilen
replay-link-note = Ein Link, der jeden Zug enthält.
replay-file = Replay speichern
board-file = Spielfeld speichern
as-text = Text
no-rankings = Andere Programme können diese Dateien öffnen. Ranglisten akzeptieren nur die dort zugelassenen Programme.
file-handed-over = Die Datei wurde an deinen Browser übergeben. Prüfe, ob sie gespeichert wurde.
file-ready = Die Datei ist fertig.
save-file = Datei speichern
copied = Kopiert. Füge es ein, wo du willst.
copy-by-hand = Der Browser konnte das nicht kopieren. Kopiere es von Hand:
too-long-for-link = Dieses Spiel ist zu lang für einen Link. Speichere es als Datei.

challenge-invitation = Beginne auf dem markierten Feld und versuche, { $time } zu schlagen.
board-seen-before = Du kennst dieses Spielfeld schon, daher zählt es als Training.

bad-link = Der Link ließ sich nicht öffnen. { $reason }
bad-pace = Das Spielfeld ist vollständig, aber der Geist im Link ist nicht lesbar. { $reason }
link-unknown = Der Link nennt kein Spiel.
link-two-games = Der Link nennt mehr als ein Spiel.
link-mode = Der Modus muss no-guess, fair oder random sein.
link-first-cell = „first“ kann nur „safe“ sein, und nur bei einem zufälligen Spielfeld.
link-level = Ein Level besteht aus Breite, Höhe und Minen, etwa 30x16x99.
link-date = Tagesspiele gibt es ab 2026, und ein Datum sieht so aus: 2026-12-25.
link-not-yet = Dieser Tag hat noch nirgends begonnen.
link-cut = Der Link ist abgeschnitten. Lass ihn dir vollständig schicken.
link-altered = Der Link wurde unterwegs verändert. Lass ihn dir noch mal schicken.
link-newer = Der Link stammt aus einer neueren Version. Aktualisiere zuerst die App.
link-too-long = Der Link ist länger als jeder Link dieser App.
link-no-such-puzzle = Dieses Rätsel gibt es nicht. Ein Rätsel wird mit Kapitel und Nummer angegeben, etwa 2-7.
link-unsolvable = Das Rätsel ist mit Logik allein nicht lösbar.
link-seed = Der Startwert eines Sprints ist eine ganze Zahl, etwa run=12345.
layout-empty = Das Spielfeld hat keine Felder.
layout-too-large = Ein Spielfeld hat höchstens { $max } Felder pro Seite.
layout-symbol = Reihe { $row } enthält „{ $symbol }“, wo nur * und . erlaubt sind.
layout-ragged =
    { $found ->
        [one] Reihe { $row } hat { $found } Feld, die erste aber { $expected }.
       *[other] Reihe { $row } hat { $found } Felder, die erste aber { $expected }.
    }
layout-no-safe-cell = Das Spielfeld hat kein sicheres Feld.

open-file = Datei öffnen oder einfügen
choose-file = Datei wählen
file-kinds = Replays als AVF, EVF, RMV, MVF oder RAWVF, Spielfelder als MBF oder Text. Du kannst eine Datei auch auf die Seite ziehen.
paste-here = Oder füge einen Link, eine Spiel-ID, ein Spielfeld oder eine Stellung ein
open-pasted = Öffnen
not-opened = Das ließ sich nicht öffnen. { $reason }
unreadable-file = Die Datei konnte nicht gelesen werden.
worker-for-files-failed = Der Teil der App, der Dateien verarbeitet, wurde nicht geladen oder ist ausgefallen. Versuche es noch mal.

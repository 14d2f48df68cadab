### Why a file or a pasted text was not opened.

file-is-backup = Es ist ein Backup. Importiere es unter „{ files }“ bei „{ backup }“.
file-too-large = Der Inhalt ist größer als { $megabytes } MB.
file-too-long = Der Text ist zu lang für ein Spielfeld oder eine Stellung. Erlaubt sind höchstens { $lines } Zeilen und { $megabytes } MB.
file-empty = Der Inhalt ist leer.
file-foreign = Es ist kein Replay, kein Spielfeld und keine Stellung in einem bekannten Format.
file-cut = Der Inhalt ist unvollständig.
file-version = Diese App kennt Version { $version } des Formats nicht.
file-mines = Die Minen passen nicht zum Spielfeld.
file-event = Eines der Mausereignisse ist beschädigt.
file-line = Zeile { $line } ist beschädigt.
file-rule = Es wurde mit der Regel „{ $rule }“ gespielt, die sich hier nicht wiedergeben lässt.
file-recursion = Es wurde mit rekursiven Chords oder Flaggen gespielt, was sich hier nicht wiedergeben lässt.
file-changing-board = Das Spielfeld ändert sich mitten im Spiel, was sich hier nicht wiedergeben lässt.
file-no-layout = Diese Spiel-ID enthält keine Minen. Kopiere die ID nach dem ersten Klick.
file-no-cells = Das Spielfeld hat keine Felder.
file-side-too-long = Ein Spielfeld hat höchstens { $most } Felder pro Seite.
file-no-safe-cell = Das Spielfeld hat kein sicheres Feld.
file-symbol = Zeile { $line } enthält „{ $symbol }“, was für kein Feld steht.
file-ragged-row =
    { $found ->
        [one] Reihe { $row } hat { $found } Feld, die erste aber { $expected }.
       *[other] Reihe { $row } hat { $found } Felder, die erste aber { $expected }.
    }
file-ragged-line =
    { $found ->
        [one] Zeile { $line } hat { $found } Feld, die erste Reihe aber { $expected }.
       *[other] Zeile { $line } hat { $found } Felder, die erste Reihe aber { $expected }.
    }
file-gaps = Zeile { $line } hat nur zwischen manchen Feldern Lücken. Schreibe ein leeres Feld als 0.
file-interrupted = Zeile { $line } ist keine Reihe von Feldern, steht aber zwischen solchen Reihen.
file-wrong-size = Die Kopfzeile nennt { $stated }, die Reihen ergeben aber { $found }.
file-first-cell-outside = Das in der Kopfzeile genannte erste Feld liegt außerhalb des Spielfelds. Die Zählung beginnt bei 0,0.
file-two-mine-totals = Die Minenzahl ist einmal mit { $one } und einmal mit { $other } angegeben.
file-wrong-total = Die Kopfzeile nennt als Minenzahl { $stated }, die Reihen enthalten aber { $found }.
file-wrong-number = Die Zahl in Feld { $cell } von Zeile { $line } passt nicht zu den Minen ringsum.
file-several = In Zeile { $line } scheint ein zweites Spielfeld zu beginnen. Gib immer nur eins an, ohne Leerzeile darin.
file-unclear-line = Es ist unklar, ob Zeile { $line } eine Reihe von Feldern ist. Lass nur die Felder stehen oder entferne die Zeile.
file-puzzle-rule = Das ist ein Rätsel mit eigener Regel, und die kann eine Stellung nicht haben.
file-unclear-symbol = Es ist unklar, wofür „{ $symbol }“ steht. Schreibe „*“ und „.“ für ein Spielfeld oder 0 bis 8, „F“ und „.“ für eine Stellung.
file-board-or-position = Es könnte ein Spielfeld oder eine Stellung sein. Ergänze die Minenzahl, etwa „mines: 10“.
file-evfs = Es ist eine EVFS-Datei mit mehreren Spielen. Speichere eins davon als EVF.
file-unknown-shape = Die Form muss square, hex, torus oder knight sein.
file-small-torus = Jede Seite eines Torus muss mindestens { $least } Felder lang sein.
file-squares-only = EVF, RAWVF und MBF kennen nur Spielfelder aus Quadraten, daher lässt sich dieses Spiel so nicht speichern. Als Link oder Text behält es seine Form.

### What only a screen reader says.

board-name =
    { $mines ->
        [one] Minenfeld, { $width } mal { $height }, eine Mine
       *[other] Minenfeld, { $width } mal { $height }, { $mines } Minen
    }
board-name-no-total = Minenfeld, { $width } mal { $height }
ear-tools = Spielfeld-Werkzeuge
go-to-board = Zum Spielfeld
unflag = Flagge entfernen
cell-name = { $tile }, Zeile { $row }, Spalte { $column }
number-needs = { $need ->
    [0] Hat alle Flaggen
   *[other] Braucht noch { $need }
}, { $covered } verdeckt
number-has = { $flags } markiert, { $covered } verdeckt
tile-covered = Verdeckt
tile-flag = Flagge
tile-question = Fragezeichen
tile-empty = Leer
tile-blank = Offen, Zahl verborgen
tile-hole = Kein Feld
tile-mine = Mine
tile-exploded = Explodierte Mine
tile-wrong-flag = Falsche Flagge
cell-odds = { $percent } % Minenrisiko
cell-odds-about = etwa { $percent } % Minenrisiko
row-and-column = Zeile { $row }, Spalte { $column }
place-row = Zeile { $number }
place-column = Spalte { $number }
place-colour = { $colour ->
    [0] Violett
    [1] Blau
   *[other] Braun
}
place-block = Block ab Zeile { $row }, Spalte { $column }
count-of-place = { $place }: { $count ->
    [one] { $count } Mine
   *[other] { $count } Minen
}, { $flags } markiert, { $covered } verdeckt

mark-ring = Eingekreist
mark-group = Schraffiert
mark-safe = Sicher
mark-mine = Bewiesene Mine
mark-supposed-safe = Wäre sicher
mark-supposed-mine = Wäre eine Mine
mark-wrong = Falsch
mark-doubted = Unklar
mark-outlined = Umrandet
mark-term = Gruppe mit Anzahl { $count }
said-letter = { $letter } ist { $place }.
said-more = und { $cells } mehr

said-opened =
    { $cells ->
        [one] Ein Feld geöffnet.
       *[other] { $cells } Felder geöffnet.
    }
said-between = Von { $first } bis { $last }.
said-opened-one = Geöffnet: { $tile }.
said-flagged =
    { $mines ->
        [one] Flagge gesetzt. Noch { $mines } Mine.
       *[other] Flagge gesetzt. Noch { $mines } Minen.
    }
said-unmarked =
    { $mines ->
        [one] Markierung entfernt. Noch { $mines } Mine.
       *[other] Markierung entfernt. Noch { $mines } Minen.
    }
said-question =
    { $mines ->
        [one] Fragezeichen. Noch { $mines } Mine.
       *[other] Fragezeichen. Noch { $mines } Minen.
    }
said-no-chord = Nichts geöffnet: Um dieses Feld müssen so viele Flaggen stehen, wie seine Zahl angibt.
said-flag-in-the-way = Ein Feld mit Flagge bleibt verdeckt.
said-nothing = Keine Änderung.
said-new-game = Neues Spiel. { $board }.
said-resumed = Die Uhr läuft.
said-rubbed-out = Ausradiert.
said-undone = Ein Schritt zurückgenommen.
said-right = Richtig. Punkte: { $score }.
said-wrong = Falsch. Nächste Stellung.

said-neighbour = { $direction }: { $tile }.
said-run = { $cells ->
    [1] { $tile }
   *[other] { $tile }, { $cells }-mal
}
said-mines-left = Noch { $mines ->
    [one] { $mines } Mine
   *[other] { $mines } Minen
}.
said-time = Die Uhr zeigt { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
}.
said-no-other-number = Keine andere Zahl ist unfertig.
direction-above-left = Oben links
direction-above = Oben
direction-above-right = Oben rechts
direction-left = Links
direction-right = Rechts
direction-below-left = Unten links
direction-below = Unten
direction-below-right = Unten rechts
direction-far = { $direction }, zwei weiter
direction-leap = { $rows } { $way ->
        [up] nach oben
       *[down] nach unten
    }, { $columns } { $side ->
        [left] nach links
       *[right] nach rechts
    }

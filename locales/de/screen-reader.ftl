### What only a screen reader says.

board-name =
    { $mines ->
        [one] Minenfeld, { $width } mal { $height }, eine Mine
       *[other] Minenfeld, { $width } mal { $height }, { $mines } Minen
    }
board-name-no-total = Minenfeld, { $width } mal { $height }
cell-name = { $tile }, Reihe { $row }, Spalte { $column }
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
cell-place = { $what }: Reihe { $row }, Spalte { $column }.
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

said-opened =
    { $cells ->
        [one] Ein Feld geöffnet.
       *[other] { $cells } Felder geöffnet.
    }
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

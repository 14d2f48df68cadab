### What only a screen reader says.

board-name =
    { $mines ->
        [one] Champ de mines, { $width } sur { $height }, { $mines } mine
       *[other] Champ de mines, { $width } sur { $height }, { $mines } mines
    }
board-name-no-total = Champ de mines, { $width } sur { $height }
ear-tools = Outils de la grille
go-to-board = Aller à la grille
unflag = Retirer le drapeau
cell-name = { $tile }, ligne { $row }, colonne { $column }
number-needs = { $need ->
    [0] A tous ses drapeaux
   *[other] Il en faut encore { $need }
} ; fermées : { $covered }
number-has = Marquées : { $flags } ; fermées : { $covered }
tile-covered = Fermée
tile-flag = Drapeau
tile-question = Point d’interrogation
tile-empty = Vide
tile-blank = Ouverte, chiffre caché
tile-hole = Pas de case
tile-mine = Mine
tile-exploded = Mine explosée
tile-wrong-flag = Drapeau erroné
cell-odds = { $percent } % de risque de mine
cell-odds-about = environ { $percent } % de risque de mine
row-and-column = ligne { $row }, colonne { $column }
place-row = Ligne { $number }
place-column = Colonne { $number }
place-colour = { $colour ->
    [0] Violet
    [1] Bleu
   *[other] Brun
}
place-block = Carré à partir de la ligne { $row }, colonne { $column }
count-of-place = { $place } : { $count ->
    [one] { $count } mine
   *[other] { $count } mines
} ; marquées : { $flags } ; fermées : { $covered }

mark-ring = Cerclée
mark-group = Hachurée
mark-safe = Sûre
mark-mine = Mine prouvée
mark-supposed-safe = Serait sûre
mark-supposed-mine = Serait une mine
mark-wrong = Faux
mark-doubted = Incertaine
mark-outlined = Encadré
mark-term = Groupe comptant pour { $count }
said-letter = { $letter } : { $place }.
said-more = et { $cells } de plus

said-opened =
    { $cells ->
        [one] { $cells } case ouverte.
       *[other] { $cells } cases ouvertes.
    }
said-between = De la { $first } à la { $last }.
said-opened-one = Case ouverte : { $tile }.
said-flagged =
    { $mines ->
        [one] Drapeau posé. Il reste { $mines } mine.
       *[other] Drapeau posé. Il reste { $mines } mines.
    }
said-unmarked =
    { $mines ->
        [one] Marque retirée. Il reste { $mines } mine.
       *[other] Marque retirée. Il reste { $mines } mines.
    }
said-question =
    { $mines ->
        [one] Point d’interrogation. Il reste { $mines } mine.
       *[other] Point d’interrogation. Il reste { $mines } mines.
    }
said-no-chord = Rien ne s’ouvre : il faut autour de cette case autant de drapeaux que son chiffre l’indique.
said-flag-in-the-way = Une case avec un drapeau reste fermée.
said-nothing = Rien n’a changé.
said-new-game = Nouvelle partie. { $board }.
said-resumed = Le chrono tourne.
said-rubbed-out = Gommé.
said-undone = Une étape annulée.
said-right = Juste. Score : { $score }.
said-wrong = Faux. Position suivante.

said-neighbour = { $direction } : { $tile }.
said-run = { $cells ->
    [1] { $tile }
   *[other] { $tile }, { $cells } fois
}
said-mines-left = Il reste { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
}.
said-time = Le chrono indique { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}.
said-no-other-number = Aucun autre chiffre n’est inachevé.
direction-above-left = En haut à gauche
direction-above = En haut
direction-above-right = En haut à droite
direction-left = À gauche
direction-right = À droite
direction-below-left = En bas à gauche
direction-below = En bas
direction-below-right = En bas à droite
direction-far = { $direction }, à deux cases
direction-leap = { $rows } { $way ->
        [up] vers le haut
       *[down] vers le bas
    }, { $columns } { $side ->
        [left] à gauche
       *[right] à droite
    }

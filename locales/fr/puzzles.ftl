### Puzzles: the campaign, the endless ones, and the panel beside one.

puzzles = Énigmes
puzzle = Énigme
pure-logic = Logique pure
about-puzzles = La logique suffit à résoudre chaque énigme. Pas de chrono, et une case ne s’ouvre que si vous pouvez prouver qu’elle est sûre.
puzzles-solved =
    { $done ->
        [one] { $done } résolue sur { $all }
       *[other] { $done } résolues sur { $all }
    }
chapter-pairs = Deux chiffres
chapter-blanks = Chiffres cachés
chapter-many-pairs = De paire en paire
chapter-chains = Supposons une mine
chapter-counting = Compter le reste
chapter-everything = Tout à la fois
chapter-hex = Nid d’abeilles
chapter-torus = Par-delà le bord
chapter-knight = Sauts de cavalier
idea-pairs = N’ouvrez une case que si vous prouvez qu’elle est sûre. Quand aucun chiffre ne suffit, comparez-en deux qui ont des cases communes.
idea-blanks = Certaines cases sûres cachent leur chiffre derrière un tiret. Faites avec les chiffres dont vous disposez.
idea-many-pairs = Ici, deux chiffres suffisent toujours. Retranchez les mines connues et cherchez la paire suivante.
idea-chains = Quand aucune paire n’aide, supposez une mine au crayon. Poursuivez jusqu’à contredire un chiffre.
idea-counting = Le compteur de mines aide aussi. Combien de mines les chiffres demandent-ils au moins, ou admettent-ils au plus ?
idea-everything = Il faut ici paires, chaînes et comptage. Il y a toujours une case sûre à déduire.
endless-puzzles = Énigmes sans fin
endless-note = À volonté, au palier de votre choix
puzzle-size = Taille
tier-number = Palier { $tier }
half-done = En cours
making-puzzle = Création d’une énigme…
no-puzzle-found = Aucune énigme de ce palier n’a été trouvée. Réessayez ou choisissez une taille plus grande.
puzzle-failed = L’énigme ne s’est pas ouverte : le solveur ne s’est pas chargé ou s’est arrêté deux fois.
easy-steps = Jouer les étapes faciles
easy-steps-note = Dans une énigme, tout ce qu’un seul chiffre décide se joue automatiquement. Un drapeau exige alors aussi une preuve.
pencil = Crayon
pencil-note = Creusez pour supposer une case sûre, marquez pour supposer une mine. Tout chiffre contredit est encadré.
clear-pencil = Gommer
suppose-safe = Sûre ?
suppose-mine = Mine ?
not-proved = Ce n’est pas prouvé
odds-cost-star = Sur chaque case fermée. L’énigme ne rapporte alors pas d’étoile.
star-kept = L’étoile est à vous, sans refus ni indice
star-gone = Pas d’étoile cette fois
puzzle-solved = Résolue
puzzle-starred = Résolue, avec étoile
star-note = Vous avez tout prouvé vous-même.
no-star-note = Réussir sans refus ni indice vaut une étoile.
next-puzzle = Suivante
all-puzzles = Les énigmes
start-again = Recommencer l’énigme
share-puzzle = Partager l’énigme

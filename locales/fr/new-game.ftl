### Choosing a level and a mode.

level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-evil = Infernal
level-beginner = Débutant
level-intermediate = Intermédiaire
level-expert = Expert
level-pocket = Poche
level-tall = Portrait
level-tower = Tour
level-old-beginner = Débutant rétro
level-custom = Perso
more-boards = Autres grilles
more-boards-note = Autres tailles, autres formes, sur mesure
custom-level = Niveau perso
mine-count =
    { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }

width = Largeur
height = Hauteur
mines = Mines
density = { $density } % des cases sont des mines, contre { $expert } % en Expert.
start = Démarrer
width-limit = La largeur doit être un entier de { $min } à { $max }.
height-limit = La hauteur doit être un entier de { $min } à { $max }.
mines-limit = Cette taille accepte de 1 à { $max } mines.
whole-numbers = Largeur, hauteur et mines doivent être des entiers.

mode = Mode
mode-no-guess = Sans hasard
mode-random = Aléatoire
mode-classic = Début classique
mode-fair = Équitable
first-cell = Première case
start-opening = Avec ouverture
reasoning = Logique
difficulty-gentle = Simple
difficulty-any = Variée
difficulty-tough = Corsée
no-guess-note = La logique suffit toujours, où que vous commenciez.
gentle-note = La logique suffit toujours, avec un ou deux chiffres à la fois.
tough-note = La logique suffit toujours, mais il faut une chaîne plus longue ou compter les mines.
random-note = Les mines sont placées au hasard : il faut parfois parier.
classic-start-note = Seule la première case est sûre, et il faut parfois parier.
fair-rule = Si aucune case sûre ne peut être déduite, votre pari est sans risque.
fair-note = Tant qu’on peut prouver qu’une case est sûre, tout pari est une mine.
grade-one-number = Un chiffre
grade-two-numbers = Deux chiffres
grade-chain = Une chaîne
grade-mine-total = Comptage

dealing = Recherche d’une grille sans hasard…
no-board = Avec autant de mines, toutes les grilles essayées exigeaient un pari.
no-tough-board = Aucune grille corsée trouvée avec cette taille et ce nombre de mines.
deal-failed = Aucune grille créée : le solveur ne s’est pas chargé ou s’est arrêté deux fois.
fewer-mines = Moins de mines
random-board = Grille aléatoire
any-difficulty-board = Logique variée
try-again = Réessayer

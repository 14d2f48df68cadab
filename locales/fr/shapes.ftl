### The shapes of board.

other-shapes = Autres formes
shape-square = Carrés
shape-hex = Hexagones
shape-torus = Tore
shape-knight = Cavalier
shape-hex-rule = Un chiffre compte les mines des six hexagones qui l’entourent.
shape-torus-rule = Les bords se rejoignent : gauche et droite, haut et bas. Faites glisser la grille pour voir au-delà.
shape-knight-rule = Un chiffre compte les mines des huit cases à un saut de cavalier. Survolez-le, ou appuyez dessus, pour les éclairer.
level-on-shape = { $shape ->
        [hex] Hexa
        [torus] Tore
       *[knight] Cavalier
    } { $level }

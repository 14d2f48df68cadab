### The shapes of board.

other-shapes = Outras formas
shape-square = Quadrados
shape-hex = Hexágonos
shape-torus = Toro
shape-knight = Cavalo
shape-hex-rule = Um número conta as minas nos seis hexágonos ao redor.
shape-torus-rule = As bordas se unem: a esquerda à direita, a de cima à de baixo. Arraste o tabuleiro para ver além delas.
shape-knight-rule = Um número conta as minas nas oito casas a um salto de cavalo. Aponte para ele, ou pressione-o, para acendê-las.
level-on-shape = { $level } ({ $shape ->
        [hex] hex
        [torus] toro
       *[knight] cavalo
    })

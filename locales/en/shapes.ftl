### The shapes of board.

other-shapes = Other shapes
shape-square = Squares
shape-hex = Hexagons
shape-torus = Torus
shape-knight = Knight
shape-hex-rule = A number counts the mines in the six hexagons around it.
shape-torus-rule = The edges join, left to right and top to bottom. Drag the board round to see across them.
shape-knight-rule = A number counts the mines in the eight cells that are a knight’s move away. Point at it, or press it, to light them up.
# $level is a level’s name, such as "Expert", or its size.
level-on-shape = { $shape ->
        [hex] Hex
        [torus] Torus
       *[knight] Knight
    } { $level }

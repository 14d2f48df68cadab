### The shapes of board.

other-shapes = Otras formas
shape-square = Cuadrados
shape-hex = Hexágonos
shape-torus = Toroide
shape-knight = Caballo
shape-hex-rule = Un número cuenta las minas de los seis hexágonos que lo rodean.
shape-torus-rule = Los bordes se unen: el izquierdo con el derecho y el de arriba con el de abajo. Arrastra el tablero para ver al otro lado.
shape-knight-rule = Un número cuenta las minas de las ocho casillas que están a un salto de caballo. Pasa el cursor por él, o púlsalo, para iluminarlas.
level-on-shape = { $level } ({ $shape ->
        [hex] hex.
        [torus] toroide
       *[knight] caballo
    })

### The shapes of board.

other-shapes = Andere Formen
shape-square = Quadrate
shape-hex = Waben
shape-torus = Torus
shape-knight = Springer
shape-hex-rule = Eine Zahl gibt an, wie viele Minen in den sechs Waben ringsum liegen.
shape-torus-rule = Die Ränder sind verbunden, links mit rechts und oben mit unten. Zieh das Spielfeld, um über sie hinauszusehen.
shape-knight-rule = Eine Zahl zählt die Minen in den acht Feldern, die einen Springerzug entfernt sind. Zeige oder drücke auf die Zahl, damit sie aufleuchten.
level-on-shape = { $shape ->
        [hex] Waben
        [torus] Torus
       *[knight] Springer
    } · { $level }

### What the coach says in hints, reviews and lessons.

coach-sentence-gap = {" "}

coach-pattern-one-one = El patrón 1-1
coach-pattern-one-two = El patrón 1-2
coach-pattern-one-two-one = El patrón 1-2-1
coach-pattern-one-two-two-one = El patrón 1-2-2-1
coach-pattern-reduction = Reducción
coach-pattern-two-numbers = Dos números
coach-pattern-two-clues = Dos indicios
coach-pattern-adding-up = Suma
coach-pattern-chain = Cadena
coach-pattern-counting = Recuento

coach-look =
    { $numbers ->
        [1] Mira el número resaltado y las casillas que toca.
        [2] Compara los dos números resaltados. ¿Qué casillas tapadas comparten?
       *[other] Mira los números resaltados en conjunto. Imagina una mina a su lado y observa qué pasa.
    }
coach-look-at-clues = { $clues ->
    [1] Mira las casillas enmarcadas y cuántas minas tienen.
    [2] Compara los dos indicios señalados. ¿Qué casillas tapadas comparten?
   *[other] Mira los indicios señalados en conjunto.
}
coach-look-at-easy-mines = Empieza por los números resaltados. Cada uno te muestra una mina.
coach-mine-comes-first = Así hallarás una mina, que lleva a una casilla segura.
coach-look-at-count = Aquí no bastan los números. Cuenta las minas que quedan.
coach-wrong-flag = La bandera de [A] está mal puesta. ¿Ves por qué?

coach-all-mines =
    { $number ->
        [1] El 1 de [A] solo toca una casilla tapada, así que esa casilla es una mina.
        [2] El 2 de [A] solo toca dos casillas tapadas, así que ambas son minas.
       *[other] El { $number } de [A] solo toca { $number } casillas tapadas, así que todas son minas.
    }
coach-easy-mines = Primero, las minas fáciles. Cada número resaltado toca justo tantas casillas tapadas como indica, así que todas son minas.
coach-satisfied =
    { $number ->
        [0] [A] no toca ninguna mina, así que todas sus vecinas son seguras.
        [1]
            { $safe ->
                [one] El 1 de [A] ya tiene su mina, así que su otra casilla es segura.
               *[other] El 1 de [A] ya tiene su mina, así que sus otras casillas son seguras.
            }
        [2]
            { $safe ->
                [one] El 2 de [A] ya tiene sus dos minas, así que su otra casilla es segura.
               *[other] El 2 de [A] ya tiene sus dos minas, así que sus otras casillas son seguras.
            }
       *[other]
            { $safe ->
                [one] El { $number } de [A] ya tiene sus { $number } minas, así que su otra casilla es segura.
               *[other] El { $number } de [A] ya tiene sus { $number } minas, así que sus otras casillas son seguras.
            }
    }
coach-reduce =
    Resta las minas que ya conoces: { $a-known ->
        [0] el { $a-number } de [A] necesita { $a-need }
       *[other] el { $a-number } de [A] solo necesita { $a-need } más
    } y { $b-known ->
        [0] el { $b-number } de [B] necesita { $b-need }
       *[other] el { $b-number } de [B] solo necesita { $b-need } más
    }.{ $pattern ->
        [one-one] {" "}Es un 1-1 disfrazado.
        [one-two] {" "}Es un 1-2 disfrazado.
       *[other] {""}
    }
coach-pair-inside =
    { $need ->
        [one] La mina que necesita [A] debe estar en las casillas que comparte con [B].
       *[other] Las { $need } minas que necesita [A] deben estar en las casillas que comparte con [B].
    } { $safe ->
        [one] Eso completa a [B], así que la otra casilla de [B] es segura.
       *[other] Eso completa a [B], así que las otras casillas de [B] son seguras.
    }
coach-pair-outside =
    { $need ->
        [one] [A] necesita { $need } mina.
       *[other] [A] necesita { $need } minas.
    } En las casillas que comparte con [B] solo puede haber { $most }, o [B] tendría demasiadas. { $mines ->
        [one] Por tanto, la otra casilla de [A] es una mina.
       *[other] Por tanto, las otras casillas de [A] son minas.
    }
coach-pair-used-up =
    { $most ->
        [one] [A] aún necesita { $most } mina en las casillas compartidas.
       *[other] [A] aún necesita { $most } minas en las casillas compartidas.
    } { $safe ->
        [one] Eso completa a [B], así que la otra casilla de [B] es segura.
       *[other] Eso completa a [B], así que las otras casillas de [B] son seguras.
    }
coach-wall-one-two-one = Recuerda: junto a una pared, un 1-2-1 siempre tiene sus minas frente a los unos.
coach-wall-one-two-two-one = Recuerda: junto a una pared, un 1-2-2-1 siempre tiene sus minas frente a los doses.

coach-count-none-found =
    { $total ->
        [one] En todo el tablero hay { $total } mina.
       *[other] En todo el tablero hay { $total } minas.
    }
coach-count-all-found =
    { $total ->
        [one] El tablero tiene { $total } mina, y ya está localizada.
       *[other] El tablero tiene { $total } minas, y ya están todas localizadas.
    }
coach-count-some-found =
    { $found ->
        [one] De las { $total } minas del tablero, se conoce { $found }.
       *[other] De las { $total } minas del tablero, se conocen { $found }.
    } { $left ->
        [one] Queda { $left } por encontrar.
       *[other] Quedan { $left } por encontrar.
    }
coach-count-rest-safe = Así que las demás casillas tapadas son seguras.
coach-count-rest-mines = Quedan tantas casillas como minas, así que todas son minas.
coach-count-leaves-safe =
    { $safe ->
        [one] No sobra ninguna mina, así que la casilla restante es segura.
       *[other] No sobra ninguna mina, así que las casillas restantes son seguras.
    }
coach-count-leaves-mines =
    { $mines ->
        [one] Eso deja { $mines } mina para la única casilla restante.
       *[other] Eso deja { $mines } minas para las { $mines } casillas restantes.
    }

coach-suppose =
    { $cell ->
        [mine] Supón que [A] fuera una mina…
       *[safe] Supón que [A] fuera segura…
    }
coach-suppose-also =
    { $cell ->
        [mine] Con eso aún no basta. Supón además que [A] fuera una mina…
       *[safe] Con eso aún no basta. Supón además que [A] fuera segura…
    }
coach-would-be-satisfied =
    { $number ->
        [1]
            { $safe ->
                [one] Entonces el 1 de [B] ya tendría su mina, y su otra casilla sería segura.
               *[other] Entonces el 1 de [B] ya tendría su mina, y sus otras casillas serían seguras.
            }
        [2]
            { $safe ->
                [one] Entonces el 2 de [B] ya tendría sus dos minas, y su otra casilla sería segura.
               *[other] Entonces el 2 de [B] ya tendría sus dos minas, y sus otras casillas serían seguras.
            }
       *[other]
            { $safe ->
                [one] Entonces el { $number } de [B] ya tendría sus { $number } minas, y su otra casilla sería segura.
               *[other] Entonces el { $number } de [B] ya tendría sus { $number } minas, y sus otras casillas serían seguras.
            }
    }
coach-would-be-mines =
    { $mines ->
        [one] Entonces el { $number } de [B] necesitaría una mina en su última casilla.
       *[other] Entonces el { $number } de [B] necesitaría minas en sus { $mines } últimas casillas.
    }
coach-would-be-inside =
    { $need ->
        [one] Entonces la mina que le falta a [B] estaría en casillas que comparte con [C].
       *[other] Entonces las { $need } minas que le faltan a [B] estarían en casillas que comparte con [C].
    } { $safe ->
        [one] Eso completaría a [C], así que la otra casilla de [C] sería segura.
       *[other] Eso completaría a [C], así que las otras casillas de [C] serían seguras.
    }
coach-would-be-outside =
    { $need ->
        [one] Entonces [B] necesitaría { $need } mina, con solo { $most } en las casillas que comparte con [C].
       *[other] Entonces [B] necesitaría { $need } minas, con solo { $most } en las casillas que comparte con [C].
    } { $mines ->
        [one]
            { $safe ->
                [0] Así que la otra casilla de [B] sería una mina.
                [one] Así que la otra casilla de [B] sería una mina, y la otra de [C] sería segura.
               *[other] Así que la otra casilla de [B] sería una mina, y las otras de [C] serían seguras.
            }
       *[other]
            { $safe ->
                [0] Así que las otras casillas de [B] serían minas.
                [one] Así que las otras casillas de [B] serían minas, y la otra de [C] sería segura.
               *[other] Así que las otras casillas de [B] serían minas, y las otras de [C] serían seguras.
            }
    }
coach-breaks-too-many = Pero entonces el { $number } de [B] tocaría demasiadas minas.
coach-breaks-too-few =
    { $number ->
        [one] Pero entonces al { $number } de [B] no le quedarían casillas para su mina.
       *[other] Pero entonces al { $number } de [B] le faltarían casillas para sus minas.
    }
coach-breaks-pair-inside =
    { $need ->
        [one] Pero entonces [B] necesitaría { $need } mina en casillas que también toca [C], y [C] { $most ->
                [0] ya no admite ninguna
               *[other] solo admite { $most }
            }.
       *[other] Pero entonces [B] necesitaría { $need } minas en casillas que también toca [C], y [C] { $most ->
                [0] ya no admite ninguna
               *[other] solo admite { $most }
            }.
    }
coach-breaks-pair-outside =
    { $need ->
        [one] Pero entonces [B] necesitaría { $need } mina.
       *[other] Pero entonces [B] necesitaría { $need } minas.
    } Solo podría tener { $most } en las casillas que comparte con [C] y { $own } en las demás.

coach-breaks-total = Pero eso exigiría más minas de las que tiene el tablero.
coach-would-be-left = { $left ->
    [0] Entonces no quedaría ninguna mina en el tablero.
    [one] Entonces quedaría { $left } mina en todo el tablero.
   *[other] Entonces quedarían { $left } minas en todo el tablero.
}
coach-breaks-no-room = { $rest ->
    [0] Pero las demás minas no tendrían sitio.
   *[other] Pero en el resto solo hay sitio para { $rest }, y no basta.
}
coach-would-have-to-be =
    { $cell ->
        [mine] Así que [A] tendría que ser una mina.
       *[safe] Así que [A] tendría que ser segura.
    }
coach-every-way-breaks-number =
    { $cell ->
        [mine] Supón que [A] fuera una mina.
       *[safe] Supón que [A] fuera segura.
    } Entonces cualquier forma de poner minas en las casillas rayadas contradice algún número resaltado.
coach-every-way-breaks-total =
    { $cell ->
        [mine] Supón que [A] fuera una mina.
       *[safe] Supón que [A] fuera segura.
    } Entonces cualquier forma de cuadrar los números resaltados da un total de minas incorrecto.
coach-conclusion =
    { $cell ->
        [mine] Eso es imposible, así que [A] es una mina.
       *[safe] Eso es imposible, así que [A] es segura.
    }

coach-chance = un { $percent } % de probabilidad
coach-must-guess = No se puede deducir ninguna casilla segura: hay que adivinar.
coach-needs-total = Solo con los números no se puede deducir ninguna casilla segura. El total de minas podría revelar una, y da las probabilidades.
coach-needs-rest = En esta parte del tablero no se puede deducir ninguna casilla segura. Con el resto quizá sí.
coach-beyond-the-cut = También cuentan las casillas más allá del lado cortado.
coach-too-tangled = Esta posición es demasiado compleja para calcularla entera, y no se halló una demostración corta.
coach-proof-too-long = [A] es segura, pero la demostración es demasiado larga.
coach-best-guess = [A] es la mejor apuesta, con { coach-chance } de mina.
coach-best-guess-estimated = [A] es la mejor apuesta, con cerca de { coach-chance } de mina.
coach-merit =
    { $merit ->
        [coin-flip] se puede jugar antes, porque forma parte de un 50/50 que tendrás que afrontar tarde o temprano.
        [likely-coin-flip] es mejor jugada, porque buena parte de su riesgo extra es un 50/50 que tendrías que afrontar de todos modos.
        [other-is-dead] es mejor jugada, porque la casilla más segura solo puede mostrar un número, que no te diría nada nuevo.
       *[progress] da más opciones de ganar, porque lo que muestre puede ahorrarte otra apuesta.
    }
coach-not-safest = [B] es la casilla más segura, con un { $least } % de riesgo. Pero [A] { coach-merit }

coach-verdict-proved =
    { $cell ->
        [mine] Se puede demostrar que [A] es una mina.
       *[safe] Se puede demostrar que [A] es segura.
    }
coach-verdict-opened-mine = [A] es una mina, y los números lo demuestran.
coach-verdict-flagged-safe = [A] no es una mina: los números demuestran que es segura.
coach-verdict-guessed-flag = Nada demuestra aún que [A] sea una mina. La probabilidad es del { $percent } %.
coach-verdict-misled-by-mistake = La bandera de [B] está mal puesta, así que el acorde en [A] abre la mina real. Los números demuestran que [B] es segura.
coach-verdict-misled-by-guess = La bandera de [B] era una apuesta, y está mal puesta. Por eso el acorde en [A] abre la mina real.
coach-verdict-needless-guess = [A] es una apuesta, con { coach-chance } de mina. No hace falta: [B] es segura.
coach-verdict-best-guess = Ninguna casilla es segura con certeza. [A] es la mejor apuesta, con { coach-chance } de mina.
coach-verdict-other-guess = Ninguna casilla es segura con certeza. [A] tiene { coach-chance } de mina; la mejor apuesta es [B], con un { $best-percent } %.
coach-verdict-played-safest = [A] es la casilla más segura. Pero [B] { coach-merit }
coach-verdict-other-safest = [C] es la casilla más segura, con un { $least } % de riesgo. Pero [B] { coach-merit }

coach-lesson-numbers-1 = Este 1 toca ocho casillas, y una esconde una mina. Siete están abiertas, así que la mina es la que queda.
coach-lesson-numbers-2 = Este 1 toca esa bandera, así que ya tiene su mina. Su otra casilla tapada es segura.
coach-lesson-numbers-3 = Este 2 toca dos minas. La bandera es una, así que su última casilla tapada es la otra.
coach-lesson-numbers-4 = Te toca. Este 2 ya tiene sus dos banderas. ¿Cuál de sus casillas es segura?
coach-lesson-flags-1 = Este 2 solo toca dos casillas tapadas, así que ambas son minas. Marca las dos.
coach-lesson-flags-2 = Una bandera cuenta para todos los números que toca. Este 2 ya tiene una, así que solo le falta otra.
coach-lesson-flags-3 = Te toca. Encuentra la mina que aún no tiene bandera y márcala.
coach-lesson-chords-1 = Este 1 ya tiene su bandera, así que sus demás casillas son seguras. Una sola jugada, un acorde, las abre todas.
coach-lesson-chords-2 = Te toca. Despeja el tablero solo con banderas y acordes.
coach-lesson-one-one-1 = Aquí ningún número basta por sí solo, así que compara dos. La mina de [A] está en una de las casillas rayadas.
coach-lesson-one-one-2 = [B] toca las dos, así que esa mina también es la suya. Su otra casilla tiene que ser segura: ábrela y despeja el tablero.
coach-lesson-one-two-1 = [A] necesita dos minas. En las casillas rayadas solo cabe una, porque ambas tocan el 1 de [B].
coach-lesson-one-two-2 = Así que la tercera casilla de [A] es una mina, y su otra mina está en una casilla rayada. Esa es la única mina de [B], por lo que [C] es segura. Despeja el tablero.
coach-lesson-one-two-one-1 = Esto es un 1-2 por ambos lados. Cada 1 empuja una de las minas de [A] al extremo opuesto.
coach-lesson-one-two-one-2 = Junto a una pared, un 1-2-1 siempre tiene sus minas frente a los unos, y una casilla segura frente al 2. Despeja el tablero.
coach-lesson-one-two-two-one-1 = Aquí hay dos 1-2, espalda con espalda. Cada 1 empuja una mina frente al 2 más lejano.
coach-lesson-one-two-two-one-2 = Junto a una pared, un 1-2-2-1 siempre tiene sus minas frente a los doses, y casillas seguras frente a los unos. Despeja el tablero.
coach-lesson-reduction-1 = Resta las minas que ya conoces, y un número grande se vuelve pequeño.
coach-lesson-reduction-2 = Al restar sus banderas, [A] y [B] solo necesitan una mina cada uno. Es un 1-1 disfrazado: úsalo y despeja el tablero.
coach-lesson-holes-1 = El 1-1 sirve en cualquier dirección. La mina de [A] está en una de las casillas rayadas.
coach-lesson-holes-2 = [B], en el hueco, también las toca. Así que toda la fila de detrás es segura. Despeja el tablero.
coach-lesson-chains-1 = Si ningún par de números ayuda, supón que una casilla es una mina y sigue los números hasta que uno no cuadre.
coach-lesson-chains-2 = Prueba con [A]. Si una mina ahí contradice algún número resaltado, la casilla es segura. Luego despeja el tablero.
coach-lesson-counting-1 = Hacia el final, el contador de minas también es un indicio. Mira cuántas quedan.
coach-lesson-counting-2 = Quedan dos minas. [A] necesita una, y [B], la otra. Así que toda casilla tapada que no esté rayada es segura. Despeja el tablero.
coach-lesson-whole-board-1 = Ahora, un tablero entero. Prueba primero con números sueltos, luego con pares, y al final cuenta las minas.
coach-lesson-whole-board-2 = Aquí nunca hace falta adivinar. Si te atascas, pide una pista.
coach-lesson-hex = Un número cuenta las minas de los seis hexágonos que lo rodean. El 2 de [A] solo toca dos casillas tapadas, así que ambas son minas.
coach-lesson-light-up = Pasa el cursor por un número, o púlsalo, para iluminar las casillas que cuenta. Ahora despeja el tablero.
coach-lesson-torus = Los bordes se unen: el izquierdo con el derecho y el de arriba con el de abajo. Así, el 1 de [A] toca la casilla rayada, que es su mina.
coach-lesson-drag-round = El margen muestra lo que hay al otro lado de cada borde. Arrastra el tablero para centrar cualquier casilla y luego despéjalo.
coach-lesson-knight = Un número toca las casillas que están a un salto de caballo: dos en una dirección y una de lado. De ellas, [A] solo tiene una tapada, así que esa es su mina.
coach-lesson-leaps = Las casillas pegadas a un número no cuentan. Pulsa un número para iluminar las que sí, y despeja el tablero.

coach-loss-one-number =
    { $number ->
        [1] El 1 resaltado solo tocaba una casilla tapada, así que esa tenía que ser su mina.
       *[other] El { $number } resaltado solo tocaba { $number } casillas tapadas, así que tenían que ser minas.
    }
coach-loss-two-numbers = El { $a-number } de [A] y el { $b-number } de [B] solo cuadraban a la vez si había una mina ahí.
coach-loss-chain = Los números resaltados solo cuadraban a la vez si había una mina ahí.
coach-loss-counting = Las minas que quedaban solo encajaban si una estaba ahí.
coach-loss-needless = Tenía un { $percent } % de probabilidad de mina, mientras que la casilla con ✓ era segura.
coach-loss-misled = El número resaltado tenía una bandera en una casilla segura, así que el acorde abrió su mina real.
coach-loss-forced = No se podía deducir ninguna casilla segura: fue mala suerte.
coach-loss-risky = No se podía deducir ninguna casilla segura, pero la resaltada tenía menos probabilidad de mina.

coach-fair-must-guess = No se puede deducir ninguna casilla segura, así que puedes adivinar sin riesgo.
coach-fair-guess = Toda casilla que no sea una mina demostrada será segura. [A] es una de ellas.
coach-fair-forced-guess = No se podía deducir ninguna casilla segura, así que en juego justo la apuesta en [A] no tiene riesgo.
coach-fair-needless-guess = [A] es una apuesta, y se puede demostrar que [B] es segura. En juego justo, eso convierte [A] en mina.
coach-fair-loss = La casilla con ✓ era segura. En ese caso, el juego justo convierte toda apuesta en mina, moviendo una si hace falta.
coach-fair-chord = Ese acorde se basaba en banderas sin demostrar.
coach-could-be = { $cell ->
    [mine] [A] podría ser una mina.
   *[safe] [A] podría ser segura.
}
coach-either-way = Las casillas señaladas cuadran con todos los indicios tal como se ven, y también al revés.

coach-row-holds = La fila [A] tiene { $count ->
    [one] { $count } mina
   *[other] { $count } minas
}.
coach-column-holds = La columna [A] tiene { $count ->
    [one] { $count } mina
   *[other] { $count } minas
}.
coach-colour-holds = El color [A] tiene { $count ->
    [one] { $count } mina
   *[other] { $count } minas
}.
coach-block-needs = El bloque de 2×2 [A] necesita una mina.
coach-liar-means = El { $number } de [A] falla por uno, así que significa { $number ->
    [0] 1
   *[other] { $least } o { $most }
}.
coach-still-needs = [A] lleva { $found ->
    [one] { $found } mina
   *[other] { $found } minas
} y { $room ->
    [one] le queda { $room } casilla
   *[other] le quedan { $room } casillas
}, así que { $need ->
    [0] no necesita más
   *[other] necesita { $need } más
}.
coach-needs-either = [A] lleva { $found }, así que necesita { $least } o { $most } más.
coach-rest-safe = { $safe ->
    [one] Por tanto, su última casilla es segura.
   *[other] Por tanto, sus demás casillas son seguras.
}
coach-rest-mines = { $mines ->
    [one] Solo le queda una casilla, así que es una mina.
   *[other] Por tanto, las { $mines } casillas que le quedan son minas.
}
coach-breaks-block = Pero no le queda ninguna casilla donde ponerla.
coach-breaks-clue = Pero [A] lleva ya { $found ->
    [one] { $found } mina
   *[other] { $found } minas
} y { $room ->
    [0] no le quedan casillas
    [one] le queda { $room } casilla
   *[other] le quedan { $room } casillas
}, así que no cuadra.
coach-share = [A] y [B] comparten { $shared ->
    [one] la casilla rayada
   *[other] las casillas rayadas
}{ $own ->
    [0] .
   *[other] , y [B] solo tiene { $own } más.
} [B] debe poner ahí { $bound ->
    [exactly] { $least }
    [either] { $least } o { $most }
    [at-most] como mucho { $most }
    [at-least] al menos { $least }
   *[between] de { $least } a { $most }
} de sus minas.
coach-only-if-safe = Así que [A] solo cuadra si { $safe ->
    [one] su otra casilla es segura
   *[other] sus otras casillas son seguras
}.
coach-only-if-mines = Así que [A] solo cuadra si { $mines ->
    [one] su otra casilla es una mina
   *[other] sus otras casillas son minas
}.
coach-only-if-shared = Así que [A] solo cuadra si en lo que comparten { $mines ->
    [0] no hay ninguna mina
   *[other] todo son minas
}.
coach-cannot-be-right = Pero entonces [A] no cuadra.
coach-groups-need = { $groups ->
    [1] El grupo enmarcado tiene al menos { $sum }.
   *[other] Cada grupo enmarcado tiene al menos su cifra, y no comparten casillas: { $sum }.
}
coach-groups-hold = { $groups ->
    [1] El grupo enmarcado tiene como mucho { $sum }.
   *[other] Cada grupo enmarcado tiene como mucho su cifra, y no comparten casillas: { $sum }.
}

### What only a screen reader says.

board-name =
    { $mines ->
        [one] Campo de minas, { $width } por { $height }, { $mines } mina
       *[other] Campo de minas, { $width } por { $height }, { $mines } minas
    }
board-name-no-total = Campo de minas, { $width } por { $height }
ear-tools = Herramientas del tablero
go-to-board = Ir al tablero
unflag = Quitar bandera
cell-name = { $tile }, fila { $row }, columna { $column }
number-needs = { $need ->
    [0] Tiene todas sus banderas
   *[other] Necesita { $need } más
}; tapadas: { $covered }
number-has = Marcadas: { $flags }; tapadas: { $covered }
tile-covered = Tapada
tile-flag = Bandera
tile-question = Interrogación
tile-empty = Vacía
tile-blank = Abierta, número oculto
tile-hole = Sin casilla
tile-mine = Mina
tile-exploded = Mina detonada
tile-wrong-flag = Bandera errónea
cell-odds = { $percent } % de probabilidad de mina
cell-odds-about = cerca del { $percent } % de probabilidad de mina
row-and-column = fila { $row }, columna { $column }
place-row = Fila { $number }
place-column = Columna { $number }
place-colour = { $colour ->
    [0] Violeta
    [1] Azul
   *[other] Marrón
}
place-block = Bloque desde la fila { $row }, columna { $column }
count-of-place = { $place }: { $count ->
    [one] { $count } mina
   *[other] { $count } minas
}; marcadas: { $flags }; tapadas: { $covered }

mark-ring = Resaltada
mark-group = Rayada
mark-safe = Segura
mark-mine = Mina demostrada
mark-supposed-safe = Sería segura
mark-supposed-mine = Sería una mina
mark-wrong = Error
mark-doubted = Dudosa
mark-outlined = Enmarcado
mark-term = Grupo que cuenta { $count }
said-letter = { $letter } es { $place }.
said-more = y { $cells } más

said-opened =
    { $cells ->
        [one] { $cells } casilla abierta.
       *[other] { $cells } casillas abiertas.
    }
said-between = Desde { $first } hasta { $last }.
said-opened-one = Abierta: { $tile }.
said-flagged =
    { $mines ->
        [one] Bandera puesta. Queda { $mines } mina.
       *[other] Bandera puesta. Quedan { $mines } minas.
    }
said-unmarked =
    { $mines ->
        [one] Marca quitada. Queda { $mines } mina.
       *[other] Marca quitada. Quedan { $mines } minas.
    }
said-question =
    { $mines ->
        [one] Interrogación. Queda { $mines } mina.
       *[other] Interrogación. Quedan { $mines } minas.
    }
said-no-chord = No se abrió nada: esta casilla debe tener alrededor tantas banderas como indica su número.
said-flag-in-the-way = Una casilla con bandera no se abre.
said-nothing = Sin cambios.
said-new-game = Nueva partida. { $board }.
said-resumed = El reloj está en marcha.
said-rubbed-out = Borrado.
said-undone = Se deshizo un paso.
said-right = Correcto. Puntos: { $score }.
said-wrong = Fallo. Siguiente posición.

said-neighbour = { $direction }: { $tile }.
said-run = { $cells ->
    [1] { $tile }
   *[other] { $tile }, { $cells } veces
}
said-mines-left = { $mines ->
    [one] Queda { $mines } mina
   *[other] Quedan { $mines } minas
}.
said-time = El reloj marca { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}.
said-no-other-number = No hay otro número sin terminar.
direction-above-left = Arriba a la izquierda
direction-above = Arriba
direction-above-right = Arriba a la derecha
direction-left = Izquierda
direction-right = Derecha
direction-below-left = Abajo a la izquierda
direction-below = Abajo
direction-below-right = Abajo a la derecha
direction-far = { $direction }, a dos casillas
direction-leap = { $rows } { $way ->
        [up] arriba
       *[down] abajo
    }, { $columns } { $side ->
        [left] a la izquierda
       *[right] a la derecha
    }

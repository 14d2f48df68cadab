### What only a screen reader says.

board-name =
    { $mines ->
        [1] Campo minado, { $width } por { $height }, { $mines } mina
       *[other] Campo minado, { $width } por { $height }, { $mines } minas
    }
board-name-no-total = Campo minado, { $width } por { $height }
ear-tools = Ferramentas do tabuleiro
go-to-board = Ir para o tabuleiro
unflag = Tirar bandeira
cell-name = { $tile }, linha { $row }, coluna { $column }
number-needs = { $need ->
    [0] Tem todas as bandeiras
   *[other] Precisa de mais { $need }
}; fechadas: { $covered }
number-has = Marcadas: { $flags }; fechadas: { $covered }
tile-covered = Fechada
tile-flag = Bandeira
tile-question = Interrogação
tile-empty = Vazia
tile-blank = Aberta, número oculto
tile-hole = Sem casa
tile-mine = Mina
tile-exploded = Mina detonada
tile-wrong-flag = Bandeira errada
cell-odds = { $percent }% de chance de mina
cell-odds-about = cerca de { $percent }% de chance de mina
row-and-column = linha { $row }, coluna { $column }
place-row = Linha { $number }
place-column = Coluna { $number }
place-colour = { $colour ->
    [0] Violeta
    [1] Azul
   *[other] Marrom
}
place-block = Bloco a partir da linha { $row }, coluna { $column }
count-of-place = { $place }: { $count ->
    [0] 0 minas
    [one] { $count } mina
   *[other] { $count } minas
}; marcadas: { $flags }; fechadas: { $covered }

mark-ring = Circulado
mark-group = Listrada
mark-safe = Segura
mark-mine = Mina provada
mark-supposed-safe = Seria segura
mark-supposed-mine = Seria mina
mark-wrong = Erro
mark-doubted = Em dúvida
mark-outlined = Contornado
mark-term = Grupo que vale { $count }
said-letter = { $letter } é { $place }.
said-more = e mais { $cells }

said-opened =
    { $cells ->
        [1] { $cells } casa aberta.
       *[other] { $cells } casas abertas.
    }
said-between = De { $first } até { $last }.
said-opened-one = Aberta: { $tile }.
said-flagged =
    { $mines ->
        [1] Bandeira colocada. Resta { $mines } mina.
       *[other] Bandeira colocada. Restam { $mines } minas.
    }
said-unmarked =
    { $mines ->
        [1] Marca removida. Resta { $mines } mina.
       *[other] Marca removida. Restam { $mines } minas.
    }
said-question =
    { $mines ->
        [1] Interrogação. Resta { $mines } mina.
       *[other] Interrogação. Restam { $mines } minas.
    }
said-no-chord = Nada foi aberto: o total de bandeiras ao redor desta casa deve ser igual ao número dela.
said-flag-in-the-way = Uma casa com bandeira continua fechada.
said-nothing = Nada mudou.
said-new-game = Novo jogo. { $board }.
said-resumed = O relógio está correndo.
said-rubbed-out = Marcas apagadas.
said-undone = Um passo desfeito.
said-right = Certo. Pontos: { $score }.
said-wrong = Errado. Próxima posição.

said-neighbour = { $direction }: { $tile }.
said-run = { $cells ->
    [1] { $tile }
   *[other] { $tile }, { $cells } vezes
}
said-mines-left = { $mines ->
    [0] Restam 0 minas
    [one] Resta { $mines } mina
   *[other] Restam { $mines } minas
}.
said-time = O relógio marca { $seconds ->
    [0] 0 segundos
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}.
said-no-other-number = Não há outro número por terminar.
direction-above-left = Acima, à esquerda
direction-above = Acima
direction-above-right = Acima, à direita
direction-left = À esquerda
direction-right = À direita
direction-below-left = Abaixo, à esquerda
direction-below = Abaixo
direction-below-right = Abaixo, à direita
direction-far = { $direction }, a duas casas
direction-leap = { $rows } { $way ->
        [up] para cima
       *[down] para baixo
    }, { $columns } { $side ->
        [left] para a esquerda
       *[right] para a direita
    }

### Why a file or a pasted text was not opened.

file-is-backup = É um backup. Importe-o em “{ backup }”, dentro de “{ files }”.
file-too-large = Tem mais de { $megabytes } MB.
file-too-long = É longo demais para um tabuleiro ou uma posição. Os limites são { $lines } linhas e { $megabytes } MB.
file-empty = Está vazio.
file-foreign = Não é um replay, um tabuleiro nem uma posição em formato conhecido.
file-cut = Está incompleto.
file-version = Está na versão { $version } do formato, que este app não conhece.
file-mines = As minas não correspondem ao tabuleiro.
file-event = Um dos eventos de mouse está corrompido.
file-line = A linha { $line } está corrompida.
file-rule = A partida usou a regra “{ $rule }”, que não pode ser reproduzida aqui.
file-recursion = A partida usou acordes ou bandeiras recursivos, o que não pode ser reproduzido aqui.
file-changing-board = O tabuleiro muda no meio da partida, o que não pode ser reproduzido aqui.
file-no-layout = Este ID de partida não contém minas. Copie o ID depois do primeiro clique.
file-no-cells = O tabuleiro não tem casas.
file-side-too-long = Um tabuleiro tem no máximo { $most } casas de lado.
file-no-safe-cell = O tabuleiro não tem casa segura.
file-symbol = A linha { $line } tem “{ $symbol }”, que não é um tipo de casa.
file-ragged-row =
    { $found ->
        [1] A fileira { $row } tem { $found } casa, mas a primeira tem { $expected }.
       *[other] A fileira { $row } tem { $found } casas, mas a primeira tem { $expected }.
    }
file-ragged-line =
    { $found ->
        [1] A linha { $line } tem { $found } casa, mas a primeira fileira tem { $expected }.
       *[other] A linha { $line } tem { $found } casas, mas a primeira fileira tem { $expected }.
    }
file-gaps = A linha { $line } tem espaços só entre algumas casas. Escreva 0 para uma casa vazia.
file-interrupted = A linha { $line } não é uma fileira de casas, mas há fileiras acima e abaixo dela.
file-wrong-size = O cabeçalho diz { $stated }, mas as fileiras formam { $found }.
file-first-cell-outside = A primeira casa indicada no cabeçalho fica fora do tabuleiro. As casas são contadas a partir de 0,0.
file-two-mine-totals = O total de minas aparece como { $one } e também como { $other }.
file-wrong-total = O total de minas no cabeçalho é { $stated }, mas as fileiras têm { $found }.
file-wrong-number = O número na casa { $cell } da linha { $line } não bate com as minas ao redor.
file-several = Parece que um segundo tabuleiro começa na linha { $line }. Use um por vez, sem linhas em branco no meio.
file-unclear-line = Não está claro se a linha { $line } é uma fileira de casas. Deixe nela só as casas ou remova-a.
file-puzzle-rule = É um enigma com regra própria, o que uma posição não pode ter.
file-unclear-symbol = Não está claro o que “{ $symbol }” significa. Use “*” e “.” para um tabuleiro, ou 0 a 8, “F” e “.” para uma posição.
file-board-or-position = Pode ser um tabuleiro ou uma posição. Acrescente o total de minas, como em “mines: 10”.
file-evfs = É um arquivo EVFS com várias partidas. Salve uma delas como EVF.
file-unknown-shape = A forma deve ser square, hex, torus ou knight.
file-small-torus = Cada lado de um toro deve medir pelo menos { $least }.
file-squares-only = EVF, RAWVF e MBF só guardam tabuleiros de quadrados, então esta partida não pode ser salva neles. Os links e o texto mantêm a forma.

### Links and files. Why a file was refused is in files.ftl.

share = Compartilhar e exportar
shows-mines = Estas opções revelam as minas, então a partida passa a contar como “com ajuda”.
challenge = Desafio
challenge-link = Desafiar um amigo
challenge-note = Um link para este tabuleiro, com a mesma primeira casa.
challenge-time-note = Um link para este tabuleiro, com { $time } a superar.
replay-link = Compartilhar o replay
replay-link-note = Um link com todas as jogadas.
replay-file = Salvar o replay
board-file = Salvar o tabuleiro
as-text = Texto
no-rankings = Outros programas abrem estes arquivos. Os rankings só aceitam os programas que eles aprovam.
file-handed-over = O arquivo foi entregue ao navegador. Confira se foi salvo.
file-ready = O arquivo está pronto.
save-file = Salvar o arquivo
copied = Copiado. Cole onde quiser.
copy-by-hand = O navegador não copiou isto, então copie manualmente:
too-long-for-link = Esta partida é longa demais para um link. Salve-a como arquivo.

challenge-invitation = Comece pela casa indicada e tente superar { $time }.
board-seen-before = Você já viu este tabuleiro, então ele vale como treino.

bad-link = Não foi possível abrir o link. { $reason }
bad-pace = O tabuleiro está completo, mas não foi possível ler o fantasma do link. { $reason }
link-unknown = O link não indica nenhuma partida.
link-two-games = O link indica mais de uma partida.
link-mode = O modo deve ser no-guess, fair ou random.
link-first-cell = “first” só pode ser “safe”, em um tabuleiro aleatório.
link-level = Um nível é largura, altura e minas, como em 30x16x99.
link-date = Os tabuleiros diários começam em 2026, e a data se escreve como em 2026-12-25.
link-not-yet = Esse dia ainda não chegou em lugar nenhum.
link-cut = O link está incompleto. Peça o link inteiro.
link-altered = O link foi alterado no caminho. Peça-o de novo.
link-newer = O link é de uma versão mais nova deste app. Atualize primeiro.
link-too-long = É mais longo do que qualquer link nosso.
link-no-such-puzzle = Esse enigma não existe. Um enigma é um capítulo e um número, como em 2-7.
link-unsolvable = A lógica não basta para resolver esse enigma.
link-seed = A semente de um sprint é um número inteiro, como em run=12345.
layout-empty = O tabuleiro não tem casas.
layout-too-large = Um tabuleiro tem no máximo { $max } casas de lado.
layout-symbol = A fileira { $row } tem “{ $symbol }” onde só * e . são permitidos.
layout-ragged =
    { $found ->
        [1] A fileira { $row } tem { $found } casa, mas a primeira tem { $expected }.
       *[other] A fileira { $row } tem { $found } casas, mas a primeira tem { $expected }.
    }
layout-no-safe-cell = O tabuleiro não tem casa segura.

open-file = Abrir arquivo ou colar
choose-file = Escolher arquivo
file-kinds = Replays em AVF, EVF, RMV, MVF ou RAWVF e tabuleiros em MBF ou texto. Você também pode soltar um arquivo na página.
paste-here = Ou cole um link, um ID de partida, um tabuleiro ou uma posição
open-pasted = Abrir
not-opened = Não foi possível abrir. { $reason }
unreadable-file = Não foi possível ler o arquivo.
worker-for-files-failed = A parte do app que lida com arquivos não carregou ou parou. Tente de novo.

### Choosing a level and a mode.

level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-evil = Maligno
level-beginner = Iniciante
level-intermediate = Intermediário
level-expert = Especialista
level-pocket = De bolso
level-tall = Alto
level-tower = Torre
level-old-beginner = Iniciante antigo
level-custom = Personalizado
more-boards = Mais tabuleiros
more-boards-note = Outros tamanhos, outras formas e sob medida
custom-level = Personalizado
mine-count =
    { $mines ->
        [1] { $mines } mina
       *[other] { $mines } minas
    }

width = Largura
height = Altura
mines = Minas
density = Há minas em { $density }% das casas. No Especialista, em { $expert }%.
start = Começar
width-limit = A largura deve ser um número inteiro de { $min } a { $max }.
height-limit = A altura deve ser um número inteiro de { $min } a { $max }.
mines-limit = Neste tamanho cabem de 1 a { $max } minas.
whole-numbers = Largura, altura e minas devem ser números inteiros.

mode = Modo
mode-no-guess = Sem chute
mode-random = Aleatório
mode-classic = Início clássico
mode-fair = Jogo justo
first-cell = Primeira casa
start-opening = Com abertura
reasoning = Raciocínio
difficulty-gentle = Leve
difficulty-any = Qualquer
difficulty-tough = Puxado
no-guess-note = Todo tabuleiro se resolve só com lógica, onde quer que você comece.
gentle-note = Todo tabuleiro se resolve só com lógica, usando um ou dois números por vez.
tough-note = Todo tabuleiro se resolve só com lógica, mas exige uma cadeia mais longa ou contar as minas.
random-note = As minas caem em qualquer lugar, então talvez seja preciso chutar.
classic-start-note = Só a primeira casa é garantida, e talvez seja preciso chutar.
fair-rule = Quando nenhuma casa é comprovadamente segura, você chuta sem risco.
fair-note = Enquanto houver casa comprovadamente segura, todo chute dá em mina.
grade-one-number = Um número
grade-two-numbers = Dois números
grade-chain = Cadeia
grade-mine-total = Contagem

dealing = Buscando um tabuleiro sem chute…
no-board = Com tantas minas, todos os tabuleiros testados exigiam um chute.
no-tough-board = Nenhum tabuleiro puxado foi achado com esse tamanho e esse número de minas.
deal-failed = Nenhum tabuleiro foi gerado: o solucionador não carregou ou parou duas vezes.
fewer-mines = Menos minas
random-board = Jogo aleatório
any-difficulty-board = Qualquer raciocínio
try-again = Tentar de novo

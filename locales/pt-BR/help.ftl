### How to play.

help = Como jogar
help-goal = Abra todas as casas que não escondem minas. A primeira é sempre segura.
help-numbers = Um número conta as minas nas oito casas ao redor.
help-flags = Marque com bandeiras as minas que achar. Um número com todas as bandeiras pode abrir as outras casas vizinhas de uma vez: é o acorde.
help-no-guess = Num tabuleiro sem chute, sempre dá para provar que alguma casa é segura.
help-by-ear = Com um leitor de tela, ative um número para ouvir as casas dele e marcá-las ou abri-las. As ferramentas vêm depois do tabuleiro.
help-touch = Toque
help-mouse = Mouse
help-keyboard = Teclado

help-do-open = Abrir uma casa
help-do-flag = Pôr ou tirar bandeira
help-do-chord = Acorde
help-do-open-or-chord = Abrir ou fazer acorde
help-do-swap = Inverter tocar e segurar
help-do-pan = Mover o tabuleiro
help-do-zoom = Zoom
help-do-step = Mover
help-do-row-ends = Início e fim da linha
help-do-corners = Primeira e última casa
help-do-read-neighbours = Ouvir as casas vizinhas
survey-next-number = Próximo número por terminar
survey-row = Ler esta linha
survey-counters = Tempo e minas restantes
help-do-undo = Desfazer a jogada fatal ou um passo do enigma
help-do-pencil = No enigma: lápis e apagar
help-do-again = Jogar de novo, ao fim da partida
help-do-classic-level = Iniciante, Intermediário, Especialista

help-by-tap = Tocar
help-by-hold = Segurar
help-by-tap-number = Tocar em um número
help-by-hold-number = Segurar um número
help-by-switch = Botão cavar/marcar
help-by-drag = Arrastar
help-by-pinch = Gesto de pinça
help-by-click = Clique
help-by-dig-and-click = Mude para Cavar e clique
help-by-right-click = Clique direito ou Ctrl + clique
help-by-click-number = Clique no número ou os dois botões
help-by-both-buttons = Os dois botões ou o do meio
help-by-wheel = Roda ou trackpad
help-by-ctrl-wheel = Ctrl + roda

key-home = Home
key-end = End
key-ctrl = Ctrl
key-enter = Enter
key-space = Espaço

### The game screen.

app-title = Campo Minado
mines-left = Minas
time = Tempo
new-game = Novo jogo
change-level = { $level }: mudar de nível
level-short = Nível
dig = Cavar
flag = Marcar
flag-mode = Modo bandeira
mute = Silenciar
menu = Menu
close = Fechar
back = Voltar
cancel = Cancelar
zoom-in = Ampliar
zoom-out = Reduzir
zoom-fit = Ajustar à tela
pan-up = Ver mais acima
pan-right = Ver mais à direita
pan-down = Ver mais abaixo
pan-left = Ver mais à esquerda
pause = Pausar
paused = Pausado
resume = Retomar
install = Instalar o app
face = Recomeçar
files-short = Arquivos
help-short = Ajuda

won = Você venceu!
lost = Pisou numa mina
new-best = Novo recorde!
new-best-by = Recorde, por { $time }
best-time-place = Seu { $place }º melhor tempo
place-short = { $place }º
off-best = A { $time } do recorde
quicker-than-usual = { $time } mais rápido que o normal
slower-than-usual = { $time } mais lento que o normal
usual-time = Seu tempo de sempre
play-again = Jogar de novo
share-win = Compartilhar
try-level = Tente { $level }
wins-in-a-row =
    { $wins ->
        [one] { $wins } vitória seguida
       *[other] { $wins } vitórias seguidas
    }
same-for-everyone = Hoje, igual para todos
mistake-waits = Corrija uma posição perdida
finish-puzzle = Termine seu enigma
lost-provable = Dava para deduzir a mina
lost-misled = Acorde com bandeira errada
lost-needless = Não precisava chutar
lost-forced = Chute forçado: { $risk }% (mínimo: { $least }%)
lost-unlucky = Chute forçado: { $risk }%, o menor risco
show-me = Mostrar
learn-this = Aprender
mistake-kept = Esta posição fica em Aprender, para corrigir.

seconds = { $seconds } s
milliseconds = { $ms } ms

no-flags-left = Acabaram as bandeiras. Tire uma primeiro.
first-cell-is-safe = A primeira casa é segura, é só começar.
nothing-open = Ainda não há nada aberto, então qualquer casa é um chute.
start-here = Este tabuleiro começa na casa indicada.
game-shelved = Você deixou uma partida inacabada.
take-back = Retomar
update-ready = Há uma nova versão.
update = Atualizar
outdated = O app foi atualizado. Recarregue a página para continuar; sua partida está salva.
worker-restarted = O solucionador parou e foi reiniciado.

take-back-last = Retomar a partida inacabada
shelf = Partidas inacabadas
shelf-note = Escolha uma para continuar. A partida atual fica esperando aqui.
shelf-empty = Nenhuma partida em espera.
shelf-cleared = { $share } concluído
shelf-given-up = Conta como derrota até ser retomada

strip-proved = Só jogadas provadas
strip-cells-proved = Toda casa aberta foi provada
strip-unjudged = Houve jogadas complexas demais para avaliar
strip-undone =
    { $mines ->
        [one] { $mines } explosão desfeita
       *[other] { $mines } explosões desfeitas
    }
strip-one-click = Bastou um clique
strip-needless =
    { $guesses ->
        [1] { $guesses } chute evitável
       *[other] { $guesses } chutes evitáveis
    }
strip-forced =
    { $guesses ->
        [1] { $guesses } chute forçado
       *[other] { $guesses } chutes forçados
    }

flag-tip = Achou uma mina? { how-to-flag }
how-to-flag =
    { $press ->
        [hold] Segure a casa para pôr uma bandeira.
        [tap] Toque na casa para pôr uma bandeira.
       *[right-click] Clique com o botão direito ou aperte F para pôr uma bandeira.
    }
got-it = Entendi

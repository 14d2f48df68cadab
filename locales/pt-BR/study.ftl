### The coach's panel. What the coach itself says is in coach.ftl.

coach-panel = Tutor
hint = Dica
close-hint = Fechar a dica
why = Por quê?
play-it = Jogar
hint-done = Pronto
previous-step = Passo anterior
next-step = Próximo passo
odds = Chance de mina
odds-note = Em todas as casas fechadas. A partida passa a contar como “com ajuda”.
hide-odds = Ocultar chances
odds-exact = Cada casa mostra sua chance exata de mina, em porcentagem.
odds-estimated = Estas chances são estimativas: a posição é complexa demais para calcular.
odds-are-estimates = Chances estimadas
coach-failed = O tutor não pôde responder: o solucionador não carregou ou parou duas vezes.
ruling-failed = A jogada não foi feita: o solucionador não carregou ou parou duas vezes.
guess-refused = O chute não foi feito: a posição é complexa demais para torná-lo seguro. Tente outra casa.

review = Revisão
back-to-game = Voltar à partida
undo = Desfazer
retry = Repetir
play-on = Continuar
judging = Avaliando…
move-of = Jogada { $move } de { $moves }: { $verdict }
after-pause = { $title }, após { $seconds } s
wasted-note = Este clique não ajuda em nada.
tally =
    { $proved } { $proved ->
        [1] provada
       *[other] provadas
    }, { $needless } { $needless ->
        [1] chute evitável
       *[other] chutes evitáveis
    }, { $forced } { $forced ->
        [1] chute forçado
       *[other] chutes forçados
    }, { $mistakes } { $mistakes ->
        [1] erro
       *[other] erros
    } e { $wasted } { $wasted ->
        [1] clique inútil
       *[other] cliques inúteis
    }.
tally-unjudged =
    { $moves ->
        [one] { $moves } jogada era complexa demais para avaliar.
       *[other] { $moves } jogadas eram complexas demais para avaliar.
    }
timeline = Linha do tempo
previous-key-moment = Momento-chave anterior
next-key-moment = Próximo momento-chave
previous-move = Jogada anterior
next-move = Próxima jogada
play-replay = Reproduzir o replay
pause-replay = Pausar o replay
replay-speed = Velocidade: { $speed }

watch-par = Ver o ideal
back-to-review = Voltar à revisão
par-alone = Ideal: { $par }
par-click = Ideal, após { $click } de { $clicks }
par-note = O ideal é o menor número de cliques encontrado, sabendo onde estão as minas.
par-extra-clicks = No ideal, as minas são conhecidas. As molduras mostram onde esta partida gastou cliques a mais.
clicks-against-par = { $clicks ->
        [1] { $clicks } clique
       *[other] { $clicks } cliques
    }, ideal: { $par }

verdict-first-move = primeira jogada
verdict-proved = provada
verdict-needless-guess = chute evitável
verdict-forced-guess = chute forçado
verdict-guessed-flag = bandeira no chute
verdict-mistake = erro
verdict-wasted = clique inútil
verdict-unjudged = complexa demais para avaliar
verdict-failed = não avaliada

learn = Aprender
lessons = Lições de um minuto
lessons-done = { $done } de { $all } lições feitas
next-topic = A seguir: { $topic }
drills = Exercícios de um minuto
finished = Feita
solved =
    { $count ->
        [1] { $count } resolvido
       *[other] { $count } resolvidos
    }
topic-numbers = Números
topic-flags = Bandeiras
topic-chords = Acordes
topic-holes = Buracos
topic-whole-board = Tabuleiro inteiro
topic-reduction = Redução
topic-chains = Cadeias
topic-counting = Contagem
lesson-chords = Várias casas de uma vez
lesson-one-one = Dois 1, uma mina
lesson-one-two = Um 2 ao lado de um 1
lesson-one-two-one = Um 2 entre dois 1
lesson-one-two-two-one = Dois 2 entre dois 1
lesson-reduction = Desconte as bandeiras
lesson-holes = Por uma brecha
lesson-chains = E se…?
lesson-counting = Conte o que resta
your-mistakes = Seus erros
mistakes-waiting =
    { $count ->
        [1] { $count } posição para corrigir
       *[other] { $count } posições para corrigir
    }
no-mistakes = Quando você perde uma partida que a lógica salvaria, a posição volta aqui até você resolvê-la.
nothing-to-practise = Essa partida sumiu do histórico ou não tinha casa segura, por isso saiu da lista.
not-that-one = Essa não. Tente de novo
show-teaching = A lição
only-flags = Nesta lição, use só bandeiras. Ache todas as minas.
only-chords = Nesta lição, só um número que já tem suas bandeiras abre casas. { how-to-chord }
how-to-chord =
    { $press ->
        [tap] Para fazer um acorde, toque no próprio número.
       *[click] Para fazer um acorde, clique no próprio número.
    }
how-to-open =
    { $press ->
        [tap] Toque na casa para abri-la.
        [hold] Segure a casa para abri-la.
       *[click] Clique na casa para abri-la.
    }
well-done = Muito bem
lesson-done = Fim da lição.
course-done = Você concluiu o curso!
course-done-note = Você já sabe tudo o que um tabuleiro sem chute exige. Os exercícios dão rapidez.
second-chance-done = Dava para provar que essa casa era segura.
mistake-returns = Dava para provar que essa casa era segura. Esta posição volta até você acertar de primeira.
next-lesson = Próxima lição
play-a-game = Jogar
another = Mais um
all-lessons = Ver tópicos
find-safe-cell = Abra uma casa comprovadamente segura.
second-chance = Você perdeu uma partida aqui. Abra uma casa comprovadamente segura.

analysis = Análise
ask-mine-total = Quantas minas este tabuleiro tem ao todo, contando as marcadas? As probabilidades exigem isso; uma dica, talvez não.
analysis-how = Escolha uma casa para ver a dica mais próxima. As minas são desconhecidas, então nada se abre.
numbers-clash = Nenhum tabuleiro é possível: os números com moldura não podem estar todos certos.
total-clash = Nenhum tabuleiro é possível com esse total de minas. Os números permitem no mínimo { $fewest } e no máximo { $most }.
whole-mines = Digite um número inteiro de minas, até 65.025.

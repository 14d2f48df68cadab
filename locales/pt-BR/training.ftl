summary = Resumo
advice-pattern = As travadas custaram { $time }, sobretudo neste padrão: { $pattern }.
advice-searching = As travadas custaram { $time }, sobretudo onde um número mostrava uma casa segura.
advice-guesses = As travadas custaram { $time }, sobretudo onde era preciso chutar. Chute mais cedo.
advice-unused-flags = Marque só para fazer acordes. As bandeiras sem uso custaram { $time } ({ $flags } ao todo).
advice-long-trips = Termine o que está perto antes de sair. Os trajetos longos custaram { $time }.
advice-last-move = Seu ritmo foi constante. A última jogada custou a partida.
advice-none = Jogo constante: nenhum hábito tomou um vigésimo do tempo.
drill-it = Treinar
try-run = Fazer um sprint
steady-play = Jogo constante
habit-stalls = Travadas
habit-unused-flags = Bandeiras sem uso
habit-long-trips = Trajetos longos
pace = Avanço
pace-beside-best = Tracejado: seu recorde, { $time }
par = Ideal
last-games = Suas últimas partidas
saving =
    { $habit ->
        [stalls] Sem travadas, seus { $with } de costume seriam { $without }.
        [unused_flags] Sem as bandeiras que nenhum acorde usa, seus { $with } de costume seriam { $without }.
       *[long_trips] Sem trajetos longos, seus { $with } de costume seriam { $without }.
    }
usual-loss = A causa mais comum das suas derrotas ({ $count } de { $losses }): { $cause ->
        [slip] uma mina que um só número mostrava.
        [pattern] uma mina que um padrão mostrava.
        [flag] um acorde com uma bandeira errada.
        [needless] um chute quando havia uma casa segura.
       *[forced] um chute forçado.
    }
pattern-times = O tempo que cada padrão leva. Escolha um para treinar.
down-from = caiu de { $time }
up-from = subiu de { $time }
your-slow-positions = Onde você travou
slow-position = Você travou aqui. Abra uma casa comprovadamente segura.
run = Sprint
new-run = Novo sprint
daily-run = Sprint diário
run-note = Três minutos, cada vez mais difícil
run-rules = Três minutos a partir da primeira jogada. Um erro custa dez segundos.
drill-rules = Um minuto a partir da primeira jogada.
untimed-rules = { $positions } posições, no seu ritmo.
workout-clock = Contra o relógio
without-clock = sem relógio
score = Pontos: { $score }
best-score = Recorde: { $score }
friends-score = Amigo: { $score }
workout-over = { $name }: seus pontos
reaction = Reação: { $time }
time-before = antes: { $time }
see-misses = Erros ({ $misses })
miss-of = Erro { $nth } de { $misses }
next-miss = Próximo

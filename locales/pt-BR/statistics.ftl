### Best times, statistics, and one game's figures.

best-times = Melhores tempos
rank = Pos.
date = Data

statistics = Estatísticas
loading = Carregando…
unranked = Fora do ranking
unranked-note = Partidas de treino e com ajuda não valem recordes.
no-games = Termine uma partida e ela aparece aqui.
games = Partidas
wins = Vitórias
levels = Níveis, com seus melhores tempos
won-of = Venceu { $wins } de { $games }
win-rate = % de vitórias
streak = Sequência
best-streak = Maior sequência
best-time = Melhor tempo
median-time = Tempo mediano
time-trend = Tempo das vitórias, da primeira à última
speed-trend = 3BV/s das vitórias, da primeira à última
spread = Distribuição dos tempos de vitória
trend-in-words = De { $first } em { $from } a { $last } em { $to }.
trend-grouped =
    { $wins ->
        [1] Cada ponto é a mediana de cerca de { $wins } vitória.
       *[other] Cada ponto é a mediana de cerca de { $wins } vitórias.
    }
charts-later = Os gráficos aparecem após duas vitórias.
game-list = Partidas jogadas
latest-games = Últimas partidas
show-more = Mostrar mais
filter = Mostrar
all-games = Todas
no-flag-wins = Vitórias sem bandeiras
losses = Derrotas
order = Ordenar por
no-such-games = Nenhuma partida encontrada.
records = Recordes
no-flag-time = Sem bandeiras
mastery = Maestria
new-record = Novo recorde:
records-note = Maestria é o maior número de vitórias em 100 partidas seguidas. Um tempo conta como sorte se o 3BV do tabuleiro era menor que { $bbbv }.
lucky = Sorte
lucky-board = Sorte: 3BV { $bbbv }
lucky-note = Raros tabuleiros deste nível exigem tão poucos cliques.

result-won = Vitória
result-lost = Derrota
result-abandoned = Abandono
practice = Treino
assisted = Com ajuda
assisted-practice = Treino com ajuda

game-figures = Dados da partida
game-gone = Esta partida não está mais no histórico.
time-note = Da primeira casa aberta à última jogada.
estimated-time = Tempo estimado
estimated-time-short = Tempo est.
this-game = Esta partida
clicks-a-second = Cliques/s
cleared = Concluído
estimated-time-note = Quanto o tabuleiro inteiro teria levado neste ritmo.
bbbv = 3BV
bbbv-note = O mínimo de cliques esquerdos para limpar este tabuleiro.
solved-bbbv-note = Quanto você resolveu do mínimo de cliques esquerdos para limpar este tabuleiro.
speed = 3BV/s
speed-note = Sua velocidade: 3BV resolvido por segundo.
clicks = Cliques
clicks-note = Esquerdos, direitos e acordes, inclusive os inúteis.
efficiency = Eficiência
efficiency-note = 3BV resolvido por clique. Com acordes, pode passar de 100%.
correctness = Precisão
correctness-note = A parcela dos seus cliques que trouxe progresso.
throughput = Rendimento
throughput-note = 3BV resolvido por clique que trouxe progresso.
openings = Aberturas
openings-note = Áreas vazias que se abrem com um clique.
islands = Ilhas
islands-note = Grupos de números que nenhuma abertura revela.
zini = ZiNi
zini-note = O mínimo aproximado de cliques para limpar este tabuleiro com bandeiras e acordes.
no-flags = Sem bandeiras
no-flags-note = Se você jogou sem usar nenhuma bandeira.
grade-note = O passo mais difícil que este tabuleiro exige
yes = Sim
no = Não
not-read-yet = Ainda falta ler as partidas mais antigas.

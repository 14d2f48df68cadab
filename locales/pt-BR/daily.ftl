### The daily board.

daily = Diário
daily-board = Tabuleiro diário
daily-boards = Tabuleiros diários
daily-puzzle = Enigma do dia
daily-note = O mesmo tabuleiro para todos. Termine hoje para manter sua sequência.
streak-waits = Vencer este tabuleiro hoje, em qualquer tentativa, conta para a sua sequência.
daily-invitation = Comece pela casa indicada. Vencer de primeira, sem ajuda, vale uma estrela.
new-day = Um novo dia começou, então este é o tabuleiro de hoje.
today = Hoje
todays-board = Tabuleiro de hoje
play = Jogar
go-on = Continuar
see-result = Resultado
practise-again = Treinar
solve = Resolver
solve-again = De novo
your-month = Seu mês
cleared-in = Vencido em { $time }
daily-lost = Explodiu após { $time }
daily-unfinished = Inacabado
daily-unplayed = Ainda não jogado
with-help = com ajuda
played-later = jogado outro dia
cleared-on-retry = vencido depois
day-streak =
    { $days ->
        [1] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
daily-streak = Sequência
daily-best-streak = Maior sequência
start-a-streak = Inicie uma sequência
stars = Estrelas
trophy-bronze = Bronze
trophy-silver = Prata
trophy-gold = Ouro
stars-to-trophy =
    { $stars ->
        [one] { $trophy }: falta { $stars } estrela
       *[other] { $trophy }: faltam { $stars } estrelas
    }
by-weekday = Seus tempos por dia da semana
first-tries = Primeiras tentativas
streak-note = Vencer um tabuleiro no próprio dia, em qualquer tentativa, aumenta sua sequência. Uma falta por semana é perdoada. Vencer de primeira, sem ajuda, vale uma estrela.
daily-shared = Campo Minado diário { $date }
share-result = Compartilhar
previous-month = Mês anterior
next-month = Próximo mês

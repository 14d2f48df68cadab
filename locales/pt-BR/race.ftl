### Racing a friend’s ghost, or one’s own.

race = Corrida
racer-you = Você
racer-friend = Amigo
racer-best = Seu recorde
to-beat = Supere { $time }
ahead-by = { $time } à frente
behind-by = { $time } atrás
neck-and-neck = Lado a lado
race-cleared = Concluído
you-won-by = Você venceu por { $time }
friend-won-by = Seu amigo venceu por { $time }
dead-heat = Empate
friend-wins = Seu amigo vence, com { $time }.
friend-took = Seu amigo levou { $time }.
own-link = Este link é seu, então o tabuleiro vale como treino. Envie-o a um amigo para disputar.
rematch = Revanche
rematch-note = Um tabuleiro novo. Termine-o e compartilhe com seu amigo.
replay-both = Rever os dois
send-it-back = Responder
sent-back = Campo Minado: fiz em { $own }, e você em { $rival }.
race-best = Contra seu recorde
race-best-note = Um fantasma segue o ritmo do seu melhor tempo. O tabuleiro é novo, e a partida vale.

### Racing a friend’s ghost, or one’s own.

race = Carrera
racer-you = Tú
racer-friend = Rival
racer-best = Tu récord
to-beat = A superar: { $time }
ahead-by = { $time } de ventaja
behind-by = { $time } de retraso
neck-and-neck = A la par
race-cleared = Despejado
you-won-by = Ganaste por { $time }
friend-won-by = Tu rival ganó por { $time }
dead-heat = Empate
friend-wins = Gana tu rival, con { $time }.
friend-took = Tu rival tardó { $time }.
own-link = Este enlace es tuyo, así que el tablero cuenta como práctica. Envíaselo a alguien para competir.
rematch = Revancha
rematch-note = Un tablero nuevo. Despéjalo y compártelo con tu rival.
replay-both = Ver ambas
send-it-back = Devolver reto
sent-back = Buscaminas: yo tardé { $own } y tú, { $rival }.
race-best = Contra tu récord
race-best-note = Un fantasma va al ritmo de tu mejor tiempo. El tablero es nuevo y la partida cuenta.

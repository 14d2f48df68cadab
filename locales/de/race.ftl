### Racing a friend’s ghost, or one’s own.

race = Rennen
racer-you = Du
racer-friend = Freund
racer-best = Bestzeit
to-beat = Zielzeit: { $time }
ahead-by = { $time } vorn
behind-by = { $time } zurück
neck-and-neck = Kopf an Kopf
race-cleared = Gelöst
you-won-by = Du warst { $time } schneller
friend-won-by = Dein Freund war { $time } schneller
dead-heat = Gleichstand
friend-wins = Dein Freund gewinnt mit { $time }.
friend-took = Dein Freund brauchte { $time }.
own-link = Das ist dein eigener Link, daher zählt das Spielfeld als Training. Schick ihn für ein Rennen an einen Freund.
rematch = Revanche
rematch-note = Ein neues Spielfeld. Löse es und teile es dann mit deinem Freund.
replay-both = Beide ansehen
send-it-back = Antworten
sent-back = Minesweeper: Ich habe { $own } gebraucht, du { $rival }.
race-best = Gegen die Bestzeit
race-best-note = Ein Geist spielt im Tempo deiner Bestzeit. Das Spielfeld ist neu, und das Spiel zählt.

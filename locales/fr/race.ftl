### Racing a friend’s ghost, or one’s own.

race = Course
racer-you = Vous
racer-friend = Ami
racer-best = Record
to-beat = { $time } à battre
ahead-by = { $time } d’avance
behind-by = { $time } de retard
neck-and-neck = Coude à coude
race-cleared = Grille déminée
you-won-by = Vous gagnez de { $time }
friend-won-by = Votre ami gagne de { $time }
dead-heat = Ex æquo
friend-wins = Votre ami gagne, en { $time }.
friend-cleared = Vous avez déjà joué cette grille. Votre ami a mis { $time }
replay-both = Revoir les deux
send-it-back = Riposter
sent-back = Démineur : { $own } pour moi, { $rival } pour vous. À votre tour.
race-best = Défier votre record
race-best-note = Un fantôme avance au rythme de votre meilleur temps. La grille est nouvelle, et la partie compte.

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
friend-took = Votre ami a mis { $time }.
own-link = Ce lien est le vôtre, donc la grille est un entraînement. Envoyez-le à un ami pour faire la course.
rematch = Revanche
rematch-note = Une nouvelle grille. Terminez-la, puis partagez-la avec votre ami.
replay-both = Revoir les deux
send-it-back = Riposter
sent-back = Démineur : { $own } pour moi, { $rival } pour vous.
race-best = Défier votre record
race-best-note = Un fantôme avance au rythme de votre meilleur temps. La grille est nouvelle, et la partie compte.

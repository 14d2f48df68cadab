### The coach's panel. What the coach itself says is in coach.ftl.

coach-panel = Coach
hint = Indice
close-hint = Fermer l’indice
why = Pourquoi ?
play-it = Jouer
hint-done = Terminer
previous-step = Étape précédente
next-step = Étape suivante
odds = Probabilités
odds-note = Sur chaque case fermée. La partie compte alors comme assistée.
hide-odds = Masquer les probas
odds-exact = Chaque case affiche son risque exact de mine, en pourcentage.
odds-estimated = Ces probabilités sont estimées : la position est trop complexe à calculer.
odds-are-estimates = Probas estimées
coach-failed = Le coach n’a pas pu répondre : le solveur ne s’est pas chargé ou s’est arrêté deux fois.
ruling-failed = Ce coup n’a pas été joué : le solveur ne s’est pas chargé ou s’est arrêté deux fois.
guess-refused = Ce pari n’a pas été joué : la position est trop complexe pour le rendre sûr. Essayez une autre case.

review = Bilan
back-to-game = Retour au jeu
undo = Annuler
retry = Refaire
play-on = Continuer
judging = Examen…
move-of = Coup { $move } sur { $moves } : { $verdict }
after-pause = { $title }, après { $seconds } s
wasted-note = Ce clic n’apporte rien d’utile.
tally =
    { $proved } { $proved ->
        [one] coup prouvé
       *[other] coups prouvés
    }, { $needless } { $needless ->
        [one] pari inutile
       *[other] paris inutiles
    }, { $forced } { $forced ->
        [one] pari forcé
       *[other] paris forcés
    }, { $mistakes } { $mistakes ->
        [one] erreur
       *[other] erreurs
    } et { $wasted } { $wasted ->
        [one] clic superflu
       *[other] clics superflus
    }.
tally-unjudged =
    { $moves ->
        [one] { $moves } coup était trop complexe à juger.
       *[other] { $moves } coups étaient trop complexes à juger.
    }
timeline = Chronologie
previous-key-moment = Moment clé précédent
next-key-moment = Moment clé suivant
previous-move = Coup précédent
next-move = Coup suivant
play-replay = Lancer le replay
pause-replay = Mettre le replay en pause
replay-speed = Vitesse : { $speed }

watch-par = Voir le par
back-to-review = Retour au bilan
par-alone = Par : { $par }
par-click = Par : clic { $click } sur { $clicks }
par-note = Le par est le plus petit nombre de clics trouvé en connaissant les mines.
par-extra-clicks = Le par connaît les mines. Les cadres montrent où cette partie a coûté des clics en plus.
clicks-against-par = { $clicks ->
        [one] { $clicks } clic
       *[other] { $clicks } clics
    } (par : { $par })

verdict-first-move = premier coup
verdict-proved = prouvé
verdict-needless-guess = pari inutile
verdict-forced-guess = pari forcé
verdict-guessed-flag = drapeau non prouvé
verdict-mistake = erreur
verdict-wasted = clic superflu
verdict-unjudged = trop complexe à juger
verdict-failed = non jugé

learn = Apprendre
lessons = Leçons d’une minute
lessons-done =
    { $done ->
        [one] { $done } leçon finie sur { $all }
       *[other] { $done } leçons finies sur { $all }
    }
next-topic = À suivre : { $topic }
drills = Exercices d’une minute
finished = Fini
solved =
    { $count ->
        [one] { $count } réussite
       *[other] { $count } réussites
    }
topic-numbers = Chiffres
topic-flags = Drapeaux
topic-chords = Chords
topic-holes = Trous
topic-whole-board = Grille entière
topic-reduction = Réduction
topic-chains = Chaînes
topic-counting = Comptage
lesson-chords = Plusieurs cases à la fois
lesson-one-one = Deux 1, une mine
lesson-one-two = Un 2 à côté d’un 1
lesson-one-two-one = Un 2 entre deux 1
lesson-one-two-two-one = Deux 2 entre deux 1
lesson-reduction = Moins les drapeaux
lesson-holes = Par une brèche
lesson-chains = Et si… ?
lesson-counting = Compter ce qui reste
your-mistakes = Vos erreurs
mistakes-waiting =
    { $count ->
        [one] { $count } position à corriger
       *[other] { $count } positions à corriger
    }
no-mistakes = Quand vous perdez une partie que la logique pouvait sauver, sa position revient ici jusqu’à ce que vous la résolviez.
nothing-to-practise = Cette partie n’est plus dans l’historique, ou n’avait aucune case sûre : elle est retirée de la liste.
not-that-one = Pas celle-ci. Réessayez
show-teaching = La leçon
only-flags = Dans cette leçon, posez seulement des drapeaux. Trouvez toutes les mines.
only-chords = Dans cette leçon, seul un chiffre qui a ses drapeaux ouvre des cases. { how-to-chord }
how-to-chord =
    { $press ->
        [tap] Pour faire un chord, appuyez sur le chiffre lui-même.
       *[click] Pour faire un chord, cliquez sur le chiffre lui-même.
    }
how-to-open =
    { $press ->
        [tap] Appuyez sur la case pour l’ouvrir.
        [hold] Appuyez longuement sur la case pour l’ouvrir.
       *[click] Cliquez sur la case pour l’ouvrir.
    }
well-done = Bravo
lesson-done = La leçon est terminée.
course-done = Vous avez fini le cours !
course-done-note = Vous savez tout ce qu’exige une grille sans hasard. Les exercices vous rendront rapide.
second-chance-done = Cette case était forcément sûre.
mistake-returns = Cette case était forcément sûre. La position reviendra jusqu’à ce que vous la résolviez du premier coup.
next-lesson = Leçon suivante
play-a-game = Jouer
another = Encore
all-lessons = Sommaire
find-safe-cell = Ouvrez une case forcément sûre.
second-chance = Vous avez perdu une partie dans cette position. Ouvrez une case forcément sûre.

analysis = Analyse
ask-mine-total = Combien de mines cette grille compte-t-elle en tout, mines marquées comprises ? Les probabilités l’exigent, un indice pas toujours.
analysis-how = Choisissez une case pour voir l’indice le plus proche. Les mines étant inconnues, rien ne s’ouvre.
numbers-clash = Aucune grille ne convient : les chiffres encadrés ne peuvent pas tous être justes.
total-clash = Aucune grille ne convient à ce total de mines. Les chiffres en admettent au moins { $fewest } et au plus { $most }.
whole-mines = Saisissez un nombre entier de mines, jusqu’à 65 025.

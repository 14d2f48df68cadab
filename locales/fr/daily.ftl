### The daily board.

daily = Quotidien
daily-board = Grille du jour
daily-boards = Grilles du jour
daily-puzzle = Énigme du jour
daily-note = La même grille pour tous. Finissez-la aujourd’hui pour garder votre série.
streak-waits = Déminez cette grille aujourd’hui, quel que soit l’essai : elle comptera pour votre série.
daily-invitation = Partez de la case indiquée. Un sans-faute au premier essai vaut une étoile.
new-day = Un nouveau jour a commencé, voici donc la grille d’aujourd’hui.
today = Aujourd’hui
todays-board = Grille du jour
play = Jouer
go-on = Continuer
see-result = Résultat
practise-again = S’entraîner
solve = Résoudre
solve-again = Refaire
your-month = Votre mois
cleared-in = Déminée en { $time }
daily-lost = Perdue après { $time }
daily-unfinished = Inachevée
daily-unplayed = Pas encore jouée
with-help = avec aide
played-later = jouée plus tard
cleared-on-retry = puis déminée
day-streak =
    { $days ->
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
daily-streak = Série
daily-best-streak = Série record
start-a-streak = Lancez une série
stars = Étoiles
trophy-bronze = Bronze
trophy-silver = Argent
trophy-gold = Or
stars-to-trophy =
    { $stars ->
        [one] { $trophy } : encore { $stars } étoile
       *[other] { $trophy } : encore { $stars } étoiles
    }
by-weekday = Vos temps par jour de la semaine
first-tries = Premiers essais
streak-note = Déminer une grille le jour même prolonge votre série, quel que soit l’essai. Un jour manqué par semaine est toléré. Réussir au premier essai et sans aide vaut une étoile.
daily-shared = Démineur du jour, { $date }
share-result = Partager
previous-month = Mois précédent
next-month = Mois suivant

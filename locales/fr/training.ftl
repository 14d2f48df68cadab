summary = Résumé
advice-pattern = Les blocages ont coûté { $time }, surtout sur ce motif : { $pattern }.
advice-searching = Les blocages ont coûté { $time }, surtout là où un seul chiffre suffisait.
advice-guesses = Les blocages ont coûté { $time }, surtout là où il fallait parier. Pariez plus tôt.
advice-unused-flags = Ne marquez que pour un chord. Les drapeaux inutilisés ont coûté { $time } ({ $flags } en tout).
advice-long-trips = Finissez ce qui est proche avant de partir. Les longs trajets ont coûté { $time }.
advice-last-move = Votre rythme était régulier. C’est le dernier coup qui vous a coûté la partie.
advice-none = Jeu régulier : aucune habitude n’a pris un vingtième du temps.
drill-it = S’exercer
try-run = Faire un sprint
steady-play = Jeu régulier
habit-stalls = Blocages
habit-unused-flags = Drapeaux inutilisés
habit-long-trips = Longs trajets
pace = Progression
pace-beside-best = En pointillé : votre record, { $time }
par = Par
last-games = Vos dernières parties
saving =
    { $habit ->
        [stalls] Sans blocages, vos { $with } habituelles deviendraient { $without }.
        [unused_flags] Sans drapeaux inutilisés, vos { $with } habituelles deviendraient { $without }.
       *[long_trips] Sans longs trajets, vos { $with } habituelles deviendraient { $without }.
    }
usual-loss = La cause la plus fréquente de vos défaites ({ $count } sur { $losses }) : { $cause ->
        [slip] une mine qu’un seul chiffre montrait.
        [pattern] une mine qu’un motif montrait.
        [flag] un chord sur un mauvais drapeau.
        [needless] un pari alors qu’une case était sûre.
       *[forced] un pari forcé.
    }
pattern-times = Le temps que vous prend chaque motif. Choisissez-en un pour vous exercer.
down-from = en baisse, contre { $time }
up-from = en hausse, contre { $time }
your-slow-positions = Vos blocages
slow-position = Vous avez bloqué ici. Ouvrez une case forcément sûre.
run = Sprint
new-run = Autre sprint
daily-run = Sprint du jour
run-note = Trois minutes, de plus en plus dur
run-rules = Trois minutes dès le premier coup. Une erreur coûte dix secondes.
drill-rules = Une minute dès le premier coup.
untimed-rules = { $positions } positions, à votre rythme.
workout-clock = Contre la montre
without-clock = sans chrono
score = Score : { $score }
best-score = Record : { $score }
friends-score = Ami : { $score }
workout-over = { $name } : votre score
reaction = Réaction : { $time }
time-before = avant : { $time }
see-misses = Erreurs ({ $misses })
miss-of = Erreur { $nth } sur { $misses }
next-miss = Suivante

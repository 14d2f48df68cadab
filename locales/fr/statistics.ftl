### Best times, statistics, and one game's figures.

best-times = Meilleurs temps
rank = Rang
date = Date

statistics = Statistiques
loading = Chargement…
unranked = Parties non classées
unranked-note = Les parties d’entraînement et assistées n’établissent pas de record.
no-games = Terminez une partie pour la voir ici.
games = Parties
wins = Victoires
levels = Niveaux et meilleurs temps
won-of =
    { $wins ->
        [one] { $wins } gagnée sur { $games }
       *[other] { $wins } gagnées sur { $games }
    }
win-rate = Réussite
streak = Série
best-streak = Série record
best-time = Record
median-time = Temps médian
time-trend = Temps au fil des victoires
speed-trend = 3BV/s au fil des victoires
spread = Répartition des temps de victoire
trend-in-words = De { $first } le { $from } à { $last } le { $to }.
trend-grouped =
    { $wins ->
        [one] Chaque point est la médiane d’environ { $wins } victoire.
       *[other] Chaque point est la médiane d’environ { $wins } victoires.
    }
charts-later = Les graphiques apparaissent après deux victoires.
game-list = Parties jouées
latest-games = Parties récentes
show-more = Voir plus
filter = Afficher
all-games = Toutes
no-flag-wins = Gagnées sans drapeau
losses = Défaites
order = Trier par
no-such-games = Aucune partie ne correspond.
records = Records
no-flag-time = Sans drapeau
mastery = Maîtrise
new-record = Nouveau record :
records-note = La maîtrise est le maximum de victoires sur 100 parties d’affilée. Un temps est dit chanceux si le 3BV de la grille était inférieur à { $bbbv }.
lucky = Chance
lucky-board = Chance : 3BV { $bbbv }
lucky-note = Peu de grilles de ce niveau demandent si peu de clics.

result-won = Gagnée
result-lost = Perdue
result-abandoned = Abandonnée
practice = Entraînement
assisted = Assistée
assisted-practice = Entraînement assisté

game-figures = Stats de la partie
game-gone = Cette partie n’est plus dans l’historique.
time-note = De la première case ouverte au dernier coup.
estimated-time = Temps estimé
estimated-time-short = Estimé
this-game = Cette partie
clicks-a-second = Clics/s
cleared = Déminé
estimated-time-note = Le temps qu’aurait pris toute la grille à ce rythme.
bbbv = 3BV
bbbv-note = Le minimum de clics gauches pour déminer cette grille.
solved-bbbv-note = La part accomplie du minimum de clics gauches pour déminer cette grille.
speed = 3BV/s
speed-note = Votre vitesse : les 3BV résolus par seconde.
clicks = Clics
clicks-note = Clics gauches, droits et chords, même superflus.
efficiency = Efficacité
efficiency-note = Les 3BV résolus par clic. Les chords permettent de dépasser 100 %.
correctness = Justesse
correctness-note = La part de vos clics qui ont fait avancer la partie.
throughput = Rendement
throughput-note = Les 3BV résolus par clic ayant fait avancer la partie.
openings = Ouvertures
openings-note = Zones vides qui s’ouvrent en un clic.
islands = Îles
islands-note = Groupes de chiffres qu’aucune ouverture ne révèle.
zini = ZiNi
zini-note = Le minimum approximatif de clics pour déminer cette grille avec drapeaux et chords.
no-flags = Sans drapeau
no-flags-note = Indique si vous avez joué sans aucun drapeau.
grade-note = L’étape la plus dure qu’exige cette grille
yes = Oui
no = Non
not-read-yet = Des parties plus anciennes restent à charger.

### The game screen.

app-title = Démineur
mines-left = Mines
time = Temps
new-game = Nouvelle partie
change-level = { $level } : changer de niveau
level-short = Niveau
dig = Creuser
flag = Marquer
flag-mode = Mode drapeau
mute = Muet
menu = Menu
close = Fermer
back = Retour
cancel = Annuler
zoom-in = Zoom avant
zoom-out = Zoom arrière
zoom-fit = Ajuster à l’écran
pan-up = Voir plus haut
pan-right = Voir plus à droite
pan-down = Voir plus bas
pan-left = Voir plus à gauche
pause = Pause
paused = En pause
resume = Reprendre
install = Installer l’appli
face = Recommencer
files-short = Fichiers
help-short = Aide

won = Gagné !
lost = C’était une mine
new-best = Record !
new-best-by = Record battu de { $time }
best-time-place = Votre { $place }e temps
place-short = Nº { $place }
off-best = À { $time } du record
quicker-than-usual = { $time } de moins que d’habitude
slower-than-usual = { $time } de plus que d’habitude
usual-time = Votre temps habituel
play-again = Rejouer
share-win = Partager
try-level = Essayer { $level }
wins-in-a-row =
    { $wins ->
        [one] { $wins } victoire de suite
       *[other] { $wins } victoires de suite
    }
same-for-everyone = La même pour tous aujourd’hui
mistake-waits = Corriger une position perdue
finish-puzzle = Finir votre énigme
lost-provable = Cette mine était déductible
lost-misled = Chord faussé par un drapeau
lost-needless = Ce pari était inutile
lost-forced = Pari forcé : { $risk } % (au mieux { $least } %)
lost-unlucky = Pari forcé : { $risk } %, le plus sûr
show-me = Voir
learn-this = Apprendre
mistake-kept = Cette position vous attend dans Apprendre.

seconds = { $seconds } s
milliseconds = { $ms } ms

no-flags-left = Aucun drapeau restant. Retirez-en un d’abord.
first-cell-is-safe = La première case est sûre : lancez-vous.
nothing-open = Rien n’est encore ouvert : toute case est un pari.
start-here = Cette grille commence à la case indiquée.
game-shelved = Une partie est inachevée.
take-back = Reprendre
update-ready = Une nouvelle version est prête.
update = Mettre à jour
outdated = L’appli a été mise à jour. Rechargez la page pour continuer ; votre partie est enregistrée.
worker-restarted = Le solveur s’est arrêté et a été relancé.

take-back-last = Reprendre la partie inachevée
shelf = Parties inachevées
shelf-note = Choisissez celle à reprendre. La partie en cours vous attendra ici.
shelf-empty = Aucune partie en attente.
shelf-cleared = Déminée à { $share }
shelf-given-up = Défaite, sauf si vous la reprenez

strip-proved = Tous les coups prouvés
strip-cells-proved = Toutes les cases ouvertes prouvées
strip-unjudged = Des coups trop complexes à juger
strip-undone =
    { $mines ->
        [one] { $mines } coup fatal annulé
       *[other] { $mines } coups fatals annulés
    }
strip-one-click = Déminée en un clic
strip-needless =
    { $guesses ->
        [one] { $guesses } pari inutile
       *[other] { $guesses } paris inutiles
    }
strip-forced =
    { $guesses ->
        [one] { $guesses } pari forcé
       *[other] { $guesses } paris forcés
    }

flag-tip = Une mine ? { how-to-flag }
how-to-flag =
    { $press ->
        [hold] Appui long sur sa case pour poser un drapeau.
        [tap] Appuyez sur sa case pour poser un drapeau.
       *[right-click] Clic droit sur sa case, ou touche F, pour poser un drapeau.
    }
got-it = Compris

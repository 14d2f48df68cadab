### How to play.

help = Comment jouer
help-goal = Ouvrez toutes les cases sans mine. La première est toujours sûre.
help-numbers = Un chiffre compte les mines des huit cases qui l’entourent.
help-flags = Marquez d’un drapeau les mines trouvées. Un chiffre qui a tous ses drapeaux peut ouvrir ses autres cases voisines d’un coup : c’est un chord.
help-no-guess = Sur une grille sans hasard, il y a toujours une case sûre à déduire.
help-by-ear = Avec un lecteur d’écran, activez un chiffre pour entendre ses cases, les marquer ou les ouvrir. Les outils se trouvent après la grille.
help-touch = Tactile
help-mouse = Souris
help-keyboard = Clavier

help-do-open = Ouvrir une case
help-do-flag = Poser ou retirer un drapeau
help-do-chord = Chord
help-do-open-or-chord = Ouvrir ou faire un chord
help-do-swap = Inverser appui et appui long
help-do-pan = Déplacer la grille
help-do-zoom = Zoomer
help-do-step = Se déplacer
help-do-row-ends = Début et fin de ligne
help-do-corners = Première et dernière case
help-do-read-neighbours = Énoncer les cases voisines
survey-next-number = Prochain chiffre inachevé
survey-row = Lire cette ligne
survey-counters = Temps et mines restantes
help-do-undo = Annuler un coup perdant ou une étape d’énigme
help-do-pencil = Dans une énigme : crayon et gomme
help-do-again = Rejouer, en fin de partie
help-do-classic-level = Débutant, Intermédiaire, Expert

help-by-tap = Appui
help-by-hold = Appui long
help-by-tap-number = Appui sur un chiffre
help-by-hold-number = Appui long sur un chiffre
help-by-switch = Bouton Creuser/Marquer
help-by-drag = Glisser
help-by-pinch = Pincer
help-by-click = Clic
help-by-dig-and-click = Passez à Creuser, puis cliquez
help-by-right-click = Clic droit ou Ctrl + clic
help-by-click-number = Clic sur un chiffre, ou les deux boutons
help-by-both-buttons = Les deux boutons, ou celui du milieu
help-by-wheel = Molette ou pavé tactile
help-by-ctrl-wheel = Ctrl + molette

key-home = Début
key-end = Fin
key-ctrl = Ctrl
key-enter = Entrée
key-space = Espace

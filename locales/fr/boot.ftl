### What the page says when the app cannot run.
### The build copies these into the page, so they take no variables and stay on one line.
###
### The French is model-translated.
###
### board = grille
### cell = case (covered = fermée, open = ouverte, safe = sûre)
### number = chiffre
### flag = drapeau (to flag = marquer)
### chord = chord (masculine)
### opening = ouverture
### guess = pari (free = sans risque)
### no-guess = sans hasard
### fair play = mode équitable
### best guess = meilleur pari
### safest cell = case la plus sûre
### ringed, striped, framed, ticked = cerclé, hachuré, encadré, coché
### hint = indice
### clue = contrainte
### odds = probabilités (chance of a mine = risque de mine)
### puzzle = énigme (tier = palier)
### lesson = leçon
### drill = exercice
### practice = entraînement
### review = bilan
### replay = replay
### analysis = analyse
### streak = série
### backup = sauvegarde
### you = vous

language-name = Français
boot-no-script = Le Démineur a besoin de JavaScript. Activez-le pour cette page, puis rechargez-la.
boot-no-wasm = Le Démineur a besoin de WebAssembly, absent ou désactivé dans ce navigateur.
boot-not-loaded = Impossible de charger le Démineur. Vérifiez la connexion, puis rechargez la page.
boot-slow = Le Démineur met du temps à se charger. Patientez, ou vérifiez la connexion et rechargez la page.
boot-crashed = Une erreur a arrêté le jeu. Les données enregistrées sont intactes.
boot-reload = Recharger

any-board = Bloqué dans un autre jeu ?
any-board-note = Une capture d’écran suffit pour trouver une case sûre
any-board-about = Apportez une capture d’écran de n’importe quel démineur. Vous verrez une case sûre, et pourquoi elle l’est.
choose-picture = Choisir une capture
paste-picture = Coller
last-board = Revenir à votre dernière grille
picture-stays = L’image est lue sur cet appareil. Elle n’est ni envoyée ni conservée.
by-hand = Ou saisissez-la à la main
by-hand-note = Vous pourrez changer la taille ensuite. Une partie de la grille peut suffire.
picture-too-large = Cette image dépasse 40 mégapixels. Recadrez-la ou faites une capture d’écran.
picture-damaged = Cette image n’a pas pu être ouverte. Essayez un PNG ou un JPEG.
picture-no-board = Aucune grille n’a été trouvée dans cette image. Il faut des cases carrées et quelques chiffres visibles.
picture-unclear = Les cases de cette image sont illisibles. Une capture nette se lit mieux qu’une photo.
reader-failed = Le module qui lit les images ne s’est pas chargé ou s’est arrêté. La première fois, il lui faut une connexion.
mark-corners = Marquer les coins
mark-corners-how = Faites glisser les coins du cadre sur ceux de la grille.
read-marked = Lire cette partie
is-this-your-board = Est-ce votre grille ?
enter-board = Saisissez votre grille
check-how = Choisissez une case pour la modifier.
check-cut = Choisissez une case pour la modifier. La grille continue au-delà d’un côté en pointillé.
cells-in-doubt = { $cells ->
    [one] { $cells } case est incertaine.
   *[other] { $cells } cases sont incertaines.
}
what-is-cell = Que montre cette case ?
what-is-symbol = Que signifie « { $symbol } » ?
what-was-found = Qu’avez-vous trouvé ici ?
also-alike = { $cells ->
    [one] Aussi { $cells } case semblable
   *[other] Aussi les { $cells } cases semblables
}
close-keypad = Fermer le pavé
thats-right = C’est exact
check-doubts = Vérifier
show-safe-cell = Voir une case sûre
your-picture = Image
mines-in-all = Mines en tout
mines-unflagged = Mines restantes
if-known = facultatif
size-and-sides = Taille et côtés
cut-sides = Côtés coupés
cut-sides-note = Si ce n’est qu’une partie de la grille, indiquez où elle continue. Rien ne sera déduit de ce bord.
side-top = Haut
side-right = Droite
side-bottom = Bas
side-left = Gauche
safe-to-open = { $cells ->
    [one] La case cochée est sûre. Ouvrez-la dans votre jeu, puis choisissez-la ici pour saisir son chiffre.
   *[other] Les cases cochées sont sûres. Ouvrez-les dans votre jeu, puis choisissez-en une ici pour saisir son chiffre.
}
enter-found = Continuer
wrong-flags = { $flags ->
    [one] Le drapeau encadré est faux. Un indice dit pourquoi.
   *[other] Les { $flags } drapeaux encadrés sont faux. Un indice dit pourquoi.
}
analysis-of-part = Choisissez une case pour voir l’indice le plus proche. Les probabilités exigent la grille entière.
edit-board = Modifier
share-position = Partager la position

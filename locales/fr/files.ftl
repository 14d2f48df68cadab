### Why a file or a pasted text was not opened.

file-is-backup = C’est une sauvegarde. Importez-la depuis « { backup } », dans « { files } ».
file-too-large = Le contenu dépasse { $megabytes } Mo.
file-too-long = Le texte est trop long pour une grille ou une position. Les limites sont de { $lines } lignes et de { $megabytes } Mo.
file-empty = Le contenu est vide.
file-foreign = Ce n’est ni un replay, ni une grille, ni une position dans un format connu.
file-cut = Le contenu est tronqué.
file-version = L’appli ne connaît pas la version { $version } de ce format.
file-mines = Les mines ne correspondent pas à la grille.
file-event = Un des événements de souris est endommagé.
file-line = La ligne { $line } est endommagée.
file-rule = La partie a été jouée avec la règle « { $rule } », impossible à reproduire ici.
file-recursion = La partie a été jouée avec des chords ou des drapeaux récursifs, impossibles à reproduire ici.
file-changing-board = La grille change en cours de partie, ce qui est impossible à reproduire ici.
file-no-layout = Cet identifiant de partie ne contient pas de mines. Copiez-le après le premier clic.
file-no-cells = La grille n’a aucune case.
file-side-too-long = Une grille a au plus { $most } cases de côté.
file-no-safe-cell = La grille n’a aucune case sûre.
file-symbol = La ligne { $line } contient « { $symbol } », qui ne désigne aucun type de case.
file-ragged-row =
    { $found ->
        [one] La rangée { $row } a { $found } case, mais la première en a { $expected }.
       *[other] La rangée { $row } a { $found } cases, mais la première en a { $expected }.
    }
file-ragged-line =
    { $found ->
        [one] La ligne { $line } a { $found } case, mais la première rangée en a { $expected }.
       *[other] La ligne { $line } a { $found } cases, mais la première rangée en a { $expected }.
    }
file-gaps = La ligne { $line } n’a d’espaces qu’entre certaines cases. Écrivez 0 pour une case vide.
file-interrupted = La ligne { $line } n’est pas une rangée de cases, mais se trouve entre deux rangées.
file-wrong-size = L’en-tête indique { $stated }, mais les rangées donnent { $found }.
file-first-cell-outside = La première case indiquée par l’en-tête est hors de la grille. Les cases se comptent à partir de 0,0.
file-two-mine-totals = Deux totaux de mines sont indiqués : { $one } et { $other }.
file-wrong-total = L’en-tête indique un total de mines de { $stated }, mais les rangées en contiennent { $found }.
file-wrong-number = Le chiffre de la case { $cell }, ligne { $line }, ne correspond pas aux mines voisines.
file-several = Une deuxième grille semble commencer à la ligne { $line }. Donnez-en une à la fois, sans ligne vide au milieu.
file-unclear-line = Impossible de savoir si la ligne { $line } est une rangée de cases. N’y laissez que les cases, ou supprimez-la.
file-puzzle-rule = C’est une énigme avec sa propre règle, ce qu’une position ne peut pas avoir.
file-unclear-symbol = Le sens de « { $symbol } » est ambigu. Écrivez « * » et « . » pour une grille, ou 0 à 8, « F » et « . » pour une position.
file-board-or-position = Il peut s’agir d’une grille ou d’une position. Ajoutez le total de mines, par exemple « mines: 10 ».
file-evfs = C’est un fichier EVFS de plusieurs parties. Enregistrez-en une en EVF.
file-unknown-shape = La forme doit être square, hex, torus ou knight.
file-small-torus = Un tore a au moins { $least } cases de côté.
file-squares-only = EVF, RAWVF et MBF n’acceptent que les grilles de carrés : cette partie ne peut pas y être enregistrée. Ses liens et son texte conservent la forme.

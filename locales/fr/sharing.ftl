### Links and files. Why a file was refused is in files.ftl.

share = Partager et exporter
shows-mines = Ces options révèlent les mines : la partie compte alors comme assistée.
challenge = Défi
challenge-link = Défier un ami
challenge-note = Un lien vers cette grille, avec la même case de départ.
challenge-time-note = Un lien vers cette grille, avec { $time } à battre.
replay-link = Partager le replay
replay-link-note = Un lien qui contient tous les coups.
replay-file = Enregistrer le replay
board-file = Enregistrer la grille
as-text = Texte
no-rankings = D’autres logiciels peuvent ouvrir ces fichiers. Les classements n’acceptent que leurs logiciels homologués.
file-handed-over = Le fichier a été transmis au navigateur. Vérifiez qu’il est bien enregistré.
file-ready = Le fichier est prêt.
save-file = Enregistrer le fichier
copied = Copié. Collez-le où vous voulez.
copy-by-hand = Le navigateur a refusé la copie. Copiez ceci à la main :
too-long-for-link = Cette partie est trop longue pour un lien. Enregistrez-la dans un fichier.

challenge-invitation = Partez de la case indiquée et tentez de battre { $time }.
board-seen-before = Vous avez déjà vu cette grille : c’est un entraînement.

bad-link = Impossible d’ouvrir ce lien. { $reason }
bad-pace = La grille est intacte, mais le fantôme du lien est illisible. { $reason }
link-unknown = Le lien ne désigne aucune partie.
link-two-games = Le lien désigne plusieurs parties.
link-mode = Le mode doit être no-guess, fair ou random.
link-first-cell = « first » ne peut valoir que « safe », sur une grille aléatoire.
link-level = Un niveau indique largeur, hauteur et mines, comme 30x16x99.
link-date = Les grilles du jour commencent en 2026, et une date s’écrit sous la forme 2026-12-25.
link-not-yet = Ce jour n’est encore arrivé nulle part.
link-cut = Le lien est tronqué. Demandez-le en entier.
link-altered = Le lien a été modifié en route. Redemandez-le.
link-newer = Le lien vient d’une version plus récente de l’appli. Mettez-la d’abord à jour.
link-too-long = Le lien est trop long pour venir de cette appli.
link-no-such-puzzle = Cette énigme n’existe pas. Il faut un chapitre et un numéro, comme 2-7.
link-unsolvable = La logique ne suffit pas à résoudre cette énigme.
link-seed = La graine d’un sprint est un nombre entier, comme run=12345.
layout-empty = La grille n’a aucune case.
layout-too-large = Une grille a au plus { $max } cases de côté.
layout-symbol = La rangée { $row } contient « { $symbol } », alors que seuls * et . sont permis.
layout-ragged =
    { $found ->
        [one] La rangée { $row } a { $found } case, mais la première en a { $expected }.
       *[other] La rangée { $row } a { $found } cases, mais la première en a { $expected }.
    }
layout-no-safe-cell = La grille n’a aucune case sûre.

open-file = Ouvrir ou coller
choose-file = Choisir un fichier
file-kinds = Replays en AVF, EVF, RMV, MVF ou RAWVF, et grilles en MBF ou en texte. Vous pouvez aussi déposer un fichier sur la page.
paste-here = Ou collez un lien, un identifiant de partie, une grille ou une position
open-pasted = Ouvrir
not-opened = Ouverture impossible. { $reason }
unreadable-file = Le fichier n’a pas pu être lu.
worker-for-files-failed = Le module qui gère les fichiers ne s’est pas chargé ou s’est arrêté. Réessayez.

### Backups, and faults in storage.

backup = Sauvegarde et données
your-data = Vos données
files = Fichiers et sauvegardes
backup-note = Vos données ne sont que sur cet appareil. Une sauvegarde les met à l’abri et permet de les transférer ailleurs.
separate-storage = Sur iPhone ou iPad, l’appli installée ne partage pas les données de Safari : exportez une sauvegarde dans Safari, puis importez-la dans l’appli.
export = Exporter une sauvegarde
export-note = Réglages, meilleurs temps, leçons et parties, en un seul fichier.
import = Importer une sauvegarde
import-note = S’ajoute aux données actuelles. { $megabytes } Mo au plus.
export-csv = Exporter les parties en CSV
export-csv-note = Une ligne par partie, pour un tableur.
protect = Protéger mes données
protect-note = Demande au navigateur de ne pas les effacer si la place manque.
erase = Tout effacer
erase-note = Réglages, meilleurs temps, leçons, historique et partie en cours.
erase-question = Effacer de cet appareil vos réglages, vos meilleurs temps et toutes vos parties ? C’est irréversible.
erase-confirm = Effacer

working = En cours…
exported =
    { $games } { $games ->
        [one] partie exportée
       *[other] parties exportées
    }. Vérifiez que le navigateur a bien enregistré le fichier.
exported-no-history = Export effectué, mais sans l’historique, que ce navigateur n’a pas pu ouvrir.
imported =
    { $new } { $new ->
        [one] nouvelle partie importée
       *[other] nouvelles parties importées
    } ; { $known } déjà { $known ->
        [one] présente
       *[other] présentes
    }.
imported-others = Nouveau sur cet appareil : { $list }.
count-best-times =
    { $count ->
        [one] { $count } meilleur temps
       *[other] { $count } meilleurs temps
    }
count-dailies =
    { $count ->
        [one] { $count } résultat du jour
       *[other] { $count } résultats du jour
    }
count-puzzles =
    { $count ->
        [one] { $count } énigme
       *[other] { $count } énigmes
    }
count-lessons =
    { $count ->
        [one] { $count } leçon
       *[other] { $count } leçons
    }
count-drills =
    { $count ->
        [one] { $count } exercice
       *[other] { $count } exercices
    }
count-runs =
    { $count ->
        [one] { $count } sprint
       *[other] { $count } sprints
    }
count-mistakes =
    { $count ->
        [one] { $count } erreur à revoir
       *[other] { $count } erreurs à revoir
    }
count-settings =
    { $count ->
        [one] { $count } réglage
       *[other] { $count } réglages
    }
import-interrupted = Un import était inachevé à l’ouverture de cette page. Réimportez le fichier pour obtenir le reste ; il n’y aura pas de doublons.
protected = Le navigateur a accepté de conserver vos données.
not-protected = Le navigateur a refusé. Installer l’appli peut le faire changer d’avis ; d’ici là, gardez une sauvegarde.
erased = Tout a été effacé.

not-imported = Rien n’a été importé. { $reason }
backup-too-large = Le fichier dépasse { $megabytes } Mo.
backup-foreign = Le fichier n’est pas une sauvegarde de cette appli.
backup-cut = Le fichier est tronqué.
backup-broken = Le fichier est endommagé à la ligne { $line }.
backup-newer = Le fichier vient d’une version plus récente de l’appli. Mettez-la d’abord à jour.
backup-bad-settings = Les réglages du fichier sont endommagés.
backup-bad-progress = Dans le fichier, la progression de l’apprentissage est endommagée.
backup-bad-dailies = Dans le fichier, les résultats des grilles du jour sont endommagés.
backup-bad-puzzles = Les énigmes du fichier sont endommagées.
backup-bad-best-time = Le meilleur temps nº { $nth } du fichier est endommagé.
backup-bad-game = La partie nº { $nth } du fichier est endommagée.
cause-full = L’espace de stockage est insuffisant.
cause-blocked = Ce navigateur bloque le stockage.

storage-blocked = Ce navigateur bloque une partie du stockage. Vos parties sont conservées, mais pas vos réglages.
storage-full = Une partie du stockage est pleine. Vos parties restent conservées, mais pas les nouveaux réglages.
history-blocked = Ce navigateur bloque l’historique. En attendant, vos parties sont gardées dans un espace plus petit.
history-full = L’historique est plein. En attendant de la place, vos nouvelles parties sont gardées dans un espace plus petit.
history-failed = Le navigateur n’a pas pu lire ou écrire l’historique des parties.
history-vanished = Votre historique a disparu : le navigateur l’a effacé. Une sauvegarde le rétablit.
short-lived-data = Safari efface vos parties après sept jours sans visite. Installez l’appli depuis le menu Partager, ou gardez une sauvegarde.
nothing-kept = { $cause } Vous pouvez jouer, mais les nouvelles parties, les records et les réglages ne sont pas conservés.
data-damaged = Des données endommagées ont été mises de côté. Le reste est chargé.
data-newer = Certaines données viennent d’une version plus récente de l’appli. Elles restent intactes jusqu’à la mise à jour.
game-set-aside = Votre dernière partie a fait planter l’appli deux fois ; elle a été mise de côté.
safe-mode = L’appli plantait sans cesse : cet onglet fonctionne donc sans vos données. Elles sont intactes, et rien de nouveau n’est conservé.

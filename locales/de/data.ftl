### Backups, and faults in storage.

backup = Backup und Daten
your-data = Deine Daten
files = Dateien und Backups
backup-note = Alles liegt nur auf diesem Gerät. Mit einem Backup sicherst du es und bringst es auf ein anderes Gerät.
separate-storage = Auf iPhone und iPad teilt die installierte App ihre Daten nicht mit Safari: Exportiere ein Backup in Safari und importiere es in der App.
export = Backup exportieren
export-note = Einstellungen, Bestzeiten, Lektionen und alle Spiele in einer Datei.
import = Backup importieren
import-note = Ergänzt die vorhandenen Daten. Bis zu { $megabytes } MB.
export-csv = Spiele als CSV exportieren
export-csv-note = Eine Zeile pro Spiel, für Tabellenprogramme.
protect = Meine Daten schützen
protect-note = Bittet den Browser, sie bei Platzmangel nicht zu löschen.
erase = Alles löschen
erase-note = Einstellungen, Bestzeiten, Lektionen, Verlauf und das laufende Spiel.
erase-question = Einstellungen, Bestzeiten und alle Spiele von diesem Gerät löschen? Das lässt sich nicht rückgängig machen.
erase-confirm = Löschen

working = Einen Moment …
exported =
    { $games } { $games ->
        [one] Spiel
       *[other] Spiele
    } exportiert. Prüfe, ob dein Browser die Datei gespeichert hat.
exported-no-history = Exportiert, aber ohne den Verlauf, den dieser Browser nicht öffnen konnte.
imported =
    { $new } { $new ->
        [one] neues Spiel
       *[other] neue Spiele
    } importiert; { $known } { $known ->
        [one] war
       *[other] waren
    } schon vorhanden.
imported-others = Neu auf diesem Gerät: { $list }.
count-best-times =
    { $count ->
        [one] { $count } Bestzeit
       *[other] { $count } Bestzeiten
    }
count-dailies =
    { $count ->
        [one] { $count } Tagesergebnis
       *[other] { $count } Tagesergebnisse
    }
count-puzzles = { $count } Rätsel
count-lessons =
    { $count ->
        [one] { $count } Lektion
       *[other] { $count } Lektionen
    }
count-drills =
    { $count ->
        [one] { $count } Übung
       *[other] { $count } Übungen
    }
count-runs =
    { $count ->
        [one] { $count } Sprint
       *[other] { $count } Sprints
    }
count-mistakes = { $count } Fehler zum Üben
count-settings =
    { $count ->
        [one] { $count } Einstellung
       *[other] { $count } Einstellungen
    }
import-interrupted = Beim Öffnen dieser Seite war ein Import noch nicht fertig. Importiere die Datei erneut, um den Rest zu holen; nichts wird verdoppelt.
protected = Der Browser hat zugesagt, deine Daten zu behalten.
not-protected = Der Browser hat abgelehnt. Die App zu installieren kann helfen; bewahre bis dahin ein Backup auf.
erased = Alles wurde gelöscht.

not-imported = Es wurde nichts importiert. { $reason }
backup-too-large = Die Datei ist größer als { $megabytes } MB.
backup-foreign = Die Datei ist kein Backup dieser App.
backup-cut = Die Datei ist unvollständig.
backup-broken = Die Datei ist in Zeile { $line } beschädigt.
backup-newer = Die Datei stammt aus einer neueren Version. Aktualisiere zuerst die App.
backup-bad-settings = Die Einstellungen in der Datei sind beschädigt.
backup-bad-progress = Der Lernfortschritt in der Datei ist beschädigt.
backup-bad-dailies = Die Ergebnisse der Tagesspiele in der Datei sind beschädigt.
backup-bad-puzzles = Die Rätsel in der Datei sind beschädigt.
backup-bad-best-time = Bestzeit Nr. { $nth } in der Datei ist beschädigt.
backup-bad-game = Spiel Nr. { $nth } in der Datei ist beschädigt.
cause-full = Der Speicherplatz reicht nicht aus.
cause-blocked = Dieser Browser blockiert das Speichern.

storage-blocked = Dieser Browser blockiert einen Teil des Speichers. Deine Spiele bleiben erhalten, deine Einstellungen nicht.
storage-full = Ein Teil des Speichers ist voll. Deine Spiele bleiben erhalten, neue Einstellungen nicht.
history-blocked = Dieser Browser blockiert den Spielverlauf. Bis er wieder funktioniert, warten deine Spiele in einem kleineren Speicher.
history-full = Der Spielverlauf ist voll. Bis wieder Platz ist, warten neue Spiele in einem kleineren Speicher.
history-failed = Der Browser konnte den Spielverlauf nicht lesen oder schreiben.
history-vanished = Dein Spielverlauf ist weg: Der Browser hat ihn gelöscht. Ein Backup holt ihn zurück.
short-lived-data = Safari löscht deine Spiele nach sieben Tagen ohne Besuch. Installiere die App über das Teilen-Menü oder sichere ein Backup.
nothing-kept = { $cause } Du kannst spielen, aber neue Spiele, Bestzeiten und Einstellungen bleiben nicht erhalten.
data-damaged = Einige gespeicherte Daten waren beschädigt und wurden beiseitegelegt. Der Rest ist geladen.
data-newer = Einige gespeicherte Daten stammen aus einer neueren Version der App. Sie bleiben bis zum Update unberührt.
game-set-aside = Dein letztes Spiel ließ die App zweimal abstürzen und wurde daher beiseitegelegt.
safe-mode = Die App ist mehrmals abgestürzt, daher läuft dieser Tab ohne deine gespeicherten Daten. Sie bleiben unberührt, und Neues wird nicht gespeichert.

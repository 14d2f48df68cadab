any-board = In einem anderen Spiel festgefahren?
any-board-note = Zeig einen Screenshot und finde ein sicheres Feld
any-board-about = Bring einen Screenshot aus einem beliebigen Minesweeper mit. Du siehst dann ein sicheres Feld und den Grund dafür.
choose-picture = Screenshot wählen
paste-picture = Einfügen
last-board = Zurück zum letzten Spielfeld
picture-stays = Das Bild wird auf diesem Gerät gelesen und weder gesendet noch gespeichert.
by-hand = Oder von Hand eingeben
by-hand-note = Die Größe lässt sich danach ändern. Oft genügt ein Teil des Spielfelds.
picture-too-large = Das Bild hat mehr als 40 Megapixel. Schneide es zu oder mach einen Screenshot.
picture-damaged = Das Bild ließ sich nicht öffnen. Versuch es mit PNG oder JPEG.
picture-no-board = In diesem Bild wurde kein Spielfeld gefunden. Es braucht quadratische Felder und einige offene Zahlen.
picture-unclear = Die Felder in diesem Bild sind nicht zu erkennen. Ein scharfer Screenshot eignet sich besser als ein Foto.
reader-failed = Der Teil der App, der Bilder liest, wurde nicht geladen oder ist ausgefallen. Beim ersten Mal braucht er eine Verbindung.
mark-corners = Ecken markieren
mark-corners-how = Zieh die Ecken des Rahmens auf die Ecken des Spielfelds.
read-marked = Diesen Teil lesen
is-this-your-board = Ist das dein Spielfeld?
enter-board = Gib dein Spielfeld ein
check-how = Wähle ein Feld, um es zu ändern.
check-cut = Wähle ein Feld, um es zu ändern. Hinter einer gestrichelten Seite geht das Spielfeld weiter.
cells-in-doubt = { $cells ->
    [one] { $cells } Feld ist unklar.
   *[other] { $cells } Felder sind unklar.
}
what-is-cell = Was zeigt dieses Feld?
what-is-symbol = Wofür steht „{ $symbol }“?
what-was-found = Was hast du hier gefunden?
also-alike = { $cells ->
    [one] Auch { $cells } ähnliches Feld
   *[other] Auch { $cells } ähnliche Felder
}
close-keypad = Tastenfeld schließen
thats-right = Das stimmt
check-doubts = Prüfen
show-safe-cell = Sicheres Feld zeigen
your-picture = Bild
mines-in-all = Minen gesamt
mines-unflagged = Minen übrig
if-known = optional
size-and-sides = Größe und Ränder
cut-sides = Abgeschnittene Seiten
cut-sides-note = Wenn das nur ein Teil des Spielfelds ist, gib an, wo es weitergeht. Aus diesem Rand wird dann nichts gefolgert.
side-top = Oben
side-right = Rechts
side-bottom = Unten
side-left = Links
safe-to-open = { $cells ->
    [one] Das Feld mit Haken ist sicher. Öffne es in deinem Spiel und wähle es dann hier, um die Zahl einzutragen.
   *[other] Die Felder mit Haken sind sicher. Öffne sie in deinem Spiel und wähle dann hier eines, um die Zahl einzutragen.
}
enter-found = Weiter
wrong-flags = { $flags ->
    [one] Die umrahmte Flagge ist falsch. Ein Tipp sagt, warum.
   *[other] Die { $flags } umrahmten Flaggen sind falsch. Ein Tipp sagt, warum.
}
analysis-of-part = Wähle ein Feld für den nächstgelegenen Tipp. Für das Minenrisiko braucht es das ganze Spielfeld.
edit-board = Ändern
share-position = Stellung teilen

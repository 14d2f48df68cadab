### The daily board.

daily = Täglich
daily-board = Tagesspiel
daily-boards = Tagesspiele
daily-puzzle = Tagesrätsel
daily-note = Ein Spielfeld für alle. Löse es heute, damit deine Serie hält.
streak-waits = Schaffst du es heute noch, zählt es für deine Serie.
daily-invitation = Beginne auf dem markierten Feld. Ein Sieg auf Anhieb ohne Hilfe bringt einen Stern.
new-day = Ein neuer Tag hat begonnen, also ist dies das heutige Spielfeld.
today = Heute
todays-board = Tagesspiel
play = Spielen
go-on = Weiter
see-result = Ergebnis
practise-again = Trainieren
solve = Lösen
solve-again = Nochmal
your-month = Dein Monat
cleared-in = Gelöst in { $time }
daily-lost = Verloren nach { $time }
daily-unfinished = Nicht beendet
daily-unplayed = Noch nicht gespielt
with-help = mit Hilfe
played-later = nachgeholt
cleared-on-retry = dann gelöst
day-streak =
    { $days ->
        [one] { $days } Tag in Serie
       *[other] { $days } Tage in Serie
    }
daily-streak = Serie
daily-best-streak = Beste Serie
start-a-streak = Starte eine Serie
stars = Sterne
trophy-bronze = Bronze
trophy-silver = Silber
trophy-gold = Gold
stars-to-trophy =
    { $stars ->
        [one] Pokal in { $trophy }: noch { $stars } Stern
       *[other] Pokal in { $trophy }: noch { $stars } Sterne
    }
by-weekday = Deine Zeiten nach Wochentag
first-tries = Erste Versuche
streak-note = Löst du ein Tagesspiel an seinem Tag, wächst deine Serie, egal in welchem Versuch. Ein verpasster Tag pro Woche wird verziehen. Ein Sieg auf Anhieb ohne Hilfe bringt einen Stern.
daily-shared = Minesweeper-Tagesspiel { $date }
share-result = Ergebnis teilen
previous-month = Voriger Monat
next-month = Nächster Monat

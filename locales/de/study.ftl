### The coach's panel. What the coach itself says is in coach.ftl.

coach-panel = Coach
hint = Tipp
close-hint = Tipp schließen
why = Warum?
play-it = Ausführen
hint-done = Fertig
previous-step = Voriger Schritt
next-step = Nächster Schritt
odds = Minenrisiko
odds-note = Auf jedem verdeckten Feld. Das Spiel zählt dann als Spiel mit Hilfe.
hide-odds = Risiko ausblenden
odds-exact = Jedes Feld zeigt sein genaues Minenrisiko in Prozent.
odds-estimated = Das Risiko ist geschätzt: Die Stellung ist zu komplex zum Auszählen.
odds-are-estimates = Risiko geschätzt
coach-failed = Der Coach konnte nicht antworten: Der Solver wurde nicht geladen oder fiel zweimal aus.
ruling-failed = Der Zug wurde nicht gespielt: Der Solver wurde nicht geladen oder fiel zweimal aus.
guess-refused = Der Zug wurde nicht gespielt: Die Stellung ist zu komplex, um ihn sicher zu machen. Versuche ein anderes Feld.

review = Rückblick
back-to-game = Zurück zum Spiel
undo = Zug zurück
retry = Von vorn
play-on = Ab hier
judging = Bewerte …
move-of = Zug { $move } von { $moves }: { $verdict }
after-pause = { $title }, nach { $seconds } s
wasted-note = Dieser Klick bringt dich nicht weiter.
tally =
    { $proved } bewiesen, { $needless } { $needless ->
        [one] unnötiger Ratezug
       *[other] unnötige Ratezüge
    }, { $forced } { $forced ->
        [one] nötiger Ratezug
       *[other] nötige Ratezüge
    }, { $mistakes } Fehler und { $wasted } { $wasted ->
        [one] nutzloser Klick
       *[other] nutzlose Klicks
    }.
tally-unjudged =
    { $moves ->
        [one] { $moves } Zug war zu komplex zum Bewerten.
       *[other] { $moves } Züge waren zu komplex zum Bewerten.
    }
timeline = Zeitleiste
previous-key-moment = Voriger Schlüsselmoment
next-key-moment = Nächster Schlüsselmoment
previous-move = Voriger Zug
next-move = Nächster Zug
play-replay = Replay abspielen
pause-replay = Replay anhalten
replay-speed = Tempo: { $speed }

watch-par = Par zeigen
back-to-review = Zurück zum Rückblick
par-alone = Par { $par }
par-click = Par, nach { $click } von { $clicks }
par-note = Par ist die kleinste gefundene Klickzahl, wenn die Minen bekannt sind.
par-extra-clicks = Par kennt die Minen. Die Rahmen zeigen, wo dieses Spiel mehr Klicks brauchte.
clicks-against-par = { $clicks ->
        [one] { $clicks } Klick
       *[other] { $clicks } Klicks
    }, Par { $par }

verdict-first-move = erster Zug
verdict-proved = bewiesen
verdict-needless-guess = unnötiger Ratezug
verdict-forced-guess = nötiger Ratezug
verdict-guessed-flag = geratene Flagge
verdict-mistake = Fehler
verdict-wasted = nutzloser Klick
verdict-unjudged = zu komplex zum Bewerten
verdict-failed = nicht bewertet

learn = Lernen
lessons = Lektionen, je eine Minute
lessons-done = { $done } von { $all } Lektionen geschafft
next-topic = Weiter: { $topic }
drills = Übungen, je eine Minute
finished = Fertig
solved = { $count } gelöst
topic-numbers = Zahlen
topic-flags = Flaggen
topic-chords = Chords
topic-holes = Löcher
topic-whole-board = Ganzes Spielfeld
topic-reduction = Reduktion
topic-chains = Ketten
topic-counting = Zählen
lesson-chords = Viele Felder auf einmal
lesson-one-one = Zwei Einsen, eine Mine
lesson-one-two = Eine 2 neben einer 1
lesson-one-two-one = Eine 2 zwischen Einsen
lesson-one-two-two-one = Zwei Zweien zwischen Einsen
lesson-reduction = Flaggen abziehen
lesson-holes = Durch eine Lücke
lesson-chains = Was wäre, wenn?
lesson-counting = Den Rest zählen
your-mistakes = Deine Fehler
mistakes-waiting =
    { $count ->
        [one] { $count } Stellung zu lösen
       *[other] { $count } Stellungen zu lösen
    }
no-mistakes = Verlierst du ein Spiel, das mit Logik zu retten war, erscheint die Stellung hier, bis du sie löst.
nothing-to-practise = Das Spiel ist nicht mehr im Verlauf oder hatte kein sicheres Feld und fällt daher aus der Liste.
not-that-one = Das nicht. Versuch’s noch mal
show-teaching = Zur Lektion
only-flags = Setze in dieser Lektion nur Flaggen. Finde jede Mine.
only-chords = In dieser Lektion öffnet nur eine Zahl mit all ihren Flaggen Felder. { how-to-chord }
how-to-chord =
    { $press ->
        [tap] Tippe für einen Chord auf die Zahl selbst.
       *[click] Klicke für einen Chord auf die Zahl selbst.
    }
how-to-open =
    { $press ->
        [tap] Tippe auf das Feld, um es zu öffnen.
        [hold] Halte das Feld gedrückt, um es zu öffnen.
       *[click] Klicke auf das Feld, um es zu öffnen.
    }
well-done = Gut gemacht
lesson-done = Die Lektion ist geschafft.
course-done = Du hast den Kurs geschafft!
course-done-note = Du kennst jetzt alles, was ein Spiel ohne Raten verlangt. Die Übungen machen dich schnell.
second-chance-done = Das Feld war beweisbar sicher.
mistake-returns = Das Feld war beweisbar sicher. Die Stellung kommt wieder, bis du sie auf Anhieb löst.
next-lesson = Nächste
play-a-game = Spielen
another = Noch eine
all-lessons = Alle Themen
find-safe-cell = Öffne ein Feld, das beweisbar sicher ist.
second-chance = Hier hast du ein Spiel verloren. Öffne ein Feld, das beweisbar sicher ist.

analysis = Analyse
ask-mine-total = Wie viele Minen hat dieses Spielfeld insgesamt, auch die mit Flagge? Das Minenrisiko braucht diese Zahl, ein Tipp oft nicht.
analysis-how = Wähle ein Feld für den nächstgelegenen Tipp. Die Minen sind unbekannt, daher öffnet sich nichts.
numbers-clash = Kein Spielfeld passt: Die umrahmten Zahlen können nicht alle stimmen.
total-clash = Zu dieser Minenzahl passt kein Spielfeld. Die Zahlen erlauben mindestens { $fewest } und höchstens { $most }.
whole-mines = Gib die Minen als ganze Zahl bis 65.025 ein.

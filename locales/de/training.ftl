summary = Übersicht
advice-pattern = Stockungen kosteten { $time }, vor allem bei diesem Muster: { $pattern }.
advice-searching = Stockungen kosteten { $time }, vor allem dort, wo eine Zahl allein reichte.
advice-guesses = Stockungen kosteten { $time }, vor allem dort, wo du raten musstest. Rate früher.
advice-unused-flags = Setze Flaggen nur für Chords. Ungenutzte Flaggen kosteten { $time } (insgesamt { $flags }).
advice-long-trips = Erledige erst, was in der Nähe ist. Lange Wege kosteten { $time }.
advice-last-move = Dein Tempo war gleichmäßig. Der letzte Zug hat dich das Spiel gekostet.
advice-none = Gleichmäßig gespielt: Keine Gewohnheit kostete ein Zwanzigstel der Zeit.
drill-it = Üben
try-run = Zum Sprint
steady-play = Gleichmäßig
habit-stalls = Stockungen
habit-unused-flags = Ungenutzte Flaggen
habit-long-trips = Lange Wege
pace = Fortschritt
pace-beside-best = Gestrichelt: deine Bestzeit, { $time }
par = Par
last-games = Deine letzten Spiele
saving =
    { $habit ->
        [stalls] Ohne Stockungen würden aus deinen üblichen { $with } nur { $without }.
        [unused_flags] Ohne ungenutzte Flaggen würden aus deinen üblichen { $with } nur { $without }.
       *[long_trips] Ohne lange Wege würden aus deinen üblichen { $with } nur { $without }.
    }
usual-loss = Häufigster Grund einer Niederlage ({ $count } von { $losses }): { $cause ->
        [slip] eine Mine, die eine Zahl allein zeigte.
        [pattern] eine Mine, die ein Muster zeigte.
        [flag] ein Chord mit falscher Flagge.
        [needless] Raten, obwohl ein Feld sicher war.
       *[forced] ein nötiger Ratezug.
    }
pattern-times = So lange brauchst du für jedes Muster. Wähle eines zum Üben.
down-from = gesunken von { $time }
up-from = gestiegen von { $time }
your-slow-positions = Wo du gestockt hast
slow-position = Hier hast du gestockt. Öffne ein Feld, das beweisbar sicher ist.
run = Sprint
new-run = Neuer Sprint
daily-run = Tagessprint
run-note = Drei Minuten, immer schwerer
run-rules = Drei Minuten ab dem ersten Zug. Ein Fehler kostet zehn Sekunden.
drill-rules = Eine Minute ab dem ersten Zug.
untimed-rules = { $positions } Stellungen in deinem Tempo.
workout-clock = Auf Zeit
without-clock = ohne Uhr
score = Punkte: { $score }
best-score = Rekord: { $score }
friends-score = Freund: { $score }
workout-over = { $name }: deine Punkte
reaction = Reaktion: { $time }
time-before = zuvor: { $time }
see-misses = Fehler ({ $misses })
miss-of = Fehler { $nth } von { $misses }
next-miss = Weiter

### Where a game’s time went, and drills and runs.

summary = Summary
advice-pattern = Stalls took { $time }, most of all at this pattern: { $pattern }.
advice-searching = Stalls took { $time }, most of all where one number showed a safe cell.
advice-guesses = Stalls took { $time }, most of all where you had to guess. Guess sooner.
advice-unused-flags = Flag only what you will chord on. Unused flags took { $time } ({ $flags } in all).
advice-long-trips = Finish what is at hand before you move away. Long trips took { $time }.
advice-last-move = Your pace was steady. It was the last move that cost you this game.
advice-none = Steady play: no habit took even 5% of your time.
drill-it = Drill it
try-run = Try a run
steady-play = Steady play
habit-stalls = Stalls
habit-unused-flags = Unused flags
habit-long-trips = Long trips
pace = Cleared over time
pace-beside-best = Dashed: your best, { $time }
par = Par
last-games = Your last games
saving =
    { $habit ->
        [stalls] Without stalls, your usual { $with } would be { $without }.
        [unused_flags] Without flags that no chord uses, your usual { $with } would be { $without }.
       *[long_trips] Without long trips, your usual { $with } would be { $without }.
    }
usual-loss = What most often ends your games ({ $count } of { $losses } losses): { $cause ->
        [slip] a mine that one number showed.
        [pattern] a mine that a pattern showed.
        [flag] a chord on a wrong flag.
        [needless] a guess while a cell was safe.
       *[forced] a guess that you had to make.
    }
pattern-times = The time that each pattern takes you. Choose one to drill it.
down-from = down from { $time }
up-from = up from { $time }
your-slow-positions = Your slow positions
slow-position = You stalled here. Open a cell that you can prove safe.
run = Run
new-run = New run
daily-run = Daily run
run-note = Three minutes, ever harder
run-rules = Three minutes from your first move. A wrong move costs ten seconds.
drill-rules = One minute from your first move.
untimed-rules = { $positions } positions, at your own pace.
workout-clock = Against the clock
without-clock = no clock
score = Score: { $score }
best-score = Best: { $score }
friends-score = Friend: { $score }
workout-over = { $name }: your score
reaction = Reaction: { $time }
time-before = before: { $time }
see-misses = Misses ({ $misses })
miss-of = Miss { $nth } of { $misses }
next-miss = Next

### The coach's panel. What the coach itself says is in coach.ftl.

## Hints and odds.

coach-panel = Coach
hint = Hint
close-hint = Close the hint
why = Why?
play-it = Play it
# The button that closes a hint where no move can be played.
hint-done = Done
previous-step = Previous step
next-step = Next step
odds = Mine odds
odds-note = On every covered cell. The game then counts as assisted.
hide-odds = Hide the odds
odds-exact = Each cell shows its exact chance of a mine, in percent.
odds-estimated = These odds are estimates: the position is too tangled to count.
odds-are-estimates = Odds are estimates
coach-failed = The coach could not answer: the solver did not load, or stopped twice.
ruling-failed = That move was not played: the solver did not load, or stopped twice.
guess-refused = That guess was not played: the position is too tangled to make it safe. Try another cell.

## A review.

review = Review
back-to-game = Back to the game
undo = Undo
retry = Retry
play-on = Play on
judging = Judging…
move-of = Move { $move } of { $moves }: { $verdict }
after-pause = { $title }, after { $seconds } s
wasted-note = This click changes nothing that helps.
tally =
    { $proved } proved, { $needless } needless { $needless ->
        [one] guess
       *[other] guesses
    }, { $forced } forced { $forced ->
        [one] guess
       *[other] guesses
    }, { $mistakes } { $mistakes ->
        [one] mistake
       *[other] mistakes
    } and { $wasted } wasted { $wasted ->
        [one] click
       *[other] clicks
    }.
tally-unjudged =
    { $moves ->
        [one] { $moves } move was too tangled to judge.
       *[other] { $moves } moves were too tangled to judge.
    }
timeline = Timeline
previous-key-moment = Previous key moment
next-key-moment = Next key moment
previous-move = Previous move
next-move = Next move
play-replay = Play the replay
pause-replay = Pause the replay
replay-speed = Speed: { $speed }

## Par, which is the fewest clicks that were found to clear the board.

watch-par = Watch par
back-to-review = Back to the review
par-alone = Par { $par }
par-click = Par, after { $click } of { $clicks }
par-note = Par is the fewest clicks that were found, with the mines known.
par-extra-clicks = Par knows the mines. The frames show where this game spent extra clicks.
clicks-against-par = { $clicks ->
        [one] { $clicks } click
       *[other] { $clicks } clicks
    }, par { $par }

## The verdicts on moves.

verdict-first-move = first move
verdict-proved = proved
verdict-needless-guess = needless guess
verdict-forced-guess = forced guess
verdict-guessed-flag = guessed flag
verdict-mistake = mistake
verdict-wasted = wasted click
verdict-unjudged = too tangled to judge
verdict-failed = not judged

## Lessons and drills.

learn = Learn
lessons = Lessons, a minute each
lessons-done = { $done } of { $all } lessons done
next-topic = Next: { $topic }
drills = Drills, a minute each
finished = Done
solved = { $count } solved
topic-numbers = Numbers
topic-flags = Flags
topic-chords = Chords
topic-holes = Holes
topic-whole-board = A whole board
topic-reduction = Reduction
topic-chains = Chains
topic-counting = Counting
lesson-chords = Many cells at once
lesson-one-one = Two 1s share a mine
lesson-one-two = A 2 beside a 1
lesson-one-two-one = A 2 between 1s
lesson-one-two-two-one = Two 2s between 1s
lesson-reduction = Take away the flags
lesson-holes = Through a gap
lesson-chains = What if?
lesson-counting = Count what is left
your-mistakes = Your mistakes
mistakes-waiting =
    { $count ->
        [one] { $count } position to put right
       *[other] { $count } positions to put right
    }
no-mistakes = When you lose a game that logic could have saved, its position comes back here until you solve it.
nothing-to-practise = That game is gone from the history, or had no safe cell, so it is off the list.
not-that-one = Not that one. Try again
show-teaching = The lesson
only-flags = In this lesson, only flag. Find every mine.
only-chords = In this lesson, only a number that has its flags opens cells. { how-to-chord }
how-to-chord =
    { $press ->
        [tap] To chord, tap the number itself.
       *[click] To chord, click the number itself.
    }
how-to-open =
    { $press ->
        [tap] Tap the cell to open it.
        [hold] Hold the cell to open it.
       *[click] Click the cell to open it.
    }
well-done = Well done
lesson-done = That is the whole lesson.
course-done = You have finished the course!
course-done-note = You now know all that a no-guess board can ask. The drills make it quick.
second-chance-done = That cell was provably safe.
mistake-returns = That cell was provably safe. This position comes back until you solve it at the first go.
next-lesson = Next lesson
play-a-game = Play a game
another = Another
all-lessons = All topics
find-safe-cell = Open a cell that you can prove safe.
second-chance = You lost a game from here. Open a cell that you can prove safe.

## Analysing a position.

analysis = Analysis
ask-mine-total = How many mines does this board have in all, flagged ones included? The odds need that, but a hint may not.
analysis-how = Pick a cell for the nearest hint. The mines are unknown, so nothing opens.
numbers-clash = No board fits: the framed numbers cannot all be right.
total-clash = No board fits this mine total. The numbers allow no fewer than { $fewest } and no more than { $most }.
whole-mines = Type a whole number of mines, up to 65,025.

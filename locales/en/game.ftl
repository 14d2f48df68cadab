### The game screen.

## The header and the controls.

app-title = Minesweeper
mines-left = Mines
time = Time
new-game = New game
change-level = { $level }: change level
level-short = Level
dig = Dig
flag = Flag
flag-mode = Flag mode
mute = Mute
menu = Menu
close = Close
back = Back
cancel = Cancel
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Fit to screen
pan-up = Show more above
pan-right = Show more to the right
pan-down = Show more below
pan-left = Show more to the left
pause = Pause
paused = Paused
resume = Resume
install = Install the app
face = Start again
files-short = Files
help-short = Help

## The result of a game.

won = You won!
lost = You hit a mine
new-best = New best!
new-best-by = New best, by { $time }
best-time-place = Your No. { $place } time
place-short = No. { $place }
off-best = { $time } off your best
quicker-than-usual = { $time } quicker than usual
slower-than-usual = { $time } slower than usual
usual-time = Your usual time
play-again = Play again
share-win = Share
try-level = Try { $level }
wins-in-a-row =
    { $wins ->
        [one] { $wins } win in a row
       *[other] { $wins } wins in a row
    }
same-for-everyone = The same for everyone today
mistake-waits = Put a lost position right
finish-puzzle = Finish your puzzle
lost-provable = The numbers showed that mine
lost-misled = A wrong flag misled the chord
lost-needless = That guess was needless
lost-forced = Forced guess: { $risk }% (safest { $least }%)
lost-unlucky = Forced guess: { $risk }%, none safer
show-me = Show me
learn-this = Learn this
mistake-kept = This position is kept in Learn, to put right.

## Units.

seconds = { $seconds } s
milliseconds = { $ms } ms

## Notices over the board.

no-flags-left = No flags left. Take one back first.
first-cell-is-safe = The first cell is safe, so just begin.
nothing-open = Nothing is open yet, so any cell is a guess.
start-here = This board starts at the marked cell.
game-shelved = You left a game unfinished.
take-back = Take it back
update-ready = A new version is ready.
update = Update
outdated = The app has been updated. Reload the page to go on; your game is saved.
worker-restarted = The solver stopped, and was restarted.

## The unfinished games.

take-back-last = Take back the unfinished game
shelf = Unfinished games
shelf-note = Pick one to play on. The game that you are in waits here meanwhile.
shelf-empty = No game is waiting.
shelf-cleared = { $share } cleared
shelf-given-up = A loss until you take it back

## The strip of a won game’s verdicts.

strip-proved = Every move was proved
strip-cells-proved = Every opened cell was proved
strip-unjudged = Some moves were too tangled to judge
strip-undone =
    { $mines ->
        [one] { $mines } mine hit and undone
       *[other] { $mines } mines hit and undone
    }
strip-one-click = One click cleared it
strip-needless =
    { $guesses ->
        [one] { $guesses } needless guess
       *[other] { $guesses } needless guesses
    }
strip-forced =
    { $guesses ->
        [one] { $guesses } forced guess
       *[other] { $guesses } forced guesses
    }

## A newcomer’s first flag.

flag-tip = Found a mine? { how-to-flag }
how-to-flag =
    { $press ->
        [hold] Hold its cell to plant a flag.
        [tap] Tap its cell to plant a flag.
       *[right-click] Right-click its cell, or press F, to plant a flag.
    }
got-it = Got it

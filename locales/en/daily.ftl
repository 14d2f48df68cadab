### The daily board.

daily = Daily
daily-board = Daily board
daily-boards = Daily boards
daily-puzzle = Daily puzzle
daily-note = The same board for everyone. Finish it today to keep your streak.
streak-waits = Clear this board today, on any try, and it counts for your streak.
daily-invitation = Start at the marked cell. A clean first try earns a star.
new-day = A new day has begun, so this is today’s board.
today = Today
todays-board = Today’s board
play = Play
go-on = Continue
see-result = Result
practise-again = Practise it
solve = Solve
solve-again = Again
your-month = Your month
cleared-in = Cleared in { $time }
daily-lost = Hit a mine after { $time }
daily-unfinished = Not finished
daily-unplayed = Not played yet
with-help = with help
played-later = played later
cleared-on-retry = then cleared
day-streak = { $days }-day streak
daily-streak = Streak
daily-best-streak = Best streak
start-a-streak = Start a streak
stars = Stars
trophy-bronze = Bronze
trophy-silver = Silver
trophy-gold = Gold
stars-to-trophy =
    { $stars ->
        [one] { $trophy } trophy: { $stars } more star
       *[other] { $trophy } trophy: { $stars } more stars
    }
by-weekday = Your times by weekday
first-tries = First tries
streak-note = Clearing a board on its day adds to your streak, on any try. One missed day in a week is forgiven. A first try with no help earns a star.
daily-shared = Minesweeper daily { $date }
share-result = Share result
previous-month = Previous month
next-month = Next month

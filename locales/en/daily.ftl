### The daily board.

daily = Daily
daily-board = Daily board
daily-note = The same board for everyone. Your first attempt counts.
daily-invitation = Start at the marked cell. Your first attempt counts.
today = Today
play = Play
practise-again = Practise it
daily-won = Cleared in { $time }
daily-lost = Hit a mine after { $time }
daily-unfinished = Not finished
daily-unplayed = Not played yet
with-help = with help
played-later = played later
day-streak = { $days }-day streak
daily-shared = Minesweeper daily { $date }
share-result = Share result
previous-month = Previous month
next-month = Next month

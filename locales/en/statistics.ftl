### Best times, statistics, and one game's figures.

## Best times.

best-times = Best times
rank = Place
date = Date

## Statistics.

statistics = Statistics
loading = Loading…
unranked = Unranked games
unranked-note = Practice and assisted games set no records.
no-games = Finish a game, and it appears here.
games = Games
wins = Wins
levels = Levels, with your best times
won-of = { $wins } of { $games } won
win-rate = Win rate
streak = Streak
best-streak = Best streak
best-time = Best time
median-time = Median time
time-trend = Winning times, first to latest
speed-trend = 3BV/s of wins, first to latest
spread = Spread of winning times
trend-in-words = From { $first } on { $from } to { $last } on { $to }.
trend-grouped = Each point is the median of about { $wins } wins.
charts-later = Charts appear after two wins.
game-list = Games played
latest-games = Latest games
show-more = Show more
filter = Show
all-games = All games
no-flag-wins = No-flag wins
losses = Losses
order = Sort by
no-such-games = No game fits.
records = Records
no-flag-time = No-flag time
mastery = Mastery
new-record = New record:
records-note = Mastery is the most wins in 100 games in a row. A time is lucky if the board’s 3BV was under { $bbbv }.
lucky = Lucky
lucky-board = Lucky: 3BV { $bbbv }
lucky-note = Few boards of this level take so few clicks.

## How a game ended, and what it counts for.

result-won = Won
result-lost = Lost
result-abandoned = Abandoned
practice = Practice
assisted = Assisted
assisted-practice = Assisted practice

## One game's figures.

game-figures = Game statistics
game-gone = This game is no longer in the history.
time-note = From the first cell opened to the last move.
estimated-time = Estimated time
estimated-time-short = Est. time
this-game = This game
clicks-a-second = Clicks/s
cleared = Cleared
estimated-time-note = How long the whole board would have taken at this pace.
bbbv = 3BV
bbbv-note = The fewest left clicks that clear this board.
solved-bbbv-note = How much you solved of the fewest left clicks that clear this board.
speed = 3BV/s
speed-note = Your speed: 3BV solved each second.
clicks = Clicks
clicks-note = Left, right and chords, wasted ones included.
efficiency = Efficiency
efficiency-note = 3BV solved for each click. Chords can lift it past 100%.
correctness = Correctness
correctness-note = The share of your clicks that made progress.
throughput = Throughput
throughput-note = 3BV solved for each click that made progress.
openings = Openings
openings-note = Empty areas that one click opens.
islands = Islands
islands-note = Groups of numbers that no opening uncovers.
zini = ZiNi
zini-note = About how few clicks clear this board with flags and chords.
no-flags = Without flags
no-flags-note = Whether you played it with no flag at all.
grade-note = The hardest step that this board needs
yes = Yes
no = No
not-read-yet = Older games are still to be read.

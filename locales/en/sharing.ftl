### Links and files. Why a file was refused is in files.ftl.

## Sharing a game.

share = Share and export
shows-mines = These show where the mines are, so the game then counts as assisted.
challenge = Challenge
challenge-link = Challenge a friend
challenge-note = A link to this board, from the same first cell.
challenge-time-note = A link to this board, with { $time } to beat.
replay-link = Share the replay
replay-link-note = A link that holds every move.
replay-file = Save the replay
board-file = Save the board
as-text = Text
no-rankings = Other programs can open these files. Rankings accept only their own approved programs.
file-handed-over = The file has gone to your browser. Check that it was saved.
file-ready = The file is ready.
save-file = Save the file
copied = Copied. Paste it wherever you like.
copy-by-hand = The browser would not copy this, so copy it by hand:
too-long-for-link = This game is too long for a link. Save it as a file.

## Playing a challenge.

challenge-invitation = Start at the marked cell, and try to beat { $time }.
board-seen-before = You have seen this board before, so it is practice.

## Why a link was not opened.

bad-link = That link could not be opened. { $reason }
bad-pace = The board is whole, but the link’s ghost could not be read. { $reason }
link-unknown = It names no game.
link-two-games = It names more than one game.
link-mode = The mode must be no-guess, fair or random.
link-first-cell = “first” can only be “safe”, on a random board.
link-level = A level is width, height and mines, as in 30x16x99.
link-date = Daily boards begin in 2026, and a date is written as in 2026-12-25.
link-not-yet = That day has not come yet, anywhere on Earth.
link-cut = It has been cut short. Ask for the whole link.
link-altered = It was changed on the way. Ask for it again.
link-newer = It is from a newer version of this app. Update first.
link-too-long = It is longer than any link of ours.
link-no-such-puzzle = There is no such puzzle. A puzzle is a chapter and a number, as in 2-7.
link-unsolvable = Logic alone does not solve its puzzle.
link-seed = A run’s seed is a whole number, as in run=12345.
layout-empty = Its board has no cells.
layout-too-large = A board has at most { $max } cells a side.
layout-symbol = Row { $row } has “{ $symbol }” where only * and . are allowed.
layout-ragged =
    { $found ->
        [one] Row { $row } has { $found } cell, but the first has { $expected }.
       *[other] Row { $row } has { $found } cells, but the first has { $expected }.
    }
layout-no-safe-cell = Its board has no safe cell.

## Opening a file.

open-file = Open a file or paste
choose-file = Choose a file
file-kinds = Replays in AVF, EVF, RMV, MVF or RAWVF, and boards in MBF or text. You can also drop one on the page.
paste-here = Or paste a link, a game ID, a board or a position
open-pasted = Open
not-opened = That could not be opened. { $reason }
unreadable-file = The file could not be read.
worker-for-files-failed = The part of the app that handles files did not load, or stopped. Try again.

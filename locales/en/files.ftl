### Why a file or a pasted text was not opened.
###
### Lines and rows count from 1. $stated is what the text says, and $found is what its rows hold.

file-is-backup = It is a backup. Import it under “{ backup }” in “{ files }”.
file-too-large = It is larger than { $megabytes } MB.
file-too-long = It is too long for a board or a position. The limits are { $lines } lines and { $megabytes } MB.
file-empty = It is empty.
file-foreign = It is not a replay, a board or a position in any known format.
file-cut = It has been cut short.
file-version = It is in version { $version } of its format, which this app does not know.
file-mines = Its mines do not fit its board.
file-event = One of its mouse events is damaged.
file-line = Line { $line } is damaged.
# $rule is the name that the file itself gives to the rule.
file-rule = It was played with the rule “{ $rule }”, which cannot be replayed here.
file-recursion = It was played with recursive chording or flagging, which cannot be replayed here.
file-changing-board = Its board changes in mid-game, which cannot be replayed here.
file-no-layout = This game ID holds no mines. Copy the ID after the first click.
file-no-cells = Its board has no cells.
file-side-too-long = A board has at most { $most } cells a side.
file-no-safe-cell = Its board has no safe cell.
file-symbol = Line { $line } has “{ $symbol }”, which is no kind of cell.
file-ragged-row =
    { $found ->
        [one] Row { $row } has { $found } cell, but the first has { $expected }.
       *[other] Row { $row } has { $found } cells, but the first has { $expected }.
    }
file-ragged-line =
    { $found ->
        [one] Line { $line } has { $found } cell, but the first row has { $expected }.
       *[other] Line { $line } has { $found } cells, but the first row has { $expected }.
    }
file-gaps = Line { $line } has gaps between some cells only. Write an empty cell as 0.
file-interrupted = Line { $line } is not a row of cells, but has rows above and below it.
file-wrong-size = The heading says { $stated }, but the rows are { $found }.
file-first-cell-outside = The first cell that the heading names is not on the board. Cells count from 0,0.
file-two-mine-totals = The mine total is given as both { $one } and { $other }.
file-wrong-total = The heading gives a mine total of { $stated }, but the rows have { $found }.
file-wrong-number = The number in cell { $cell } of line { $line } does not fit the mines around it.
file-several = A second board seems to start on line { $line }. Give one at a time, with no blank line inside it.
file-unclear-line = Line { $line } may or may not be a row of cells. Leave only the cells on it, or remove it.
file-puzzle-rule = It is a puzzle with a rule of its own, which a position cannot have.
file-unclear-symbol = It is not clear what “{ $symbol }” stands for. Write “*” and “.” for a board, or 0 to 8, “F” and “.” for a position.
file-board-or-position = It could be a board or a position. Add its mine total, as in “mines: 10”.
file-evfs = It is an EVFS file of several games. Save one of them as EVF.
file-unknown-shape = The shape must be square, hex, torus or knight.
file-small-torus = Each side of a torus must be at least { $least }.
file-squares-only = EVF, RAWVF and MBF hold only boards of squares, so this game cannot be saved in them. Its links and its text keep the shape.

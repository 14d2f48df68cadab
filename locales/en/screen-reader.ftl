### What only a screen reader says.

## The board and its cells.

board-name =
    { $mines ->
        [one] Minefield, { $width } by { $height }, { $mines } mine
       *[other] Minefield, { $width } by { $height }, { $mines } mines
    }
board-name-no-total = Minefield, { $width } by { $height }
ear-tools = Board tools
go-to-board = Go to the board
unflag = Unflag
cell-name = { $tile }, row { $row }, column { $column }
# What a number still needs, and how many of its cells are covered and have no flag.
number-needs = { $need ->
    [0] Has all its flags
   *[other] Needs { $need } more
}, { $covered } covered
number-has = { $flags } flagged, { $covered } covered
tile-covered = Covered
tile-flag = Flag
tile-question = Question mark
tile-empty = Empty
tile-blank = Open, number hidden
tile-hole = No cell
tile-mine = Mine
tile-exploded = Exploded mine
tile-wrong-flag = Wrong flag
cell-odds = { $percent }% chance of a mine
cell-odds-about = about { $percent }% chance of a mine
row-and-column = row { $row }, column { $column }
place-row = Row { $number }
place-column = Column { $number }
place-colour = { $colour ->
    [0] Violet
    [1] Blue
   *[other] Brown
}
# A 2×2 block, by its top left cell.
place-block = Block from row { $row }, column { $column }
# $place is a row, a column or a colour.
count-of-place = { $place }: { $count ->
    [one] { $count } mine
   *[other] { $count } mines
}, { $flags } flagged, { $covered } covered

## The marks that the coach puts on cells.

mark-ring = Ringed
mark-group = Striped
mark-safe = Safe
mark-mine = Proved mine
mark-supposed-safe = Would be safe
mark-supposed-mine = Would be a mine
mark-wrong = Wrong
mark-doubted = In doubt
mark-outlined = Outlined
mark-term = Group that counts { $count }
# $place is a cell, a row, a column, a colour or a block.
said-letter = { $letter } is { $place }.
said-more = and { $cells } more

## What is said after a move.

said-opened =
    { $cells ->
        [one] Opened { $cells } cell.
       *[other] Opened { $cells } cells.
    }
# $first and $last are two corners, each a row and a column.
said-between = From { $first } to { $last }.
said-opened-one = Opened: { $tile }.
said-flagged =
    { $mines ->
        [one] Flagged. { $mines } mine left.
       *[other] Flagged. { $mines } mines left.
    }
said-unmarked =
    { $mines ->
        [one] Mark removed. { $mines } mine left.
       *[other] Mark removed. { $mines } mines left.
    }
said-question =
    { $mines ->
        [one] Question mark. { $mines } mine left.
       *[other] Question mark. { $mines } mines left.
    }
said-no-chord = Nothing opened: the flags around this cell must equal its number.
said-flag-in-the-way = A flagged cell stays covered.
said-nothing = Nothing changed.
said-new-game = New game. { $board }.
said-resumed = The clock is running.
said-rubbed-out = Rubbed out.
said-undone = One step undone.
said-right = Right. Score: { $score }.
said-wrong = Wrong. Next position.

## Reading out a cell's neighbours.

said-neighbour = { $direction }: { $tile }.
# $cells cells in a row show $tile.
said-run = { $cells ->
    [1] { $tile }
   *[other] { $tile }, { $cells } times
}
said-mines-left = { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
} left.
said-time = The clock shows { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}.
said-no-other-number = No other number is unfinished.
direction-above-left = Above left
direction-above = Above
direction-above-right = Above right
direction-left = Left
direction-right = Right
direction-below-left = Below left
direction-below = Below
direction-below-right = Below right
direction-far = { $direction }, two away
# A knight’s move, such as "2 up, 1 left".
direction-leap = { $rows } { $way ->
        [up] up
       *[down] down
    }, { $columns } { $side ->
        [left] left
       *[right] right
    }

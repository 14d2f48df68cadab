### What only a screen reader says.

## The board and its cells.

board-name =
    { $mines ->
        [one] Minefield, { $width } by { $height }, { $mines } mine
       *[other] Minefield, { $width } by { $height }, { $mines } mines
    }
board-name-no-total = Minefield, { $width } by { $height }
cell-name = { $tile }, row { $row }, column { $column }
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
cell-place = { $what }: row { $row }, column { $column }.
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

## What is said after a move.

said-opened =
    { $cells ->
        [one] Opened { $cells } cell.
       *[other] Opened { $cells } cells.
    }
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

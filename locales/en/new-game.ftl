### Choosing a level and a mode.

## Levels.

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-evil = Evil
level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
level-pocket = Pocket
level-tall = Tall
level-tower = Tower
level-old-beginner = Old Beginner
level-custom = Custom
more-boards = More boards
more-boards-note = Other sizes, other shapes, and your own
custom-level = Custom level
mine-count =
    { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }

## The form for a custom level.

width = Width
height = Height
mines = Mines
density = { $density }% of the cells are mines. Expert has { $expert }%.
start = Start
width-limit = The width must be a whole number from { $min } to { $max }.
height-limit = The height must be a whole number from { $min } to { $max }.
mines-limit = This size holds from 1 to { $max } mines.
whole-numbers = Width, height and mines must be whole numbers.

## Modes, and how hard a no-guess board is.

mode = Mode
mode-no-guess = No-guess
mode-random = Random
mode-classic = Classic start
mode-fair = Fair play
first-cell = First cell
start-opening = With an opening
reasoning = Reasoning
difficulty-gentle = Gentle
difficulty-any = Any
difficulty-tough = Tough
no-guess-note = Logic alone clears every board, wherever you start.
gentle-note = Logic alone clears every board, and one or two numbers at a time are enough.
tough-note = Logic alone clears every board, but it takes a longer chain or counting the mines.
random-note = The mines fall anywhere, so you may have to guess.
classic-start-note = Only the first cell itself is safe, and you may have to guess.
fair-rule = When no cell is provably safe, your guess is free.
fair-note = While a cell can be proved safe, any guess is a mine.
grade-one-number = One number
grade-two-numbers = Two numbers
grade-chain = A chain
grade-mine-total = Mine count

## Dealing a no-guess board.

dealing = Looking for a no-guess board…
no-board = With this many mines, every board that was tried needed a guess.
no-tough-board = No tough board was found with this size and this many mines.
deal-failed = No board was dealt: the solver did not load, or stopped twice.
fewer-mines = Fewer mines
random-board = Random board
any-difficulty-board = Any reasoning
try-again = Try again

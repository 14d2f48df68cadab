### How to play.

help = How to play
help-goal = Open every cell that hides no mine. The first one is always safe.
help-numbers = A number counts the mines in the eight cells around it.
help-flags = Flag the mines you find. Once a number has all its flags, it can open its other neighbours in one go: a chord.
help-no-guess = On a no-guess board, some cell can always be proved safe.
help-by-ear = With a screen reader, activate a number to hear its cells and to flag or open them. The board tools follow the board.
help-touch = Touch
help-mouse = Mouse
help-keyboard = Keyboard

## What the player can do.

help-do-open = Open a cell
help-do-flag = Flag or unflag
help-do-chord = Chord
help-do-open-or-chord = Open or chord
help-do-swap = Swap tap and hold
help-do-pan = Move the board
help-do-zoom = Zoom
help-do-step = Move
help-do-row-ends = Ends of the row
help-do-corners = First and last cell
help-do-read-neighbours = Read out the neighbours
survey-next-number = Next unfinished number
survey-row = Read this row
survey-counters = Time and mines left
help-do-undo = Undo a losing move, or a puzzle’s step
help-do-pencil = In a puzzle: the pencil, and rub out
help-do-again = Play again, once a game has ended
help-do-classic-level = Beginner, Intermediate, Expert

## How it is done.

help-by-tap = Tap
help-by-hold = Hold
help-by-tap-number = Tap a number
help-by-hold-number = Hold a number
help-by-switch = The dig/flag switch
help-by-drag = Drag
help-by-pinch = Pinch
help-by-click = Click
help-by-dig-and-click = Switch to Dig, then click
help-by-right-click = Right-click or Ctrl-click
help-by-click-number = Click a number, or use both buttons
help-by-both-buttons = Both buttons, or the middle one
help-by-wheel = Wheel or trackpad
help-by-ctrl-wheel = Ctrl + wheel

## Keys, as the keyboard labels them

key-home = Home
key-end = End
key-ctrl = Ctrl
key-enter = Enter
key-space = Space

### A board from another game.

any-board = Stuck in another game?
any-board-note = Bring a screenshot, and get a safe cell
any-board-about = Bring a screenshot of any Minesweeper. The coach shows you a safe cell, and says why.
choose-picture = Choose a screenshot
paste-picture = Paste
last-board = Back to your last board
picture-stays = The picture is read on this device, and is not sent or stored.
by-hand = Or enter it by hand
by-hand-note = You can change the size afterwards. A part of the board may be enough.
picture-too-large = That picture has more than 40 megapixels. Crop it, or take a screenshot.
picture-damaged = That picture could not be opened. Try a PNG or a JPEG.
picture-no-board = No board was found in this picture. It needs square cells, and some open numbers.
picture-unclear = The cells in this picture cannot be made out. A sharp screenshot reads better than a photo.
reader-failed = The part of the app that reads pictures did not load, or stopped. It needs a connection the first time.
mark-corners = Mark the corners
mark-corners-how = Drag the frame’s corners to the corners of the board.
read-marked = Read this part
is-this-your-board = Is this your board?
enter-board = Enter your board
check-how = Pick any cell to change it.
check-cut = Pick any cell to change it. The board goes on beyond a dashed side.
cells-in-doubt = { $cells ->
    [one] { $cells } cell is in doubt.
   *[other] { $cells } cells are in doubt.
}
what-is-cell = What is this cell?
what-is-symbol = What does “{ $symbol }” stand for?
what-was-found = What did you find here?
also-alike = { $cells ->
    [one] Also the { $cells } cell like it
   *[other] Also the { $cells } cells like it
}
close-keypad = Close the keypad
thats-right = That’s right
check-doubts = Check them
show-safe-cell = Show a safe cell
your-picture = Picture
mines-in-all = Mines in all
# The total less the flags, as a game’s counter shows it.
mines-unflagged = Mines left
if-known = optional
size-and-sides = Size and sides
cut-sides = Sides that are cut
cut-sides-note = If this is only part of the board, say where it goes on. Nothing is then proved from that edge.
side-top = Top
side-right = Right
side-bottom = Bottom
side-left = Left
safe-to-open = { $cells ->
    [one] The ticked cell is safe. Open it in your game, then pick it here to enter its number.
   *[other] The ticked cells are safe. Open them in your game, then pick one here to enter its number.
}
# After a hint, this asks for the numbers that the player found.
enter-found = Go on
wrong-flags = { $flags ->
    [one] The framed flag is wrong. A hint says why.
   *[other] The { $flags } framed flags are wrong. A hint says why.
}
analysis-of-part = Pick a cell for the nearest hint. The odds need the whole board.
edit-board = Edit
share-position = Share the position

### The settings.

settings = Settings
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
theme-contrast = High contrast
theme-classic = Classic
fade-numbers = Fade finished numbers
fade-numbers-note = A number fades once it has its flags and nothing left to open.
speed-figures = Speed figures
speed-figures-note = Milliseconds, 3BV/s and efficiency on every level. The classic levels always show them.
cell-size = Cell size
cell-size-auto = Fit the screen
pixels = { $pixels } px
motion = Motion
classic-switch = Classic rules and look
classic-switch-note = Random boards with the classic start, chords by both buttons, grey cells and no motion. Turn it off to get your own settings back.
language = Language
language-auto = Automatic
language-not-loaded = That language could not be downloaded. It will be used once you open the app with a connection.
sound = Sound
vibration = Vibration
hold-time = Hold time

## Rules and keys.

rules-and-keys = Rules and keys
play-without-flags = Play without flags
play-without-flags-note = No click or hold plants a flag.
restart-on-loss = Restart at once on a loss
restart-on-loss-note = The lost game stays in your statistics.
question-marks = Question marks
question-marks-note = Marking a flag again turns it into a question mark.
flag-cap = Limit flags
flag-cap-note = No more flags than there are mines.
one-click-chord = One-click chording
one-click-chord-note = A number that has all its flags opens its other neighbours.
flag-around = Flag from a number
flag-around-note = A number flags its neighbours when they must all be mines.
letter-shortcuts = Letter keys everywhere
letter-shortcuts-note = When off, they work only while the board has the focus.

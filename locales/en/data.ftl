### Backups, and faults in storage.

## The sheet.

backup = Backup and data
your-data = Your data
files = Files and backups
backup-note = Everything is kept on this device alone. A backup keeps it safe, and carries it to another device.
separate-storage = On an iPhone or iPad, the installed app does not share Safari’s data: export a backup in Safari, then import it in the app.
export = Export a backup
export-note = Settings, best times, lessons and every game, in one file.
import = Import a backup
import-note = Adds to what is here. Up to { $megabytes } MB.
export-csv = Export games as CSV
export-csv-note = One row a game, for a spreadsheet.
protect = Protect my data
protect-note = Asks the browser not to clear it when space runs low.
erase = Erase everything
erase-note = Settings, best times, lessons, history and the game in progress.
erase-question = Erase your settings, best times and every game from this device? This cannot be undone.
erase-confirm = Erase

## What came of a task.

working = Working…
exported =
    Exported { $games } { $games ->
        [one] game
       *[other] games
    }. Check that your browser has saved the file.
exported-no-history = Exported, but without the history, which this browser would not open.
imported =
    Imported { $new } new { $new ->
        [one] game
       *[other] games
    }; { $known } { $known ->
        [one] was
       *[other] were
    } here already.
imported-others = New on this device: { $list }.
count-best-times =
    { $count ->
        [one] { $count } best time
       *[other] { $count } best times
    }
count-dailies =
    { $count ->
        [one] { $count } daily result
       *[other] { $count } daily results
    }
count-puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
count-lessons =
    { $count ->
        [one] { $count } lesson
       *[other] { $count } lessons
    }
count-drills =
    { $count ->
        [one] { $count } drill
       *[other] { $count } drills
    }
count-runs =
    { $count ->
        [one] { $count } run
       *[other] { $count } runs
    }
count-mistakes =
    { $count ->
        [one] { $count } mistake to practise
       *[other] { $count } mistakes to practise
    }
count-settings =
    { $count ->
        [one] { $count } setting
       *[other] { $count } settings
    }
import-interrupted = An import had not finished when this page opened. Import the file again to get the rest; nothing is doubled.
protected = The browser has agreed to keep your data.
not-protected = The browser declined. Installing the app may change its mind; until then, keep a backup.
erased = Everything has been erased.

## Why a backup was not imported.

not-imported = Nothing was imported. { $reason }
backup-too-large = The file is larger than { $megabytes } MB.
backup-foreign = The file is not a backup from this app.
backup-cut = The file is cut short.
backup-broken = The file is damaged at line { $line }.
backup-newer = The file is from a newer version of this app. Update first.
backup-bad-settings = The settings in the file are damaged.
backup-bad-progress = The learning progress in the file is damaged.
backup-bad-dailies = The daily results in the file are damaged.
backup-bad-puzzles = The puzzles in the file are damaged.
backup-bad-best-time = Best time { $nth } in the file is damaged.
backup-bad-game = Game { $nth } in the file is damaged.
cause-full = There is not enough storage space.
cause-blocked = This browser blocks storage.

## Faults.

storage-blocked = This browser blocks some storage. Your games are kept, but your settings are not.
storage-full = Some storage is full. Your games are still kept, but new settings are not.
history-blocked = This browser blocks the game history. Your games wait in a smaller store until it works again.
history-full = The game history is full. Your new games wait in a smaller store until it has room.
history-failed = The browser could not read or write the game history.
history-vanished = Your game history is gone: the browser has cleared it. A backup brings it back.
short-lived-data = Safari deletes your games after seven days without a visit. Install the app from the Share menu, or keep a backup.
nothing-kept = { $cause } You can play, but new games, best times and settings are not kept.
data-damaged = Some saved data was damaged and has been set aside. The rest is loaded.
data-newer = Some saved data is from a newer version of this app. It is left untouched until you update.
game-set-aside = Your last game stopped the app twice, so it has been set aside.
safe-mode = The app kept stopping, so this tab runs without your saved data. That data is untouched, and nothing new is kept.

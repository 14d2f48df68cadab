//! Checking a backup, and writing the history as CSV.

use minesweeper_model::{
    Attempt, BestTimes,
    backup::{Backup, BackupError},
    messages::files::{CheckedBackup, Csv, EndedGame, GAME_SEPARATOR},
    storage::Stored,
};

use super::{LocalTime, csv};

pub fn check(file: &[u8], mut heartbeat: impl FnMut()) -> Result<CheckedBackup, BackupError> {
    // A byte-order mark overrides UTF-8.
    let (text, ..) = encoding_rs::UTF_8.decode(file);
    let (mut best_times, mut ended, mut entries) = (BestTimes::default(), vec![], vec![]);
    let mut backup = Backup::read(&text, |entry| {
        heartbeat();
        if let Some(time) = entry.as_game().and_then(Attempt::best_time) {
            best_times.add(time);
        }
        match entry.as_game().and_then(EndedGame::of) {
            Some(game) => ended.push(game),
            None => entries.push(entry),
        }
    })?;
    for &time in &backup.best_times {
        best_times.add(time);
    }
    backup.best_times = best_times.all().to_vec();
    Ok(CheckedBackup { backup, entries, ended })
}

pub fn write_csv(file: &[u8], local_time: LocalTime, mut heartbeat: impl FnMut()) -> Csv {
    let dated_row = |json| {
        heartbeat();
        let game = Attempt::from_json(json).ok()?;
        Some((game.date, csv::row(&game, &local_time(game.date))?))
    };
    let games = String::from_utf8_lossy(file);
    let mut rows: Vec<_> = games.split(GAME_SEPARATOR).filter_map(dated_row).collect();
    rows.sort_unstable();
    let table = rows.iter().fold(csv::HEAD.to_owned(), |table, (_, row)| table + row);
    Csv { content: table.into(), games: rows.len() }
}

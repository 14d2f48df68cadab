//! Values that several tests start from.

use std::rc::Rc;

use minesweeper_engine::{Coord, Game, Move, MoveKind};
use minesweeper_model::{
    Attempt, GameId, Rule, Timestamp,
    backup::{Backup, BackupError},
    storage::Entry,
};

/// The text of a file in `tests/frozen`.
macro_rules! frozen {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/frozen/", $name))
    };
}
pub(crate) use frozen;

pub const BACKUP: &str = frozen!("backup-v1.json");

pub fn games_in(backup: &str) -> Result<Vec<Attempt>, BackupError> {
    let mut games = Vec::new();
    Backup::read(backup, |entry| games.extend(entry.as_game().cloned())).map(|_| games)
}

/// A copy of one game on `*.*.*.*.`, in which these columns were revealed a second apart.
pub fn copy_with(columns: &[u8]) -> Attempt {
    let mut game = Game::with_layout("*.*.*.*.".parse().unwrap());
    for (&x, second) in columns.iter().zip(0..) {
        game.play(Move::new(MoveKind::Reveal, Coord::new(x, 0)), second * 1000);
    }
    let date = Timestamp::from_ms(game.time_ms().into());
    Attempt { is_practice: false, ..Attempt::practice(GameId(1), game, Rule::Usual, date) }
}

pub fn with_flag(mut copy: Attempt, x: u8) -> Attempt {
    Rc::make_mut(&mut copy.game).play(Move::new(MoveKind::Flag, Coord::new(x, 0)), copy.time_ms);
    copy
}

pub fn records_in(backup: &str) -> Vec<Entry> {
    let mut records = Vec::new();
    Backup::read(backup, |entry| records.push(entry)).unwrap();
    records.retain(|entry| entry.as_game().is_none());
    records
}

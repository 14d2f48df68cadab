//! The file worker reads and writes replays, boards, backups and CSV.

use minesweeper_engine::{Coord, Game, Layout, Phrase};
use serde::{Deserialize, Serialize};

use crate::{
    Attempt, Draft, Recording, Summary,
    backup::{Backup, BackupError},
    storage::{Entry, Stored},
};

/// In the file for [`WriteCsv`], this follows each game. No JSON text holds it.
pub const GAME_SEPARATOR: char = '\0';

// A job that needs a file gets it beside the message, so that the page never holds its bytes.
jobs! {
    OpenFile { name: String } -> Result<Opened, Phrase>;
    OpenText { text: String } -> Result<Opened, Phrase>;
    ExportGame { format: ExportFormat, attempt: Attempt, recording: Option<Recording> }
        -> Result<Vec<u8>, Phrase>;
    CheckBackup {} -> Result<CheckedBackup, BackupError>;
    /// The file holds the stored text of each game.
    WriteCsv {} -> Csv;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Csv {
    pub content: Vec<u8>,
    pub games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExportFormat {
    Evf,
    Rawvf,
    Mbf,
    Text,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opened {
    Replay(Game, Recording),
    Board { layout: Layout, start: Option<Coord> },
    Position(Draft),
}

/// A backup of which every part is sound.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckedBackup {
    /// Its best times include those that its games earn.
    pub backup: Backup,
    /// Its records, and its games that are not for the history.
    pub entries: Vec<Entry>,
    pub ended: Vec<EndedGame>,
}

/// A game as the history takes it. It stays text, so that adding thousands replays none of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EndedGame {
    pub summary: Summary,
    pub json: String,
}

impl ExportFormat {
    /// What a file of this format is called, and how its name ends.
    pub fn name_and_extension(self) -> (&'static str, &'static str) {
        match self {
            Self::Evf => ("replay", "evf"),
            Self::Rawvf => ("replay", "rawvf"),
            Self::Mbf => ("board", "mbf"),
            Self::Text => ("board", "txt"),
        }
    }
}

impl EndedGame {
    /// Returns `None` for a game that goes on.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        Some(Self { summary: Summary::of(attempt)?, json: attempt.to_json() })
    }
}

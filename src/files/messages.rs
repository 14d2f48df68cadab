//! What the page and the file worker say to each other.

use minesweeper_engine::Coord;
use serde::{Deserialize, Serialize};

use crate::{
    i18n::Language,
    state::{Guest, Numbers},
    stored::BackupError,
    worker::Record,
};

/// Each but `Export` comes with a file.
#[derive(Debug, Serialize, Deserialize)]
pub enum Task {
    Open {
        name: String,
        language: Language,
    },
    Export(Export, Record, Guest),
    CheckBackup,
    /// The file holds games' stored texts, each ended by [`Task::SEPARATOR`].
    WriteCsv,
}

impl Task {
    /// No JSON holds it.
    pub const SEPARATOR: char = '\0';
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Export {
    Evf,
    Rawvf,
    Mbf,
    Text,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Answer<'a> {
    /// The task is from another release. This stays first, so that every release can read it.
    OtherVersion,
    Opened(Opened),
    /// Why not, in the player's language.
    NotOpened(&'a str),
    /// A file to save, and how many games it holds.
    Written(&'a [u8], usize),
    Checked(Checked<'a>),
    BackupRefused(BackupError),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opened {
    /// A replay, or with no moves a board.
    Game {
        record: Record,
        start: Option<Coord>,
        guest: Guest,
    },
    Position {
        numbers: Numbers,
        mines: Option<u16>,
    },
}

/// A sound backup, each part as its stored text.
#[derive(Debug, Serialize, Deserialize)]
pub struct Checked<'a> {
    pub settings: &'a str,
    pub progress: &'a str,
    pub dailies: &'a str,
    /// Those that the games earn are among them.
    pub best_times: Vec<&'a str>,
    pub unfinished: Vec<&'a str>,
    pub ended: Vec<&'a str>,
    /// A page of the index, with a summary for each of `ended`.
    pub summaries: &'a [u8],
}

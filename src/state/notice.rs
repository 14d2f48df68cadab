//! What the player is told outside the game itself.

use minesweeper_engine::{Coord, Difficulty, Lesson, Level, Status};

use super::{LinkError, State};
use crate::stored::BackupError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(LinkError),
    NoFlagsLeft,
    /// A hint was asked for before the first move.
    FirstCellIsSafe,
    NothingOpen,
    /// The lesson is about another kind of move.
    NotInLesson(Lesson),
    NothingToPractise,
    /// An unfinished game can be taken back.
    GameLeft,
    /// The dealer's budget ran out.
    NoBoard {
        level: Level,
        first: Coord,
        difficulty: Difficulty,
    },
    /// Two workers in a row failed on the deal for this first cell.
    DealFailed(Coord),
    CoachFailed,
    WorkerRestarted,
    /// The worker is from a later release than this page.
    Outdated,
    UpdateReady,
    Backup(Report),
    Fault(Fault),
}

/// Something that could not be stored or read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    StorageBlocked,
    StorageFull,
    HistoryBlocked,
    HistoryFull,
    HistoryFailed,
    Damaged,
    Newer,
    /// The saved game was set aside because the app crashed on it.
    GameSetAside,
    /// The app crashed even so, and runs without storage.
    SafeMode,
}

/// What came of a task in the backup sheet, for the player to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Working,
    Exported(usize),
    ExportedNoHistory,
    Imported { new: usize, known: usize },
    Refused(BackupError),
    Protected(bool),
    Erased,
    Failed(Fault),
}

impl Notice {
    /// It comes in mid-play, and goes by itself.
    pub fn is_brief(self) -> bool {
        matches!(
            self,
            Self::NoFlagsLeft | Self::FirstCellIsSafe | Self::NothingOpen | Self::NotInLesson(_)
        )
    }

    pub(super) fn outlasts_a_move(self) -> bool {
        matches!(self, Self::Fault(_) | Self::UpdateReady | Self::Backup(_))
    }
}

impl State {
    /// The notice to show. A new release waits until no game is under way.
    pub fn notice(&self) -> Option<Notice> {
        self.notices.iter().copied().find(|notice| match notice {
            Notice::UpdateReady => self.attempt.game.status() != Status::Playing,
            Notice::GameLeft => self.unfinished.is_some(),
            _ => true,
        })
    }

    /// The notices that say that nothing is kept speak for the history too.
    pub(super) fn has_told(&self, fault: Fault) -> bool {
        let covers = |told: &Fault| match (told, fault) {
            (Fault::SafeMode, _)
            | (Fault::StorageBlocked, Fault::HistoryBlocked | Fault::HistoryFailed) => true,
            _ => *told == fault,
        };
        self.told.iter().any(covers)
    }
}

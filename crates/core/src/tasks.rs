//! What the player has asked for, and is waiting for.

use minesweeper_engine::{Click, Coord, Puzzle};
use minesweeper_model::{Attempt, FriendsWin, GameId, PuzzleId, Topic, backup::Backup};

use crate::{Records, worker_client::Ticket};

/// A board that is yet to come. It is dropped once the player moves on, as it would then take the
/// board from under their finger.
#[derive(Debug, Default)]
pub(crate) enum Wanted {
    #[default]
    Nothing,
    /// The history is being asked for the game that has this position to practise.
    SecondChance(Topic),
    /// The history is being asked for the player's `own` game on a friend's board. Failing that, the
    /// board is opened as `practice`.
    OwnGo {
        own: GameId,
        friend: FriendsWin,
        practice: Box<Attempt>,
    },
    /// An exercise, or a puzzle or a challenge from a link.
    Board(Ticket),
    NewPuzzle(Ticket),
    /// The database has yet to be read for the first time.
    Records(Postponed),
}

/// What would go wrong for good if it were done without the player's records.
#[derive(Debug)]
pub(crate) enum Postponed {
    /// It may be half done. A fresh start would be a second copy, and a merge keeps the cells of only one.
    OpenPuzzle(PuzzleId, Puzzle),
    NextPuzzle,
    /// It decides whether this game is the first go at a daily board or a challenge.
    FirstClick(GameId, Click, Coord),
}

/// The task on a file that is under way. There is one at a time.
#[derive(Debug, Default)]
pub(crate) enum FileTask {
    #[default]
    None,
    Opening(Ticket),
    /// Any other job of the file worker's.
    Working(Ticket),
    WritingBackup,
    GatheringHistory,
    Importing(Box<PendingImport>),
    Erasing,
}

/// The rest of a backup, which waits until the database has taken its games and records.
#[derive(Debug)]
pub(crate) struct PendingImport {
    pub backup: Backup,
    pub games_in_all: usize,
    /// What was here before.
    pub records: Records,
}

impl FileTask {
    pub fn is_under_way(&self) -> bool {
        match self {
            Self::None => false,
            Self::Opening(job) | Self::Working(job) => job.is_waiting(),
            _ => true,
        }
    }

    /// A task that is changing the stored data has to run to its end.
    pub fn can_cancel(&self) -> bool {
        !matches!(self, Self::Importing(_) | Self::Erasing)
    }

    /// Ends the task if it is the one that is meant. One that was cancelled is not there.
    pub fn end_if(&mut self, is_meant: fn(&Self) -> bool) -> Option<Self> {
        is_meant(self).then(|| std::mem::take(self))
    }
}

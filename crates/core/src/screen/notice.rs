//! What the player is told outside the game itself.

use minesweeper_engine::{Coord, Difficulty, Lesson, Level, Phrase};
use minesweeper_model::{
    Fault, GameId, Origin, backup::BackupError, link::LinkError, messages::reader::BadPicture,
};

use crate::{Export, ExportKind};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    NoFlagsLeft,
    /// A hint was asked for before the mines were dealt.
    FirstCellIsSafe,
    /// A hint was asked for on a given board with nothing open and no marked start.
    NothingOpen,
    StartHere,
    /// Says what a daily board or a challenge is about.
    Invitation(Origin),
    /// The player has met the board of this challenge before, so it is only practice.
    BoardSeenBefore {
        friend_ms: Option<u32>,
    },
    /// The challenge is one that the player sent.
    OwnLink,
    Rematch,
    /// Today's board has taken the place of an earlier day's, which was untouched.
    NewDay,
    /// The app crashed twice on this game, so it waits on the shelf.
    GameSetAside(GameId),
    /// The browser deletes the data after a week without a visit.
    ShortLivedData,
    /// The lesson is about another kind of move.
    NotInLesson(Lesson),
    /// This game has gone on the shelf, and can be taken back.
    GameShelved(GameId),
    /// The dealer's budget ran out.
    NoBoard {
        level: Level,
        first: Coord,
        difficulty: Difficulty,
    },
    /// Two workers in a row failed on the deal for this first cell.
    DealFailed(Coord),

    /// The solver could not rule on a move, so it was not played.
    RulingFailed,
    /// In fair play, no layout was found in which a forced guess is safe, so it was not played.
    GuessRefused,
    WorkerRestarted,
    UpdateReady,
    ImportInterrupted,
    Result(TaskResult),
    Fault(Fault),
    /// Both stores have failed, `localStorage` for this reason.
    NothingKept(Fault),
}

/// What came of opening, saving, sharing, importing or erasing something.
#[derive(Clone, Debug, PartialEq)]
pub enum TaskResult {
    /// The browser has been given the file. Whether it then saved it, the page cannot know.
    FileHandedOver(ExportKind),
    /// The share sheet needs a fresh tap, because making the file took too long.
    FileReady(Export),
    Imported(Imported),
    BackupRefused(BackupError),
    /// A sound backup could not be stored.
    NotImported(Fault),
    Protected(bool),
    Erased,
    StorageFailed(Fault),
    BadLink(LinkError),
    /// The link's board has opened, but without its ghost.
    BadPace(LinkError),
    BadFile(Phrase),
    BadPicture(BadPicture),
    ReaderFailed,
    NotExported(Phrase),
    UnreadableFile,
    FileWorkerFailed,
    /// The worker is from a later release than this page.
    Outdated,
    Copied,
    /// The browser would neither share this text nor copy it.
    CopyByHand(String),
    TooLongForLink,
    LanguageNotLoaded,
    /// The maker's budget ran out.
    NoPuzzleFound,
    /// The solver did not answer about a puzzle.
    PuzzleFailed,
    CoachFailed,
    NothingToPractise,
}

/// How much of each kind an import has brought that was not here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub games: usize,
    /// The backup's other games, which were here already.
    pub known_games: usize,
    pub best_times: usize,
    pub dailies: usize,
    pub puzzles: usize,
    pub lessons: usize,
    pub drills: usize,
    pub runs: usize,
    pub mistakes: usize,
    pub settings: usize,
}

impl Notice {
    /// A brief notice covers no cell, and goes by itself.
    pub fn is_brief(&self) -> bool {
        matches!(
            self,
            Self::NoFlagsLeft
                | Self::FirstCellIsSafe
                | Self::NothingOpen
                | Self::StartHere
                | Self::Invitation(_)
                | Self::BoardSeenBefore { friend_ms: None }
                | Self::Rematch
                | Self::NotInLesson(_)
                | Self::Result(TaskResult::Copied)
        )
    }

    pub(super) fn outlasts_a_move(&self) -> bool {
        match self {
            Self::Result(
                TaskResult::BadLink(_)
                | TaskResult::BadPace(_)
                | TaskResult::BadFile(_)
                | TaskResult::NoPuzzleFound
                | TaskResult::PuzzleFailed
                | TaskResult::CoachFailed
                | TaskResult::NothingToPractise,
            ) => false,
            Self::Result(_)
            | Self::Fault(_)
            | Self::NothingKept(_)
            | Self::UpdateReady
            | Self::ImportInterrupted => true,
            _ => false,
        }
    }
}

impl TaskResult {
    pub fn is_error(&self) -> bool {
        !matches!(
            self,
            Self::FileHandedOver(_)
                | Self::FileReady(_)
                | Self::Imported(_)
                | Self::Protected(_)
                | Self::Erased
                | Self::Copied
                | Self::CopyByHand(_)
        )
    }
}

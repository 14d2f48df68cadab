//! What the player is told outside the game itself.

use std::rc::Rc;

use minesweeper_engine::{Coord, Difficulty, Lesson, Level, Status};

use super::{LinkError, Origin, State};
use crate::stored::BackupError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    NoFlagsLeft,
    /// A hint was asked for before the first move.
    FirstCellIsSafe,
    NothingOpen,
    /// What a daily board or a challenge is about.
    Invitation(Origin),
    /// The board has a marked start.
    StartHere,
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
    DailyFailed,
    CoachFailed,
    WorkerRestarted,
    /// The worker is from a later release than this page.
    Outdated,
    UpdateReady,
    Report(Report),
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

/// What came of a task, for the player to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Working,
    Exported(usize),
    ExportedNoHistory,
    Imported {
        new: usize,
        known: usize,
    },
    Refused(BackupError),
    Protected(bool),
    Erased,
    Failed(Fault),
    /// A sound backup could not be stored.
    NotStored(Fault),
    BadLink(LinkError),
    /// In the file worker's words.
    BadFile(Rc<str>),
    /// The browser would not hand over the file, as with a folder.
    Unreadable,
    FileWorkerFailed,
    Outdated,
    Saved,
    Copied,
    /// The browser would neither share this text nor copy it.
    CopyByHand(Rc<str>),
    TooLongForLink,
}

impl Report {
    pub fn is_bad(&self) -> bool {
        use Report::*;
        matches!(
            self,
            Refused(_)
                | Failed(_)
                | NotStored(_)
                | BadLink(_)
                | BadFile(_)
                | Unreadable
                | FileWorkerFailed
                | Outdated
                | TooLongForLink
        )
    }
}

impl Notice {
    /// It must cover no cell, and goes by itself.
    pub fn is_brief(&self) -> bool {
        matches!(
            self,
            Self::NoFlagsLeft
                | Self::FirstCellIsSafe
                | Self::NothingOpen
                | Self::Invitation(_)
                | Self::StartHere
                | Self::NotInLesson(_)
        )
    }

    fn outlasts_a_move(&self) -> bool {
        match self {
            Self::Report(Report::BadLink(_) | Report::BadFile(_) | Report::Working) => false,

            _ => matches!(self, Self::Fault(_) | Self::UpdateReady | Self::Report(_)),
        }
    }
}

impl State {
    /// The notice to show. A new release waits until no game is under way.
    pub fn notice(&self) -> Option<&Notice> {
        self.notices.iter().find(|notice| match notice {
            Notice::UpdateReady => self.attempt.game.status() != Status::Playing,
            Notice::GameLeft => !self.left.is_empty(),
            _ => true,
        })
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.dismiss(&notice);
        self.notices.insert(0, notice);
    }

    /// In the open sheet, which would hide a notice.
    pub(super) fn tell(&mut self, report: Report) {
        self.notices.retain(|notice| !matches!(notice, Notice::Report(_)));
        if self.sheet.is_some() {
            self.report = Some(report);
        } else {
            self.report = None;
            self.notify(Notice::Report(report));
        }
    }

    pub(super) fn clear_notices(&mut self) {
        self.notices.retain(Notice::outlasts_a_move);
    }

    pub(super) fn dismiss(&mut self, notice: &Notice) {
        self.notices.retain(|other| other != notice);
    }

    /// Once is enough.
    pub(super) fn warn(&mut self, fault: Fault) {
        if !self.has_told(fault) {
            self.told.push(fault);
            self.notify(Notice::Fault(fault));
        }
    }

    /// The notices that say that nothing is kept speak for the history too.
    fn has_told(&self, fault: Fault) -> bool {
        let covers = |told: &Fault| match (told, fault) {
            (Fault::SafeMode, _)
            | (Fault::StorageBlocked, Fault::HistoryBlocked | Fault::HistoryFailed) => true,
            _ => *told == fault,
        };
        self.told.iter().any(covers)
    }
}

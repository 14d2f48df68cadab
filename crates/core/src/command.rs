//! What the core asks the browser to do.

use std::{any::Any, rc::Rc};

use derive_more::From;
use minesweeper_model::{
    Device, GameId, SavedStudy, Setting, TabState, backup::Backup, messages::files::EndedGame,
    storage::Entry,
};

use crate::Worker;

/// Where a command has an answer, its comment names the action that brings it.
#[derive(Clone, Debug, PartialEq, From)]
pub enum Command {
    #[from]
    Storage(StorageCommand),
    /// Asks the browser never to clear the data, and says nothing of its answer.
    ProtectStorageQuietly,
    /// Asks the browser never to clear the data: `ScreenAction::ShowResult`.
    ProtectStorage,
    /// Hands a file to the player: `ScreenAction::ShowResult`.
    SaveFile(Export),
    /// Shares a link to this page, or copies it: `ScreenAction::ShowResult`.
    ShareLink {
        text: String,
        fragment: String,
    },

    /// Starts the worker if it is not running, and posts to it: `Action::Worker`.
    PostToWorker {
        worker: Worker,
        request: Vec<u8>,
        file: Option<FileHandle>,
    },
    StopWorker(Worker),
    /// Starts the timer, or starts it again: `Action::TimerFired`.
    SetTimer {
        timer: Timer,
        after_ms: u32,
    },
    CancelTimer(Timer),

    PlaySound(SoundCue),
    /// The pattern is milliseconds of buzz and of rest, in turn.
    Vibrate(&'static [u8]),
    /// Keeps this many entries in the browser's history, for Back to close: `ScreenAction::WentBack`.
    SetBackDepth(usize),
    /// Puts the waiting release in charge: `ScreenAction::ReleaseReady`.
    SwitchRelease,
    ReloadPage,
    PromptInstall,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorageCommand {
    /// Merges the entry into the journal. If that brings something new: `StorageEvent::Changed`.
    Save(Entry),
    /// Removes the entry, unless another tab has added to it.
    Remove(Entry),
    /// Moves the changes from the journal to the database, but leaves these games in the journal too:
    /// `StorageEvent::Changed`, with whatever the database had more of.
    Commit {
        keep: Vec<GameId>,
    },
    SaveSetting(Setting),
    SaveTab(TabState),
    SaveStudy(Option<SavedStudy>),
    SaveDevice(Device),
    /// Reads all but the history's games, and of those these: `StorageEvent::Loaded`.
    Load {
        games: Vec<GameId>,
    },
    /// Reads the history's summaries: `StorageEvent::Loaded`.
    LoadIndex,
    /// Reads a game of the history: `StorageEvent::LookedUp`.
    LookUp(GameId),
    /// Reads these games, and writes their summaries again: `StorageEvent::ClicksFilledIn`.
    FillInClicks(Vec<GameId>),
    /// Merges in a backup, and then loads: `FileAction::Imported`.
    Import {
        ended: Vec<EndedGame>,
        entries: Vec<Entry>,
        games: Vec<GameId>,
    },
    /// Writes a backup of this and of every record and game: `FileAction::BackupWritten`.
    WriteBackup(Backup),
    /// Gathers the history into a file for the file worker: `FileAction::HistoryGathered`.
    GatherHistory,
    /// Erases everything that is stored: `FileAction::Erased`.
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timer {
    Commit,
    StopAwaitingDatabase,
    SaveClock,
    HideBriefNotice,
    NextReplayMove,
    WorkoutClock,
    Midnight,
    CheckWorker(Worker),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundCue {
    Reveal,
    Opening,
    Flag,
    Unflag,
    Refusal,
    Explosion,
    Win,
}

/// A file for the player to keep.
#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub name: String,
    pub content: FileContent,
    pub kind: ExportKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportKind {
    OneGame,
    /// A backup or a table of this many games.
    Games(usize),
    /// A backup that lacks the history, which the browser would not open.
    BackupWithoutHistory,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileContent {
    Bytes(Vec<u8>),
    File(FileHandle),
}

/// A file that the browser holds. The core passes it on, and never reads it.
#[derive(Clone, Debug)]
pub struct FileHandle {
    pub name: String,
    pub bytes: u64,
    pub content: Rc<dyn Any>,
}

impl PartialEq for FileHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.content, &other.content)
    }
}

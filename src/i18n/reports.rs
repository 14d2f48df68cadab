//! What came of a link, a file, a backup or an erasure, put into words.

use minesweeper_engine::{LayoutError, LevelError, Size};

use super::{Language, Msg, count};
use crate::{
    state::{Fault, LinkError, Report},
    stored::{BackupError, MAX_BACKUP_MEGABYTES},
};

impl Language {
    pub fn report(self, report: &Report) -> String {
        let msg = match *report {
            Report::Exported(games) => return self.fill(Msg::Exported, &[&count(games)]),
            Report::Imported { new, known } => {
                return self.fill(Msg::Imported, &[&count(new), &count(known)]);
            }
            Report::Refused(error) => {
                return self.fill(Msg::NotImported, &[&self.refusal(error)]);
            }
            Report::Failed(fault) => return self.cause(fault).into(),
            Report::NotStored(fault) => return self.fill(Msg::NotImported, &[&self.cause(fault)]),
            Report::BadLink(error) => return self.fill(Msg::BadLink, &[&self.link_error(error)]),
            Report::BadFile(ref why) => return self.fill(Msg::NotOpened, &[why]),
            Report::Unreadable => Msg::FileUnreadable,
            Report::FileWorkerFailed => Msg::FileWorkerFailed,
            Report::Outdated => Msg::Outdated,
            Report::Saved => Msg::Saved,
            Report::Copied => Msg::Copied,
            Report::CopyByHand(_) => Msg::CopyByHand,
            Report::TooLongForLink => Msg::TooLongForLink,
            Report::Working => Msg::Working,
            Report::ExportedNoHistory => Msg::ExportedNoHistory,
            Report::Protected(true) => Msg::Protected,
            Report::Protected(false) => Msg::NotProtected,
            Report::Erased => Msg::Erased,
        };
        self.text(msg).into()
    }

    fn refusal(self, error: BackupError) -> String {
        let (msg, number) = match error {
            BackupError::TooLarge => (Msg::FileTooLarge, MAX_BACKUP_MEGABYTES as usize),

            BackupError::Foreign => (Msg::FileForeign, 0),
            BackupError::Cut => (Msg::FileCut, 0),
            BackupError::Broken { line } => (Msg::FileBroken, line),
            BackupError::Newer => (Msg::FileNewer, 0),
            BackupError::Settings => (Msg::FileSettings, 0),
            BackupError::Progress => (Msg::FileProgress, 0),
            BackupError::Dailies => (Msg::DailiesDamaged, 0),
            BackupError::BestTime(nth) => (Msg::FileBestTime, nth),
            BackupError::Game(nth) => (Msg::FileGame, nth),
        };
        self.fill(msg, &[&count(number)])
    }

    fn cause(self, fault: Fault) -> &'static str {
        match fault {
            Fault::StorageFull | Fault::HistoryFull => self.text(Msg::CauseFull),
            Fault::StorageBlocked | Fault::HistoryBlocked => self.text(Msg::CauseBlocked),
            _ => self.fault(fault),
        }
    }

    fn link_error(self, error: LinkError) -> String {
        let msg = match error {
            LinkError::Unknown => Msg::LinkUnknown,
            LinkError::TwoGames => Msg::LinkTwoGames,
            LinkError::Mode => Msg::LinkMode,
            LinkError::Level(LevelError::Malformed) => Msg::LinkLevel,
            LinkError::Level(error) => return self.level_error(error),
            LinkError::Layout(error) => return self.layout_error(error),
            LinkError::Date => Msg::LinkDate,
            LinkError::NotYet => Msg::LinkNotYet,
            LinkError::Cut => Msg::LinkCut,
            LinkError::Altered => Msg::LinkAltered,
            LinkError::Newer => Msg::LinkNewer,
            LinkError::TooLong => Msg::LinkTooLong,
        };
        self.text(msg).into()
    }

    fn layout_error(self, error: LayoutError) -> String {
        match error {
            LayoutError::Empty => self.fill(Msg::LayoutEmpty, &[]),
            LayoutError::TooLarge => self.fill(Msg::LayoutTooLarge, &[&Size::MAX_SIDE]),
            LayoutError::Symbol { row, symbol } => self.fill(Msg::LayoutSymbol, &[&row, &symbol]),
            LayoutError::Ragged { row, found, expected } => {
                self.fill(Msg::LayoutRagged, &[&row, &found, &expected])
            }
            LayoutError::NoSafeCell => self.fill(Msg::LayoutNoSafeCell, &[]),
        }
    }
}

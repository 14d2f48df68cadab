//! What came of an export, import or erasure, put into words.

use super::{Language, Msg, count};
use crate::{
    state::{Fault, Report},
    stored::{BackupError, MAX_BACKUP_MEGABYTES},
};

impl Language {
    pub fn report(self, report: Report) -> String {
        let msg = match report {
            Report::Exported(games) => return self.fill(Msg::Exported, &[&count(games)]),
            Report::Imported { new, known } => {
                return self.fill(Msg::Imported, &[&count(new), &count(known)]);
            }
            Report::Refused(error) => {
                return self.fill(Msg::NotImported, &[&self.refusal(error)]);
            }
            Report::Failed(fault) => return self.cause(fault).into(),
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
            BackupError::Storage(fault) => return self.cause(fault).into(),
            BackupError::TooLarge => (Msg::FileTooLarge, MAX_BACKUP_MEGABYTES as usize),
            BackupError::Unreadable => (Msg::FileUnreadable, 0),
            BackupError::Foreign => (Msg::FileForeign, 0),
            BackupError::Cut => (Msg::FileCut, 0),
            BackupError::Broken { line } => (Msg::FileBroken, line),
            BackupError::Newer => (Msg::FileNewer, 0),
            BackupError::Settings => (Msg::FileSettings, 0),
            BackupError::Progress => (Msg::FileProgress, 0),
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
}

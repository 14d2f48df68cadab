//! Faults and refusals, put into words.

use minesweeper_engine::{LayoutError, Level, LevelError, Size};
use minesweeper_model::{
    Fault,
    backup::{BackupError, MAX_MEGABYTES},
    link::LinkError,
};

use super::Translator;

impl Translator {
    /// What a fault means for the player from now on.
    pub fn fault(&self, fault: Fault) -> String {
        self.text(match fault {
            Fault::StorageBlocked => "storage-blocked",
            Fault::StorageFull => "storage-full",
            Fault::HistoryBlocked => "history-blocked",
            Fault::HistoryFull => "history-full",
            Fault::HistoryFailed => "history-failed",
            Fault::Damaged => "data-damaged",
            Fault::Newer => "data-newer",
            Fault::HistoryVanished => "history-vanished",
            Fault::SafeMode => "safe-mode",
        })
    }

    /// A fault as the reason that one task failed.
    pub fn cause(&self, fault: Fault) -> String {
        match fault {
            Fault::StorageFull | Fault::HistoryFull => self.text("cause-full"),
            Fault::StorageBlocked | Fault::HistoryBlocked => self.text("cause-blocked"),
            _ => self.fault(fault),
        }
    }

    pub fn backup_error(&self, error: BackupError) -> String {
        match error {
            BackupError::TooLarge => {
                self.format("backup-too-large", [("megabytes", MAX_MEGABYTES.into())])
            }
            BackupError::Foreign => self.text("backup-foreign"),
            BackupError::Cut => self.text("backup-cut"),
            BackupError::Broken { line } => self.format("backup-broken", [("line", line.into())]),
            BackupError::Newer => self.text("backup-newer"),
            BackupError::Settings => self.text("backup-bad-settings"),
            BackupError::Progress => self.text("backup-bad-progress"),
            BackupError::Dailies => self.text("backup-bad-dailies"),
            BackupError::Puzzles => self.text("backup-bad-puzzles"),
            BackupError::BestTime(nth) => {
                self.format("backup-bad-best-time", [("nth", nth.into())])
            }
            BackupError::Game(nth) => self.format("backup-bad-game", [("nth", nth.into())]),
        }
    }

    pub fn link_error(&self, error: LinkError) -> String {
        self.text(match error {
            LinkError::Unknown => "link-unknown",
            LinkError::TwoGames => "link-two-games",
            LinkError::Mode => "link-mode",
            LinkError::FirstCell => "link-first-cell",
            LinkError::Level(LevelError::Malformed) => "link-level",
            LinkError::Level(error) => return self.level_error(error),
            LinkError::Layout(error) => return self.layout_error(error),
            LinkError::Shape(error) => return self.phrase(&error.phrase()),
            LinkError::Date => "link-date",
            LinkError::NotYet => "link-not-yet",
            LinkError::NoSuchPuzzle => "link-no-such-puzzle",
            LinkError::Seed => "link-seed",
            LinkError::Unsolvable => "link-unsolvable",
            LinkError::Cut => "link-cut",
            LinkError::Altered => "link-altered",
            LinkError::Newer => "link-newer",
            LinkError::TooLong => "link-too-long",
        })
    }

    pub fn level_error(&self, error: LevelError) -> String {
        let (min, max) = (Level::MIN_SIDE, Size::MAX_SIDE);
        match error {
            LevelError::Malformed => self.text("whole-numbers"),
            LevelError::Width => {
                self.format("width-limit", [("min", min.into()), ("max", max.into())])
            }
            LevelError::Height => {
                self.format("height-limit", [("min", min.into()), ("max", max.into())])
            }
            LevelError::Mines { max } => self.format("mines-limit", [("max", max.into())]),
        }
    }

    fn layout_error(&self, error: LayoutError) -> String {
        match error {
            LayoutError::Empty => self.text("layout-empty"),
            LayoutError::TooLarge => {
                self.format("layout-too-large", [("max", Size::MAX_SIDE.into())])
            }
            LayoutError::Symbol { row, symbol } => self.format(
                "layout-symbol",
                [("row", row.into()), ("symbol", symbol.to_string().into())],
            ),
            LayoutError::Ragged { row, found, expected } => self.format(
                "layout-ragged",
                [("row", row.into()), ("found", found.into()), ("expected", expected.into())],
            ),
            LayoutError::NoSafeCell => self.text("layout-no-safe-cell"),
        }
    }
}

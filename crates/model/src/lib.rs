//! Everything that the app stores or sends: games, settings, records, backups, links and the
//! workers' messages. `docs/storage.md` and `docs/formats.md` describe the formats.

mod attempt;
pub mod backup;
mod best_times;
mod category;
mod classic;
mod daily;
mod fault;
pub mod game_list;
pub mod link;
mod luck;
pub mod messages;
pub mod personal_bests;
mod progress;
mod puzzles;
mod race;
mod settings;
pub mod statistics;
pub mod storage;
mod summary;
mod tab;
mod timestamp;

pub use attempt::{Attempt, GameId, Origin, Outcome, Standing};
pub use best_times::{BestTime, BestTimes};
pub use category::{Category, Dealing};
pub use classic::RulesAndLook;
pub use daily::{Dailies, DailyEnd, DailyResult, Day};
pub use fault::Fault;
pub use luck::LuckyLimit;
pub use progress::{DRILLS, Progress, Topic};
pub use puzzles::{PuzzleAttempt, PuzzleBoard, PuzzleId, PuzzleResult, Puzzles, Snapshot};
pub use race::{Ghost, Pace, RaceResult, Rival, percent_cleared};
pub use settings::{CellSize, HoldTime, Setting, Settings, Theme};
pub use summary::{Clicks, Summary};
pub use tab::{Camera, Recording, SavedStudy, TabState};
pub use timestamp::Timestamp;

/// Something of which two copies can meet: from another tab, a backup or the second store.
///
/// The result is the same in either order and when repeated, and never the lesser of the two.
pub trait Merge {
    fn merge(&mut self, other: &Self);
}

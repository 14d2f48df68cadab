//! Everything that the app stores or sends: games, settings, records, backups, links and the
//! workers' messages. `docs/storage.md` and `docs/formats.md` describe the formats.

mod attempt;
pub mod backup;
pub mod baseline;
mod boards;
mod category;
mod classic;
mod daily;
mod device;
mod draft;
mod fault;
mod help;
pub mod link;
pub mod messages;
mod progress;
mod puzzles;
mod race;
mod recording;
mod records;
mod settings;
pub mod storage;
mod tab;
mod timestamp;
mod training;

pub use attempt::{Attempt, GameId, Origin, Outcome, Standing};
pub use boards::{BoardName, Boards, MetBoard};
pub use category::{Category, Deal, Mode, Rule};
pub use classic::RulesAndLook;
pub use daily::{Dailies, DailyEnd, DailyResult, Day, Month, Trophy};
pub use device::Device;
pub use draft::Draft;
pub use fault::Fault;
pub use help::Help;
pub use progress::{Drills, Learnt, Mistake, Progress, Topic};
pub use puzzles::{
    PENCIL_GROUPS, PuzzleAttempt, PuzzleBoard, PuzzleId, PuzzleResult, Puzzles, Snapshot,
};
pub use race::{FinishedRace, FriendsWin, Ghost, Pace, RaceResult, Rival, percent_cleared};
pub use recording::Recording;
pub use records::{
    BestTime, BestTimes, Clicks, LuckyLimit, Summary, game_list, personal_bests, statistics,
};
pub use settings::{CellSize, HoldTime, Setting, Settings, Theme};
pub use tab::{Camera, Pencil, SavedStudy, TabState};
pub use timestamp::Timestamp;
pub use training::{Digest, Digests, Ending, Insights, PatternTime, Saving, Training, Workout};

/// Something of which two copies can meet: from another tab, a backup or the journal.
///
/// The result is the same in either order and when repeated, and never the lesser of the two.
pub trait Merge {
    fn merge(&mut self, other: &Self);
}

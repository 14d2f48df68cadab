//! The best times, and all that is worked out from the summaries of ended games.

mod best_times;
pub mod game_list;
mod luck;
pub mod personal_bests;
pub mod statistics;
mod summary;

pub use best_times::{BestTime, BestTimes};
pub use luck::LuckyLimit;
pub use summary::{Clicks, Summary};

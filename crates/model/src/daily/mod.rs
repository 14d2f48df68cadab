//! The daily board and puzzle, and the player's results on them.

mod day;
mod results;
mod streak;
mod trophies;

pub use day::Day;
pub use results::{Dailies, DailyEnd, DailyResult};
pub use trophies::{Month, Trophy};

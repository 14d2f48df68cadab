//! The daily board, and the player's results on it.

mod day;
mod results;
mod streak;

pub use day::Day;
pub use results::{Dailies, DailyEnd, DailyResult};

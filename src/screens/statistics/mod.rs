//! The player's records: all levels at a glance, one level in full, and one game's figures.

mod best_times;
mod charts;
mod dailies;
mod game_figures;
mod game_list;
mod insights;
mod level;
mod overview;
mod records;

pub use dailies::daily_statistics;
pub use game_figures::game_figures;
pub use level::{LevelStatistics, LevelStatisticsProps};
use minesweeper_core::State;
use minesweeper_model::{Fault, Summary};
pub use overview::overview;
use std::rc::Rc;

/// Every game in the history, oldest first, and why some are missing if they are. It is `None`
/// until the history has answered.
fn played(state: &State) -> Option<(Rc<Vec<Summary>>, Option<Fault>)> {
    Some((state.history.summaries.games()?.clone(), state.history.summaries.skipped()))
}

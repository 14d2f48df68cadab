//! The player's records: all levels at a glance, one level in full, and one game's figures.

mod best_times;
mod charts;
mod game_figures;
mod game_list;
mod level;
mod overview;

pub use best_times::{BestTimesCard, BestTimesCardProps};
pub use game_figures::{GameFigures, GameFiguresProps};
pub use level::{LevelStatistics, LevelStatisticsProps};
use minesweeper_core::{LookupAnswer, State};
use minesweeper_model::{Fault, Summary};
pub use overview::{Overview, OverviewProps};
use std::rc::Rc;

/// Every game in the history, oldest first, and why some are missing if they are. It is `None`
/// until the history has answered. One that cannot be read has no games, and the best times stay.
fn played(state: &State) -> Option<(Rc<Vec<Summary>>, Option<Fault>)> {
    match *state.history.answer()? {
        LookupAnswer::Summaries { ref games, skipped } => Some((games.clone(), skipped)),
        LookupAnswer::Failed(fault) => Some((Rc::default(), Some(fault))),
        LookupAnswer::Game(_) => None,
    }
}

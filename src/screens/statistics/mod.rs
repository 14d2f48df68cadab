//! The player's records: the statistics of a level, its best times, and one game's figures.

mod best_times;
mod category_picker;
mod charts;
mod game_figures;
mod game_list;
mod overview;

pub use best_times::{BestTimes, BestTimesProps};
pub use game_figures::{GameFigures, GameFiguresProps};
pub use overview::{Statistics, StatisticsProps};

//! The stage is the space beside the board. It holds one thing at a time.

use minesweeper_engine::{Shape, Status};

use crate::State;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnStage {
    /// A hint, the odds, or what goes with a study.
    Coach,
    Result,
    FlagTip,
    /// The player's progress beside a ghost's.
    Race,
    /// Today's board, and the next lesson.
    Home,
    /// Which cells a number counts, on any shape but the square.
    ShapeRule,
    Nothing,
}

impl OnStage {
    pub fn of(state: &State) -> Self {
        let current = state.games.current();
        let awaits_player = match current.status() {
            // Somebody who has opened a given board is not looking for another.
            Status::Ready => !current.is_given(),
            _ => !state.screen.has_moved_on() && current.origin.day() != Some(state.today),
        };
        let is_racing = current.ghost.is_some()
            && current.rival().is_some()
            && (current.status() == Status::Playing || current.is_given());
        let has_other_shape = current.game.size().shape() != Shape::Square;
        if state.is_coach_open() {
            Self::Coach
        } else if current.status().is_over() {
            Self::Result
        } else if is_racing && !(has_other_shape && current.status() == Status::Ready) {
            Self::Race
        } else if state.shows_flag_tip() {
            Self::FlagTip
        } else if awaits_player && !state.settings.is_classic() {
            // Between a speed player's games, these cards would come and go every few seconds.
            if state.has_records() { Self::Home } else { Self::Nothing }
        } else if has_other_shape {
            Self::ShapeRule
        } else {
            Self::Nothing
        }
    }
}

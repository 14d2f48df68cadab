//! The stage is the space beside the board. It holds one thing at a time.

use minesweeper_engine::{Lesson, Shape, Status};

use crate::{State, input::Point};

/// How much room the stage has. Each card styles these three forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageForm {
    Full,
    /// There is room for the header and one small card.
    Compact,
    /// There may be room for the header alone. Beside the board, this is a narrow rail.
    Strip,
}

impl StageForm {
    /// `room` is in em. A desktop has no one box for its stage, and so gives none.
    pub fn of(room: Point) -> Self {
        match room {
            _ if room == Point::default() => Self::Full,
            Point { x: ..15.0, .. } | Point { y: ..11.5, .. } => Self::Strip,
            Point { y: ..20.5, .. } => Self::Compact,
            _ => Self::Full,
        }
    }
}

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
    /// The rules, for somebody who may never have seen the game.
    Rules,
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
            match state.has_records() {
                true if needs_rules(state) => Self::Rules,
                true => Self::Home,
                false => Self::Nothing,
            }
        } else if has_other_shape {
            Self::ShapeRule
        } else {
            Self::Nothing
        }
    }
}

fn needs_rules(state: &State) -> bool {
    let progress = state.records.progress();
    state.is_newcomer()
        && !progress.knows_how_to_flag()
        && !progress.has_finished(Lesson::Numbers)
        && state.records.puzzles().is_empty()
        && state.records.dailies().all().is_empty()
        && state.board().size().shape() == Shape::Square
}

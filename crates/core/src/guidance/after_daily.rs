//! What the main button offers once a daily board is won.

use minesweeper_engine::Status;
use minesweeper_model::Day;

use crate::State;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterDaily {
    /// The board's own day is finished and over, as after a night on the screen. This day's board waits.
    Board(Day),
    Puzzle(Day),
    NewGame,
}

impl AfterDaily {
    /// It is `None` unless the game in play is a daily board that has been won.
    pub fn of(state: &State) -> Option<Self> {
        let (current, dailies) = (state.games.current(), state.records.dailies());
        let day = current.origin.day().filter(|_| current.status() == Status::Won)?;
        let has_day_ended = day < state.today && dailies.is_finished(day);
        Some(if has_day_ended && dailies.of(state.today).is_none() {
            Self::Board(state.today)
        } else if state.records.puzzles().daily_result(day).is_none() {
            Self::Puzzle(day)
        } else {
            Self::NewGame
        })
    }
}

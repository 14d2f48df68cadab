//! A game as a link.

use minesweeper_engine::Coord;

use super::packed;
use crate::state::{Attempt, Outcome};

impl Attempt {
    /// Only a win without help sets a time to beat.
    pub fn time_to_beat(&self) -> Option<u32> {
        let earned = self.outcome() == Some(Outcome::Won) && !self.standing.is_assisted();
        earned.then(|| self.game.time_ms())
    }

    pub fn challenge_fragment(&self) -> String {
        let is_safe =
            |&cell: &Coord| self.game.layout().is_some_and(|layout| !layout.is_mine(cell));
        let (start, time_ms) =
            (self.first_cell().filter(is_safe), self.time_to_beat().unwrap_or(0));
        format!("challenge={}", packed::challenge(&self.game, start, time_ms))
    }

    /// `None` if it would be too long for a link.
    pub fn replay_fragment(&self) -> Option<String> {
        let packed = packed::replay(&self.game);
        (packed.len() <= packed::LONGEST).then(|| format!("replay={packed}"))
    }
}

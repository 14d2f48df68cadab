//! What is a usual wait for this player, and what is a long one.

use crate::{Effect, Game};

/// A stall takes this many usual waits, and no less than it takes anybody to read a pattern.
const STALL_FACTOR: u32 = 4;
const SHORTEST_STALL_MS: u32 = 750;
const SLOW_FACTOR: u32 = 2;

pub struct Pace {
    /// The median wait between two moves that changed the board. Of two in the middle, it is the shorter.
    pub usual_ms: u32,
    has_effect: Vec<bool>,
}

impl Pace {
    pub fn of(game: &Game) -> Self {
        let mut replayed = game.rewound(0);
        let effects = game.moves().iter().map(|timed| replayed.play(timed.played, timed.time_ms));
        let has_effect = Vec::from_iter(effects.map(|effect| effect != Effect::Nothing));
        let times = game
            .moves()
            .iter()
            .zip(&has_effect)
            .filter(|(_, has)| **has)
            .map(|(timed, _)| timed.time_ms);
        let mut waits =
            Vec::from_iter(Vec::from_iter(times).windows(2).map(|pair| pair[1] - pair[0]));
        // Moves at one instant are one action, and those before the first reveal are not timed.
        waits.retain(|&wait| wait > 0);
        waits.sort_unstable();
        Self {
            usual_ms: waits.get(waits.len().saturating_sub(1) / 2).copied().unwrap_or(0),
            has_effect,
        }
    }

    /// Whether the move at this place changed the board.
    pub fn has_effect(&self, index: usize) -> bool {
        self.has_effect[index]
    }

    pub fn is_stall(&self, wait_ms: u32) -> bool {
        self.usual_ms > 0
            && wait_ms >= self.usual_ms.saturating_mul(STALL_FACTOR).max(SHORTEST_STALL_MS)
    }

    pub fn slow_ms(&self) -> u32 {
        self.usual_ms.saturating_mul(SLOW_FACTOR)
    }
}

//! Racing a game that somebody has won already.

mod ghost;
mod pace;

use std::cmp::Ordering;

pub use ghost::Ghost;
pub(crate) use ghost::Step;
pub use pace::{Pace, percent_cleared};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rival {
    Friend,
    OwnBest,
}

/// A race that the player has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceResult {
    pub rival: Rival,
    pub rival_ms: u32,
    pub own_ms: u32,
}

impl RaceResult {
    /// `Less` if the player was the faster.
    pub fn order(self) -> Ordering {
        self.own_ms.cmp(&self.rival_ms)
    }

    pub fn margin_ms(self) -> u32 {
        self.own_ms.abs_diff(self.rival_ms)
    }
}

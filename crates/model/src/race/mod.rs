//! Racing a game that somebody has won already.

mod ghost;
mod pace;

use std::{cmp::Ordering, rc::Rc};

pub use ghost::Ghost;
pub(crate) use ghost::Step;
pub use pace::{Pace, percent_cleared};
use serde::{Deserialize, Serialize};

use crate::{Attempt, GameId};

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

/// The win that a friend's link brings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FriendsWin {
    pub time_ms: u32,
    pub ghost: Option<Rc<Ghost>>,
    /// The player's game that the link says it answers.
    pub answers: Option<GameId>,
}

impl FriendsWin {
    /// Whether this is the player's own `game`, and no friend's at all.
    pub fn is(&self, game: &Attempt) -> bool {
        let has_its_steps =
            |ghost: &Rc<Ghost>| Ghost::of(&game.game).is_some_and(|own| own.steps == ghost.steps);
        self.answers.is_none()
            && game.time_to_beat() == Some(self.time_ms)
            && self.ghost.as_ref().is_none_or(has_its_steps)
    }
}

/// A friend's win on a board that the player has played already.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishedRace {
    pub own: Attempt,
    pub friend: FriendsWin,
}

impl FinishedRace {
    /// There is none if the player hit a mine or had help, so that the friend wins.
    pub fn result(&self) -> Option<RaceResult> {
        Some(RaceResult {
            rival: Rival::Friend,
            rival_ms: self.friend.time_ms,
            own_ms: self.own.time_to_beat()?,
        })
    }
}

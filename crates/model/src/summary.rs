use minesweeper_engine::{Level, Size};
use serde::{Deserialize, Serialize};

use crate::{Attempt, BestTime, Category, Dealing, GameId, Outcome, Standing, Timestamp};

/// What the statistics need to know of a game that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub date: Timestamp,
    pub size: Size,
    pub mines: u16,
    pub dealing: Dealing,
    pub standing: Standing,
    pub outcome: Outcome,
    pub time_ms: u32,
    pub solved_bbbv: u16,
}

impl Summary {
    /// Returns `None` for a game that goes on.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        let Attempt { id, date, dealing, standing, ref game, .. } = *attempt;
        Some(Self {
            id,
            date,
            size: game.size(),
            mines: game.mines(),
            dealing,
            standing,
            outcome: attempt.outcome()?,
            time_ms: game.time_ms(),
            solved_bbbv: game.stats()?.solved_bbbv,
        })
    }

    /// The records that the game counts for, if any.
    pub fn category(&self) -> Option<Category> {
        let (width, height) = (self.size.width().into(), self.size.height().into());
        let level = Level::new(width, height, self.mines.into()).ok()?;
        (self.standing == Standing::Ranked).then_some(Category { level, dealing: self.dealing })
    }

    /// The game's time as a candidate for the best times.
    pub fn best_time(&self) -> Option<BestTime> {
        let category = self.category().filter(|_| self.outcome == Outcome::Won)?;
        Some(BestTime { category, time_ms: self.time_ms, date: self.date, id: self.id })
    }

    /// Whether two summaries of one game tell of the same ending. The standing is left out, so
    /// that reviewing a game that was given up does not take the loss off the record.
    pub fn is_same_ending(&self, other: &Self) -> bool {
        *self == Self { standing: self.standing, ..*other }
    }
}

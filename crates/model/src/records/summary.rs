use minesweeper_engine::{Level, Size};
use serde::{Deserialize, Serialize};

use crate::{Attempt, BestTime, Category, GameId, Mode, Outcome, Standing, Timestamp};

/// What the statistics need to know of a game that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub date: Timestamp,
    pub size: Size,
    pub mines: u16,
    pub mode: Mode,
    pub standing: Standing,
    pub outcome: Outcome,
    pub time_ms: u32,
    pub solved_bbbv: u16,
    /// Version 1 of the index did not have these, so they are read from its games bit by bit.
    pub clicks: Option<Clicks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clicks {
    pub count: u32,
    pub used_flags: bool,
}

impl Summary {
    /// Returns `None` for a game that goes on, or that counts for nothing.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        let Attempt { id, date, mode, ref game, .. } = *attempt;
        let (outcome, stats) =
            (attempt.outcome().filter(|_| attempt.is_for_history())?, game.stats()?);
        Some(Self {
            id,
            date,
            size: game.size(),
            mines: game.mines(),
            mode,
            standing: attempt.standing(),
            outcome,
            time_ms: game.time_ms(),
            solved_bbbv: stats.solved_bbbv,
            clicks: Some(Clicks { count: stats.clicks(), used_flags: stats.used_flags }),
        })
    }

    /// Whether it is a win whose time says something about the player.
    pub fn is_timed_win(&self) -> bool {
        self.outcome == Outcome::Won
    }

    /// Whether it is a win that may hold a record, but whose clicks have yet to be read.
    pub fn lacks_clicks(&self) -> bool {
        self.outcome.is_win() && self.clicks.is_none()
    }

    pub fn is_without_flags(&self) -> bool {
        self.clicks.is_some_and(|clicks| !clicks.used_flags)
    }

    /// Solved 3BV a second.
    pub fn speed(&self) -> Option<f64> {
        (self.time_ms > 0).then(|| 1000.0 * f64::from(self.solved_bbbv) / f64::from(self.time_ms))
    }

    /// Solved 3BV a click.
    pub fn efficiency(&self) -> Option<f64> {
        let clicks = self.clicks.filter(|clicks| clicks.count > 0)?;
        Some(f64::from(self.solved_bbbv) / f64::from(clicks.count))
    }

    /// The records that the game counts for, if any.
    pub fn category(&self) -> Option<Category> {
        let level = Level::of(self.size, self.mines).ok()?;
        (self.standing == Standing::Ranked).then_some(Category { level, mode: self.mode })
    }

    /// The game's time as a candidate for the best times.
    pub fn best_time(&self) -> Option<BestTime> {
        let category = self.category().filter(|_| self.is_timed_win())?;
        Some(BestTime { category, time_ms: self.time_ms, date: self.date, id: self.id })
    }

    /// Whether two summaries of one game tell of the same ending. The standing is left out, so
    /// that reviewing a game that was given up does not take the loss off the record.
    pub fn is_same_ending(&self, other: &Self) -> bool {
        *self == Self { standing: self.standing, clicks: self.clicks, ..*other }
    }
}

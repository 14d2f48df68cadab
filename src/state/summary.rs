//! What the statistics need to know of a game that has ended.

use std::cmp::Ordering;

use minesweeper_engine::{Level, Size, Status};

use super::{Attempt, Category, Dealing, GameId, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    /// It counts as a win, but its time says nothing.
    WonByFirstClick,
    Lost,
    /// It counts as a loss.
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub date: u64,
    pub size: Size,
    pub mines: u16,
    pub dealing: Dealing,
    pub standing: Standing,
    pub outcome: Outcome,
    pub time_ms: u32,
    pub solved_bbbv: u16,
}

impl Outcome {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Won | Self::WonByFirstClick)
    }
}

impl Attempt {
    /// `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.game.status() {
            Status::Won if self.game.moves_since_start() == 0 => Some(Outcome::WonByFirstClick),
            Status::Won => Some(Outcome::Won),
            Status::Lost => Some(Outcome::Lost),
            Status::Playing if self.abandoned => Some(Outcome::Abandoned),
            Status::Playing | Status::Ready => None,
        }
    }

    pub fn summary(&self) -> Option<Summary> {
        let Self { id, date, dealing, standing, ref game, .. } = *self;
        Some(Summary {
            id,
            date,
            size: game.size(),
            mines: game.mines(),
            dealing,
            standing,
            outcome: self.outcome()?,
            time_ms: game.time_ms(),
            solved_bbbv: game.stats()?.solved_bbbv,
        })
    }
}

/// Oldest first.
impl Ord for Summary {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.date, self.id).cmp(&(other.date, other.id))
    }
}

impl PartialOrd for Summary {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Summary {
    /// The records that it counts for, if any.
    pub fn category(&self) -> Option<Category> {
        let level =
            Level::new(self.size.width().into(), self.size.height().into(), self.mines.into());
        let level = level.ok().filter(|_| self.standing == Standing::Ranked)?;
        Some(Category { level, dealing: self.dealing })
    }

    /// A game has one result, and the first real end stands. Only a game that was abandoned, and
    /// then played on, can get another.
    pub fn supersedes(&self, filed: &Self) -> bool {
        filed.outcome == Outcome::Abandoned
            && (self.outcome != Outcome::Abandoned || self.time_ms > filed.time_ms)
    }
}

use minesweeper_engine::{Coord, Pattern};
use serde::{Deserialize, Serialize};

use crate::{GameId, Merge, Timestamp, statistics::median, storage::Plain};

const RUN_MS: u32 = 180_000;
const DRILL_MS: u32 = 60_000;
/// Without a clock, they end after this many positions.
const RUN_POSITIONS: usize = 30;
const DRILL_POSITIONS: usize = 12;
/// Fewer right answers than this say nothing of a reaction time.
const FEWEST_REACTIONS: usize = 3;

/// A drill or a run: positions one after another, in each of which a safe cell is to be opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Workout {
    pub id: GameId,
    /// When it was opened.
    pub date: Timestamp,
    /// A run has no one pattern.
    pub drill: Option<Pattern>,
    pub seed: u64,
    pub is_timed: bool,
    /// A friend's score on the same run.
    pub to_beat: Option<usize>,
    /// The time taken over each position, and last over the one that is still open. The clock starts
    /// with the first answer.
    times_ms: Vec<u32>,
    /// The place of each position that was answered wrongly, and the cell that was tried.
    misses: Vec<(usize, Coord)>,
}

impl Workout {
    /// A wrong move in a run takes this much off the clock.
    pub const PENALTY_MS: u32 = 10_000;

    pub fn new(id: GameId, date: Timestamp, drill: Option<Pattern>, seed: u64) -> Self {
        Self {
            id,
            date,
            drill,
            seed,
            is_timed: true,
            to_beat: None,
            times_ms: vec![0],
            misses: Vec::new(),
        }
    }

    pub fn answered(&self) -> usize {
        self.times_ms.len() - 1
    }

    pub fn misses(&self) -> &[(usize, Coord)] {
        &self.misses
    }

    pub fn score(&self) -> usize {
        self.answered() - self.misses.len()
    }

    /// How long it lasts with a clock.
    pub fn limit_ms(&self) -> u32 {
        if self.drill.is_some() { DRILL_MS } else { RUN_MS }
    }

    /// How many positions it has without one.
    pub fn length(&self) -> usize {
        if self.drill.is_some() { DRILL_POSITIONS } else { RUN_POSITIONS }
    }

    pub fn left_ms(&self) -> u32 {
        let penalties =
            self.misses.iter().filter(|_| self.drill.is_none()).map(|_| &Self::PENALTY_MS);
        self.times_ms
            .iter()
            .chain(penalties)
            .fold(self.limit_ms(), |left, &ms| left.saturating_sub(ms))
    }

    pub fn is_over(&self) -> bool {
        if self.is_timed { self.left_ms() == 0 } else { self.answered() >= self.length() }
    }

    /// The median time of the right answers.
    pub fn reaction_ms(&self) -> Option<u32> {
        let is_right = |&nth: &usize| self.misses.iter().all(|&(missed, _)| missed != nth);
        let right =
            Vec::from_iter((1..self.answered()).filter(is_right).map(|nth| self.times_ms[nth]));
        let is_enough = self.is_timed && right.len() >= FEWEST_REACTIONS;
        median(right).filter(|_| is_enough)
    }

    pub fn spend(&mut self, ms: u32) {
        let (nth, ms) = (self.answered(), ms.min(self.left_ms()));
        self.times_ms[nth] += ms;
    }

    pub fn answer(&mut self, miss: Option<Coord>) {
        self.misses.extend(Some(self.answered()).zip(miss));
        self.times_ms.push(0);
    }
}

impl Plain for Workout {
    fn is_sound(&self) -> bool {
        let mut missed = self.misses.iter().map(|&(nth, _)| nth);
        missed.clone().is_sorted_by(|one, next| one < next)
            && !self.times_ms.is_empty()
            && missed.all(|nth| nth < self.answered())
    }
}

/// The copy that got further stands.
impl Merge for Workout {
    fn merge(&mut self, other: &Self) {
        let rank = |copy: &Self| {
            let misses =
                Vec::from_iter(copy.misses.iter().map(|&(nth, cell)| (nth, cell.x, cell.y)));
            (copy.is_over(), copy.answered(), copy.times_ms.clone(), misses, copy.is_timed)
        };
        let to_beat = self.to_beat.max(other.to_beat);
        if rank(other) > rank(self) {
            *self = other.clone();
        }
        self.to_beat = to_beat;
    }
}

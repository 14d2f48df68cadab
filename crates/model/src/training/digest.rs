use minesweeper_engine::Pattern;
use serde::{Deserialize, Serialize};

use crate::{Category, GameId, Merge, Timestamp, storage::Plain};

/// What the coach found in one game, cut down to what is compared across games.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Digest {
    pub date: Timestamp,
    pub id: GameId,
    pub time_ms: u32,
    pub ending: Ending,
    /// The time that each of `Habit::ALL` took.
    pub habits_ms: Vec<u32>,
    /// The median wait for each of [`Pattern::ALL`], or 0 if the game did not have it.
    pub patterns_ms: Vec<u32>,
    /// The move that ended the longest stall at which a cell was safe.
    pub slowest_move: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Won,
    /// A mine that one number showed.
    Slip,
    /// A mine that it took more to see.
    MissedPattern,
    WrongFlag,
    NeedlessGuess,
    ForcedGuess,
}

impl Digest {
    pub(super) fn ms_for(&self, pattern: Pattern) -> Option<u32> {
        self.patterns_ms.get(pattern as usize).copied().filter(|&ms| ms > 0)
    }
}

/// The digests of a level's last games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digests {
    pub category: Category,
    /// They are oldest first.
    pub games: Vec<Digest>,
}

impl Digests {
    pub const GAMES: usize = 50;
}

impl Plain for Digests {}

impl Merge for Digests {
    fn merge(&mut self, other: &Self) {
        self.games.extend_from_slice(&other.games);
        tiny_sort::stable::sort(&mut self.games);
        self.games.dedup_by_key(|digest| digest.id);
        self.games.drain(..self.games.len().saturating_sub(Self::GAMES));
    }
}

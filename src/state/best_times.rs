//! The ten best times of each level.

use super::{Category, GameId};

const PLACES: usize = 10;

/// The fields are in the order of ranking: of two equal times, the earlier stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Best {
    pub category: Category,
    pub time_ms: u32,
    pub date: u64,
    pub id: GameId,
}

/// Always sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestTimes(Vec<Best>);

impl BestTimes {
    /// Keeps `best` if it earns a place, and one time for each game.
    pub fn add(&mut self, best: Best) {
        if self.0.iter().any(|other| other.id == best.id) {
            return;
        }
        self.0.insert(self.0.partition_point(|other| *other < best), best);
        if let Some(&beaten) = self.of(best.category).get(PLACES) {
            self.0.retain(|other| *other != beaten);
        }
    }

    pub fn all(&self) -> &[Best] {
        &self.0
    }

    /// Fastest first.
    pub fn of(&self, category: Category) -> &[Best] {
        let from = self.0.partition_point(|best| best.category < category);
        &self.0[from..self.0.partition_point(|best| best.category <= category)]
    }

    /// A game's place in its level, from 1.
    pub fn place(&self, id: GameId) -> Option<usize> {
        let category = self.0.iter().find(|best| best.id == id)?.category;
        Some(self.of(category).iter().position(|best| best.id == id)? + 1)
    }
}

impl Extend<Best> for BestTimes {
    fn extend<I: IntoIterator<Item = Best>>(&mut self, times: I) {
        times.into_iter().for_each(|best| self.add(best));
    }
}

//! The ten best times of each level and mode.

use minesweeper_engine::Level;
use serde::{Deserialize, Serialize};

use crate::{
    Category, Fault, GameId, Merge, Mode, Timestamp,
    storage::{Migration, Stored},
};

const PLACES: usize = 10;

/// The fields are in the order of ranking: of two equal times, the earlier comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BestTime {
    pub category: Category,
    pub time_ms: u32,
    pub date: Timestamp,
    pub id: GameId,
}

/// The list is always sorted, and has at most one time for each game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestTimes(Vec<BestTime>);

impl BestTimes {
    pub fn earns_a_place(&self, time: &BestTime) -> bool {
        let times = self.of(time.category);
        times.get(PLACES - 1).is_none_or(|last| time < last)
            && !times.iter().any(|other| other.id == time.id && other <= time)
    }

    /// Keeps `time` if it earns a place, and returns the time that lost its place to it.
    pub fn add(&mut self, time: BestTime) -> Option<BestTime> {
        if !self.earns_a_place(&time) {
            return None;
        }
        self.0.retain(|other| other.id != time.id);
        self.0.insert(self.0.partition_point(|other| *other < time), time);
        let beaten = *self.of(time.category).get(PLACES)?;
        self.0.retain(|other| *other != beaten);
        Some(beaten)
    }

    pub fn all(&self) -> &[BestTime] {
        &self.0
    }

    /// The times of one category, fastest first.
    pub fn of(&self, category: Category) -> &[BestTime] {
        let from = self.0.partition_point(|best| best.category < category);
        &self.0[from..self.0.partition_point(|best| best.category <= category)]
    }

    /// A game's place in its category, from 1.
    pub fn place(&self, id: GameId) -> Option<usize> {
        let category = self.0.iter().find(|best| best.id == id)?.category;
        Some(self.of(category).iter().position(|best| best.id == id)? + 1)
    }
}

impl Merge for BestTime {
    fn merge(&mut self, other: &Self) {
        *self = (*self).min(*other);
    }
}

#[derive(Serialize, Deserialize)]
pub struct Fields {
    id: GameId,
    level: Level,
    #[serde(rename = "dealing")]
    mode: Mode,
    time_ms: u32,
    date: Timestamp,
}

impl Stored for BestTime {
    type Fields = Fields;

    /// Version 2 only adds modes and shapes.
    const MIGRATIONS: &[Migration] = &[|_| {}];

    fn to_fields(&self) -> Fields {
        let Self { category: Category { level, mode }, time_ms, date, id } = *self;
        Fields { id, level, mode, time_ms, date }
    }

    fn from_fields(Fields { id, level, mode, time_ms, date }: Fields) -> Result<Self, Fault> {
        Ok(Self { category: Category { level, mode }, time_ms, date, id })
    }
}

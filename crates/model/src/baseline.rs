//! What the first two releases stored as three single values. Their counts and stars have no records
//! behind them, so they stay as a baseline that merges by its maximum, and records add to it.

use indexmap::IndexMap;
use litemap::LiteMap;
use serde::{Deserialize, Serialize};

use crate::{
    DailyEnd, DailyResult, Day, Fault, GameId, Help, Merge, PuzzleAttempt, Timestamp,
    storage::{Plain, Stored},
};

/// A count for each lesson, drill, mistake, board and puzzle. `docs/storage.md` lists the names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    #[serde(with = "indexmap::map::serde_seq")]
    counts: IndexMap<String, u32>,
}

impl Counts {
    pub(crate) fn of(&self, name: &str) -> u32 {
        self.counts.get(name).copied().unwrap_or(0)
    }

    /// The rest of each name that begins with `kind`, and its count, oldest first.
    pub(crate) fn of_kind<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = (&'a str, u32)> {
        self.counts.iter().filter_map(move |(name, &count)| Some((name.strip_prefix(kind)?, count)))
    }
}

impl Plain for Counts {}

impl Merge for Counts {
    fn merge(&mut self, other: &Self) {
        for (name, &count) in &other.counts {
            let own = self.counts.entry(name.clone()).or_default();
            *own = count.max(*own);
        }
    }
}

/// One result for each day.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    pub(crate) results: LiteMap<Day, DailyResult>,
    /// The days whose boards were cleared on the day, in a later attempt than the first.
    pub(crate) cleared_on_retry: LiteMap<Day, ()>,
}

impl Calendar {
    fn add(&mut self, result: DailyResult) {
        self.results.entry(result.day).or_insert(result).merge(&result);
    }
}

impl Merge for Calendar {
    fn merge(&mut self, other: &Self) {
        other.results.values().for_each(|&result| self.add(result));
        other.cleared_on_retry.keys().for_each(|&day| _ = self.cleared_on_retry.insert(day, ()));
    }
}

#[derive(Serialize, Deserialize)]
pub struct CalendarFields {
    days: Vec<(Day, GameId, Timestamp, DailyEnd, u32, bool, Help)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cleared_on_retry: Vec<Day>,
}

impl Stored for Calendar {
    type Fields = CalendarFields;

    fn to_fields(&self) -> CalendarFields {
        let row = |&DailyResult { day, id, began, end, time_ms, on_the_day, help, .. }| {
            (day, id, began, end, time_ms, on_the_day, help)
        };
        let cleared_on_retry = self.cleared_on_retry.keys().copied().collect();
        CalendarFields { days: self.results.values().map(row).collect(), cleared_on_retry }
    }

    fn from_fields(
        CalendarFields { days, cleared_on_retry }: CalendarFields,
    ) -> Result<Self, Fault> {
        let mut calendar = Self::default();
        cleared_on_retry.into_iter().for_each(|day| _ = calendar.cleared_on_retry.insert(day, ()));
        for (day, id, began, end, time_ms, on_the_day, help) in days {
            let ended = Timestamp::from_ms(began.ms() + u64::from(time_ms));
            calendar.add(DailyResult {
                day,
                id,
                began,
                ended,
                end,
                time_ms,
                on_the_day,
                help,
                is_retry: false,
            });
        }
        Ok(calendar)
    }
}

/// The latest puzzles. Those that were ever solved are among the [`Counts`] already.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PuzzleList {
    pub(crate) attempts: Vec<PuzzleAttempt>,
}

impl Plain for PuzzleList {
    fn is_sound(&self) -> bool {
        self.attempts.iter().all(Plain::is_sound)
    }
}

impl Merge for PuzzleList {
    fn merge(&mut self, other: &Self) {
        let mut by_puzzle = LiteMap::new_vec();
        for copy in self.attempts.iter().chain(&other.attempts) {
            by_puzzle.entry(copy.puzzle().to_string()).or_insert_with(|| copy.clone()).merge(copy);
        }
        self.attempts = by_puzzle.values().cloned().collect();
    }
}

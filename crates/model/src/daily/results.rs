//! The first attempt at each day's board, and which days were finished.

use std::{cmp::Reverse, collections::BTreeSet};

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Day, streak::Streak};
use crate::{Fault, GameId, Help, Merge, Timestamp, storage::Stored};

/// A century of days. It bounds the work that a file can cause.
const MOST_DAYS: usize = 36_600;

/// The variants are in order, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum DailyEnd {
    Unfinished,
    Lost,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub day: Day,
    pub id: GameId,
    pub began: Timestamp,
    pub end: DailyEnd,
    pub time_ms: u32,
    /// It was begun on its own date, as a streak requires.
    pub on_the_day: bool,
    pub help: Help,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dailies {
    /// One for each day that was played, in order of date.
    results: Vec<DailyResult>,
    /// The days whose boards were cleared on the day, in a later attempt than the first.
    cleared_on_retry: BTreeSet<Day>,
}

impl DailyResult {
    /// A star is for a win at the first attempt, on the day and without help.
    pub fn has_star(self) -> bool {
        self.end == DailyEnd::Won && self.on_the_day && !self.help.is_given()
    }
}

/// Two devices can each make a first attempt at one day. The better result stands, and of two
/// alike the earlier. While the day is undecided, help in either attempt counts.
impl Merge for DailyResult {
    fn merge(&mut self, other: &Self) {
        let rank = |result: &Self| {
            let is_unaided = result.end != DailyEnd::Unfinished && !result.help.is_given();
            let age = Reverse((result.began, result.id, result.time_ms));
            (result.end, result.on_the_day, is_unaided, age)
        };
        let help = self.help.max(other.help);
        if rank(other) > rank(self) {
            *self = *other;
        }
        if self.end == DailyEnd::Unfinished {
            self.help = help;
        }
    }
}

impl Merge for Dailies {
    fn merge(&mut self, other: &Self) {
        for &result in &other.results {
            self.add(result);
        }
        self.cleared_on_retry.extend(&other.cleared_on_retry);
    }
}

impl Dailies {
    pub fn all(&self) -> &[DailyResult] {
        &self.results
    }

    pub fn of(&self, day: Day) -> Option<DailyResult> {
        self.search(day).ok().map(|index| self.results[index])
    }

    pub fn add(&mut self, result: DailyResult) {
        match self.search(result.day) {
            Ok(index) => self.results[index].merge(&result),
            Err(index) => self.results.insert(index, result),
        }
    }

    fn search(&self, day: Day) -> Result<usize, usize> {
        self.results.binary_search_by_key(&day, |result| result.day)
    }

    pub fn record_cleared_on_retry(&mut self, day: Day) {
        self.cleared_on_retry.insert(day);
    }

    /// Whether the day's board was cleared on the day, at any attempt. A streak is made of these.
    pub fn is_finished(&self, day: Day) -> bool {
        self.cleared_on_retry.contains(&day)
            || self.of(day).is_some_and(|result| result.end == DailyEnd::Won && result.on_the_day)
    }

    pub fn stars(&self) -> usize {
        self.results.iter().filter(|result| result.has_star()).count()
    }

    /// The length of the streak that finishing today's board has added to, or would add to.
    pub fn streak(&self, today: Day) -> usize {
        match self.streaks(today).last() {
            Some(streak) if streak.last < today => streak.after_finishing(today).days - 1,
            latest => latest.map_or(0, |streak| streak.days),
        }
    }

    pub fn best_streak(&self, today: Day) -> usize {
        self.streaks(today).map(|streak| streak.days).max().unwrap_or(0)
    }

    /// The length that the streak reached by finishing `day`, or 0 if that day is not finished.
    pub fn streak_reached_on(&self, day: Day) -> usize {
        self.streaks(day).find(|streak| streak.last == day).map_or(0, |streak| streak.days)
    }

    /// The streak as it stood after each finished day.
    fn streaks(&self, today: Day) -> impl Iterator<Item = Streak> {
        let played = self.results.iter().map(|result| result.day);
        // A traveller can be a day ahead. Anything later is from a clock that was wrong.
        let finished = played.filter(move |&day| day <= today.plus(1) && self.is_finished(day));
        finished.scan(Streak::default(), |streak, day| {
            *streak = streak.after_finishing(day);
            Some(*streak)
        })
    }
}

/// A stored row has the fields of a [`DailyResult`], in their order.
type Row = (Day, GameId, Timestamp, DailyEnd, u32, bool, Help);

#[derive(Serialize, Deserialize)]
pub struct Fields {
    days: Vec<Row>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    cleared_on_retry: BTreeSet<Day>,
}

impl Stored for Dailies {
    type Fields = Fields;

    fn to_fields(&self) -> Fields {
        let row = |&DailyResult { day, id, began, end, time_ms, on_the_day, help }| {
            (day, id, began, end, time_ms, on_the_day, help)
        };
        let cleared_on_retry = self.cleared_on_retry.clone();
        Fields { days: self.results.iter().map(row).collect(), cleared_on_retry }
    }

    fn from_fields(fields: Fields) -> Result<Self, Fault> {
        if fields.days.len().max(fields.cleared_on_retry.len()) > MOST_DAYS {
            return Err(Fault::Damaged);
        }
        let mut dailies = Self { results: Vec::new(), cleared_on_retry: fields.cleared_on_retry };
        for (day, id, began, end, time_ms, on_the_day, help) in fields.days {
            dailies.add(DailyResult { day, id, began, end, time_ms, on_the_day, help });
        }
        Ok(dailies)
    }
}

//! The first attempt at each day's board, and the streak that those make.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use strum::Display;

use super::Day;
use crate::{Fault, GameId, Merge, Timestamp, storage::Stored};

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
    pub assisted: bool,
}

/// One result for each day that was played, in order of date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dailies(Vec<DailyResult>);

/// Two devices can each make a first attempt at one day. The better result stands, and of two
/// alike the earlier. While the day is undecided, help in either attempt counts.
impl Merge for DailyResult {
    fn merge(&mut self, other: &Self) {
        let rank = |result: &Self| {
            let is_unaided = result.end != DailyEnd::Unfinished && !result.assisted;
            let age = Reverse((result.began, result.id, result.time_ms));
            (result.end, result.on_the_day, is_unaided, age)
        };
        let either_had_help = self.assisted || other.assisted;
        if rank(other) > rank(self) {
            *self = *other;
        }
        if self.end == DailyEnd::Unfinished {
            self.assisted = either_had_help;
        }
    }
}

impl Merge for Dailies {
    fn merge(&mut self, other: &Self) {
        for &result in &other.0 {
            self.add(result);
        }
    }
}

impl Dailies {
    pub fn all(&self) -> &[DailyResult] {
        &self.0
    }

    pub fn of(&self, day: Day) -> Option<DailyResult> {
        self.search(day).ok().map(|index| self.0[index])
    }

    pub fn add(&mut self, result: DailyResult) {
        match self.search(result.day) {
            Ok(index) => self.0[index].merge(&result),
            Err(index) => self.0.insert(index, result),
        }
    }

    fn search(&self, day: Day) -> Result<usize, usize> {
        self.0.binary_search_by_key(&day, |result| result.day)
    }

    /// The days in a row, up to now, that were won on the day. Until today's board is decided,
    /// yesterday's streak lives.
    pub fn streak(&self, today: Day) -> usize {
        let lost_today = self.of(today).is_some_and(|result| result.end == DailyEnd::Lost);
        let latest = self.streaks(today).last();
        latest.filter(|&(day, _)| !lost_today && day >= today.plus(-1)).map_or(0, |(_, days)| days)
    }

    pub fn best_streak(&self, today: Day) -> usize {
        self.streaks(today).map(|(_, days)| days).max().unwrap_or(0)
    }

    /// The length that the streak reached by winning `day`, or 0 if that day added to none.
    pub fn streak_reached_on(&self, day: Day) -> usize {
        self.streaks(day).find(|&(won, _)| won == day).map_or(0, |(_, days)| days)
    }

    /// Each day that was won on the day, with the streak's length at that point.
    fn streaks(&self, today: Day) -> impl Iterator<Item = (Day, usize)> {
        // A traveller can be a day ahead. Anything later is from a clock that was wrong.
        let wins = self.0.iter().filter(move |result| {
            result.end == DailyEnd::Won && result.on_the_day && result.day <= today.plus(1)
        });
        wins.scan(None, |last: &mut Option<(Day, usize)>, won| {
            let before = last.filter(|&(day, _)| day == won.day.plus(-1));
            *last = Some((won.day, before.map_or(1, |(_, days)| days + 1)));
            *last
        })
    }
}

/// A stored row has the fields of a [`DailyResult`], in their order.
type Row = (Day, GameId, Timestamp, DailyEnd, u32, bool, bool);

#[derive(Serialize, Deserialize)]
pub struct Fields {
    days: Vec<Row>,
}

impl Stored for Dailies {
    type Fields = Fields;

    fn to_fields(&self) -> Fields {
        let row = |&DailyResult { day, id, began, end, time_ms, on_the_day, assisted }| {
            (day, id, began, end, time_ms, on_the_day, assisted)
        };
        Fields { days: self.0.iter().map(row).collect() }
    }

    fn from_fields(fields: Fields) -> Result<Self, Fault> {
        if fields.days.len() > MOST_DAYS {
            return Err(Fault::Damaged);
        }
        let mut dailies = Self::default();
        for (day, id, began, end, time_ms, on_the_day, assisted) in fields.days {
            dailies.add(DailyResult { day, id, began, end, time_ms, on_the_day, assisted });
        }
        Ok(dailies)
    }
}

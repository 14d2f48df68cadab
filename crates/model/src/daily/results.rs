//! The attempts at each day's board, and the results, stars and streaks that follow from them.

use std::cmp::Reverse;

use litemap::LiteMap;

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Day, streak::Streak};
use crate::{GameId, Help, Merge, Timestamp, baseline::Calendar, storage::Plain};

/// Somewhere on Earth it can be this many days later. A later result is from a clock that was wrong.
const MOST_DAYS_AHEAD: i32 = 2;

/// The variants are in order, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum DailyEnd {
    Unfinished,
    Lost,
    Won,
}

/// How one attempt at a day's board went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub day: Day,
    pub id: GameId,
    pub began: Timestamp,
    /// It is the same as `began` while the attempt goes on.
    pub ended: Timestamp,
    pub end: DailyEnd,
    pub time_ms: u32,
    /// It was begun by the day's midnight and, if it is a win, cleared within the hour after.
    pub on_the_day: bool,
    pub help: Help,
    /// The player had tried the board before.
    pub is_retry: bool,
}

impl DailyResult {
    /// A star is for a win at the first attempt, on the day and without help.
    pub fn has_star(self) -> bool {
        self.finishes_the_day() && !self.is_retry && !self.help.is_given()
    }

    /// The time of a win without help.
    pub fn own_time_ms(self) -> Option<u32> {
        (self.end == DailyEnd::Won && !self.help.is_given()).then_some(self.time_ms)
    }

    fn finishes_the_day(self) -> bool {
        self.end == DailyEnd::Won && self.on_the_day
    }
}

impl Plain for DailyResult {}

/// The better copy stands, and of two alike the earlier. While it goes on, help in either counts.
impl Merge for DailyResult {
    fn merge(&mut self, other: &Self) {
        let rank = |result: &Self| {
            let is_unaided = result.end != DailyEnd::Unfinished && !result.help.is_given();
            let age =
                Reverse((result.began, result.id, result.time_ms, result.ended, result.is_retry));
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies {
    attempts: LiteMap<Day, Vec<DailyResult>>,
    baseline: Calendar,
}

impl Dailies {
    pub fn add(&mut self, result: &DailyResult) {
        let attempts = self.attempts.entry(result.day).or_default();
        match attempts.binary_search_by_key(&result.id, |attempt| attempt.id) {
            Ok(index) => attempts[index].merge(result),
            Err(index) => attempts.insert(index, *result),
        }
    }

    pub fn add_baseline(&mut self, calendar: &Calendar) {
        self.baseline.merge(calendar);
    }

    /// The result of each day that was played, in order of date.
    pub fn all(&self) -> Vec<DailyResult> {
        self.days().filter_map(|day| self.of(day)).collect()
    }

    /// The day's result. Two devices can each make a first attempt, and the first to end stands.
    pub fn of(&self, day: Day) -> Option<DailyResult> {
        let released_star =
            self.baseline.results.get(&day).copied().filter(|result| result.has_star());
        let firsts = || self.attempts_at(day).filter(|result| !result.is_retry);
        let first = firsts()
            .min_by_key(|result| (result.end == DailyEnd::Unfinished, result.ended, result.id))?;
        let help = if first.end == DailyEnd::Unfinished {
            firsts().map(|result| result.help).max()?
        } else {
            first.help
        };
        released_star.or(Some(DailyResult { help, ..first }))
    }

    pub fn attempts_at(&self, day: Day) -> impl Iterator<Item = DailyResult> {
        let recorded = self.attempts.get(&day).map_or(&[][..], Vec::as_slice);
        // An attempt that was under way at the update has a record too, unless it ended elsewhere.
        let released = self.baseline.results.get(&day).filter(|released| {
            released.end != DailyEnd::Unfinished || recorded.iter().all(|own| own.id != released.id)
        });
        recorded.iter().chain(released).copied()
    }

    /// Whether the day's board was cleared on the day, at any attempt. A streak is made of these.
    pub fn is_finished(&self, day: Day) -> bool {
        self.baseline.cleared_on_retry.contains_key(&day)
            || self.attempts_at(day).any(DailyResult::finishes_the_day)
    }

    /// How many days have another result than they had in `earlier`.
    pub fn changed_since(&self, earlier: &Self) -> usize {
        let state = |dailies: &Self, day| (dailies.of(day), dailies.is_finished(day));
        self.days().filter(|&day| state(self, day) != state(earlier, day)).count()
    }

    fn days(&self) -> impl Iterator<Item = Day> {
        let mut days =
            Vec::from_iter(self.attempts.keys().chain(self.baseline.results.keys()).copied());
        tiny_sort::stable::sort(&mut days);
        days.dedup();
        days.into_iter()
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
        let finished = self
            .days()
            .filter(move |&day| day <= today.plus(MOST_DAYS_AHEAD) && self.is_finished(day));
        finished.scan(Streak::default(), |streak, day| {
            *streak = streak.after_finishing(day);
            Some(*streak)
        })
    }
}

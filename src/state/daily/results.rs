//! The first attempt at each day's board, and the streak that they make.

use super::Day;
use crate::state::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyEnd {
    Unfinished,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub day: Day,
    pub id: GameId,
    /// In milliseconds since 1970.
    pub began: u64,
    pub end: DailyEnd,
    pub time_ms: u32,
    /// It was begun on its own date, as a streak requires.
    pub on_the_day: bool,
    pub assisted: bool,
}

/// By day, with one result for each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies(Vec<DailyResult>);

impl DailyEnd {
    pub const ALL: [Self; 3] = [Self::Unfinished, Self::Won, Self::Lost];

    /// Its name in storage and in the style sheets.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

impl Dailies {
    pub fn all(&self) -> &[DailyResult] {
        &self.0
    }

    pub fn of(&self, day: Day) -> Option<DailyResult> {
        self.place(day).ok().map(|place| self.0[place])
    }

    fn place(&self, day: Day) -> Result<usize, usize> {
        self.0.binary_search_by_key(&day, |result| result.day)
    }

    /// Of two attempts the earlier stands, and of one attempt its first end.
    pub fn add(&mut self, new: DailyResult) {
        let old = match self.place(new.day) {
            Ok(place) => &mut self.0[place],
            Err(place) => return self.0.insert(place, new),
        };
        if old.id == new.id && old.end == DailyEnd::Unfinished {
            (old.end, old.time_ms) = (new.end, new.time_ms);
            old.assisted |= new.assisted;
        } else if old.id != new.id && (new.began, new.id) < (old.began, old.id) {
            *old = new;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|&result| self.add(result));
    }

    /// The days in a row that were won on the day, and the most that there have been. Until today's
    /// board is decided, yesterday's streak lives.
    pub fn streaks(&self, today: Day) -> (usize, usize) {
        let (mut last, mut streak, mut best) = (None, 0, 0);
        // A traveller can be a day ahead. Anything later is from a clock that was wrong.
        let counts = |result: &&DailyResult| result.on_the_day && result.day <= today.plus(1);
        for won in self.0.iter().filter(counts).filter(|result| result.end == DailyEnd::Won) {
            streak = if last == Some(won.day.plus(-1)) { streak + 1 } else { 1 };
            (last, best) = (Some(won.day), best.max(streak));
        }
        let lost_today = self.of(today).is_some_and(|result| result.end == DailyEnd::Lost);
        let lives = !lost_today && last.is_some_and(|last| last >= today.plus(-1));
        (if lives { streak } else { 0 }, best)
    }
}

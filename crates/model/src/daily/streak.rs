//! The run of days whose boards were finished. It outlives one missed day in any seven.

use super::Day;

const WEEK: i32 = 7;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Streak {
    /// The latest day that was finished.
    pub last: Day,
    /// How many days were finished. A missed day adds nothing.
    pub days: usize,
    /// The latest missed day that the streak has outlived.
    missed: Option<Day>,
}

impl Streak {
    /// The streak once `day` is finished too, which must be later than its last.
    pub fn after_finishing(self, day: Day) -> Self {
        let missed = day.plus(-1);
        match (day.0 - self.last.0, self.missed) {
            (1, _) => Self { last: day, days: self.days + 1, ..self },
            // Only one of two misses in a week is forgiven, so the days before the first are lost.
            (2, Some(earlier)) if missed.0 - earlier.0 < WEEK => {
                let days_between = (self.last.0 - earlier.0) as usize;
                Self { last: day, days: days_between + 1, missed: Some(missed) }
            }
            (2, _) => Self { last: day, days: self.days + 1, missed: Some(missed) },
            _ => Self { last: day, days: 1, missed: None },
        }
    }
}

//! The daily board.

mod day;
mod results;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use day::Day;
use minesweeper_engine::Status;
pub use results::{Dailies, DailyEnd, DailyResult};

use super::{Attempt, CoachAction, Moment, Standing, State};

impl State {
    /// The day's first attempt, if it can still be played on.
    pub fn daily_under_way(&self, day: Day) -> Option<&Attempt> {
        self.games().find(|game| game.counted_day() == Some(day) && game.has_progress())
    }

    pub(super) fn play_daily(&mut self, day: Day, moment: Moment) {
        match self.daily_under_way(day).map(|game| game.id) {
            Some(id) if id == self.attempt.id => {
                self.coach_act(CoachAction::Leave, moment);
                (self.sheet, self.paused) = (None, false);
            }
            Some(id) => self.take_back(id, moment),
            None => self.interrupt_with(Attempt::daily(day, moment), moment),
        }
    }

    /// Keeps the calendar up to date with the game, or makes the game practice if it is not the
    /// day's first: another tab or a backup may bring an earlier one at any time.
    pub(super) fn follow_daily(&mut self, moment: Moment) {
        let Some(day) = self.attempt.counted_day() else { return };
        let Attempt { id, ref game, ref mut standing, .. } = self.attempt;
        let known = self.dailies.of(day);
        if known.is_some_and(|first| first.id != id) {
            *standing = if standing.is_assisted() {
                Standing::AssistedPractice
            } else {
                Standing::Practice
            };
            return;
        }
        let (end, time_ms) = match game.status() {
            Status::Ready => return,
            Status::Playing => (DailyEnd::Unfinished, 0),
            Status::Won => (DailyEnd::Won, game.time_ms()),
            Status::Lost => (DailyEnd::Lost, game.time_ms()),
        };
        let assisted = standing.is_assisted();
        if known.is_none_or(|known| (known.end, known.assisted) != (end, assisted)) {
            let (began, on_the_day) = (moment.date, moment.today == day);
            let result = DailyResult { day, id, began, end, time_ms, on_the_day, assisted };
            Rc::make_mut(&mut self.dailies).add(result);
        }
    }
}

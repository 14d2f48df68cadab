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
            Some(id) => self.take_back(id, true, moment),
            None => self.interrupt_with(Attempt::daily(day, moment), moment),
        }
    }

    /// Keeps the calendar up to date with the game, or makes the game practice if it is not the
    /// day's first: another tab or a backup may bring an earlier one at any time.
    pub(super) fn follow_daily(&mut self, moment: Moment) {
        let Attempt { id, origin, ref game, ref mut standing, .. } = self.attempt;
        let Some(day) = origin.day() else { return };
        let known = self.dailies.of(day);
        if let Some(first) = known.filter(|first| first.id != id) {
            *standing = if standing.is_assisted() {
                Standing::AssistedPractice
            } else {
                Standing::Practice
            };
            // Practising on the board is help with an attempt that goes on elsewhere.
            if first.end == DailyEnd::Unfinished
                && !first.assisted
                && game.status() != Status::Ready
            {
                Rc::make_mut(&mut self.dailies).add(DailyResult { assisted: true, ..first });
            }
            return;
        } else if standing.is_practice() {
            return;
        } else if known.is_some_and(|first| first.assisted) {
            *standing = standing.assisted();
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

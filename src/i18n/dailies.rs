//! A daily result, put into words.

use super::{Language, Msg};
use crate::state::{DailyEnd, DailyResult};

impl Language {
    pub fn daily_result(self, result: Option<DailyResult>) -> String {
        let Some(result) = result else { return self.text(Msg::DailyUnplayed).into() };
        let time = self.tenths(result.time_ms);
        let end = match result.end {
            DailyEnd::Unfinished => Msg::DailyUnfinished,
            DailyEnd::Won => Msg::DailyWon,
            DailyEnd::Lost => Msg::DailyLost,
        };
        super::dotted(&[
            Some(&self.fill(end, &[&time])),
            result.assisted.then(|| self.text(Msg::WithHelp)),
            (!result.on_the_day).then(|| self.text(Msg::PlayedLater)),
        ])
    }

    /// It says nothing of the board.
    pub fn shared_result(self, result: DailyResult, streak: usize) -> String {
        let (title, days) =
            (self.fill(Msg::DailyShared, &[&result.day]), self.fill(Msg::DayStreak, &[&streak]));
        let end = self.daily_result(Some(result));
        format!("{title}\n{}", super::dotted(&[Some(&end), (streak > 1).then_some(&days)]))
    }
}

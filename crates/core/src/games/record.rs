//! What a move in the game adds to the player's records.

use minesweeper_engine::Status;
use minesweeper_model::{Attempt, DailyEnd, DailyResult, Origin};

use super::Games;
use crate::{Records, context::Context};

/// A board that was begun just before midnight can be retried for this long.
const RETRY_PAST_MIDNIGHT_MS: u64 = 60 * 60 * 1000;

impl Games {
    pub(super) fn record(&mut self, cx: &mut Context, records: &mut Records) {
        let Attempt { id, origin, .. } = self.current;
        let (game, is_days_attempt) =
            (self.current.game.clone(), self.current.counted_day().is_some());
        if game.status() == Status::Ready {
            return;
        }
        if game.moves_since_start() == 0 {
            if let Origin::Challenge(_) = origin {
                records.change_progress(cx, |progress| progress.record_seen_board(&game));
            }
            // A daily board that the player has met before is played with help.
            if is_days_attempt && records.progress().has_seen_board(&game) {
                self.note_help_with(cx, records, id);
            }
        }
        if let Some(time) = self.current.best_time() {
            records.add_best_time(cx, time);
        }
        record_daily(&self.current, cx, records);
        if !is_days_attempt {
            self.note_board_met(cx, records, &game);
        }
    }
}

/// Brings the calendar up to date with the game in play.
fn record_daily(current: &Attempt, cx: &mut Context, records: &mut Records) {
    let Some(day) = current.counted_day() else { return record_retry(current, cx, records) };
    let (end, time_ms) = match current.status() {
        Status::Ready => return,
        Status::Playing => (DailyEnd::Unfinished, 0),
        Status::Won => (DailyEnd::Won, current.game.time_ms()),
        Status::Lost => (DailyEnd::Lost, current.game.time_ms()),
    };
    let known = records.dailies().of(day);
    let result = DailyResult {
        day,
        id: current.id,
        began: known.map_or(cx.now.date, |known| known.began),
        end,
        time_ms,
        on_the_day: known.map_or(cx.now.today == day, |known| known.on_the_day),
        help: current.help,
    };
    if known != Some(result) {
        records.add_daily_result(cx, result);
    }
}

/// A later attempt that clears the board counts for the streak, though it earns no star.
fn record_retry(current: &Attempt, cx: &mut Context, records: &mut Records) {
    let dailies = records.dailies();
    let won_day = current.origin.day().filter(|_| current.status() == Status::Won);
    let Some(first) = won_day.and_then(|day| dailies.of(day)) else { return };
    let is_on_the_day = first.day == cx.now.today
        || first.on_the_day && first.began.distance(cx.now.date) < RETRY_PAST_MIDNIGHT_MS;
    if is_on_the_day && !dailies.is_finished(first.day) {
        records.change_dailies(cx, |dailies| dailies.record_cleared_on_retry(first.day));
    }
}

//! What a move in the game adds to the player's records.

use minesweeper_engine::Status;
use minesweeper_model::{Attempt, BoardName, DailyEnd, DailyResult, MetBoard, Origin};

use super::Games;
use crate::{Records, context::Context};

/// An attempt that was begun by its day's midnight can be cleared for this long after it.
const GRACE_MS: u64 = 60 * 60 * 1000;

impl Games {
    pub(super) fn record(&mut self, cx: &mut Context, records: &mut Records) {
        let current = self.current.clone();
        let is_days_attempt = current.counted_day().is_some();
        if current.status() == Status::Ready {
            return;
        }
        if current.game.moves_since_start() == 0 {
            let was_seen = records.boards().has_seen(&current.game);
            match current.origin {
                Origin::Challenge(_) => records.add(cx, MetBoard::played(&current)),
                Origin::Own if current.is_practice && !was_seen => {
                    records.add(cx, MetBoard::seen(BoardName::of(&current)))
                }
                // A daily board that the player has met before is played with help.
                Origin::Daily(_) if is_days_attempt && was_seen => {
                    self.note_help_with(cx, records, current.id)
                }
                Origin::Own | Origin::Daily(_) => {}
            }
        }
        // A daily board has no record from its start, and in fair play the mines may have moved since.
        if current.is_against_a_friend() && current.status().is_over() {
            records.add(cx, MetBoard::played(&current));
        }
        if let Some(time) = self.current.best_time() {
            records.add_best_time(cx, time);
        }
        record_daily(&self.current, cx, records);
        if !is_days_attempt {
            self.note_board_met(cx, records, &current.game);
        }
    }
}

fn record_daily(current: &Attempt, cx: &mut Context, records: &mut Records) {
    let (Some(day), dailies, now) = (current.origin.day(), records.dailies(), cx.now) else {
        return;
    };
    let end = match current.status() {
        Status::Ready | Status::Playing => DailyEnd::Unfinished,
        Status::Won => DailyEnd::Won,
        Status::Lost => DailyEnd::Lost,
    };
    let known = dailies.attempts_at(day).find(|result| result.id == current.id);
    let goes_on_from_undo =
        !current.undone_at.is_empty() && dailies.attempts_at(day).any(|earlier| earlier.on_the_day);
    let was_begun_in_time =
        known.map_or(now.today <= day || goes_on_from_undo, |known| known.on_the_day);
    let is_cleared_late = end == DailyEnd::Won && now.date.ms() > now.end_of(day).ms() + GRACE_MS;

    let (began, is_over) =
        (known.map_or(now.date, |known| known.began), end != DailyEnd::Unfinished);
    let result = DailyResult {
        day,
        id: current.id,
        began,
        ended: if is_over { now.date } else { began },
        end,
        time_ms: if is_over { current.game.time_ms() } else { 0 },
        on_the_day: was_begun_in_time && !is_cleared_late,
        help: current.help,
        is_retry: current.is_practice,
    };
    let is_mere_practice = current.is_practice && (!was_begun_in_time || dailies.is_finished(day));
    if known != Some(result) && !is_mere_practice {
        records.add(cx, result);
    }
}

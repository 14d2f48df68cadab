//! The daily board. The first attempt at a day is its result, and any attempt can finish it.

use minesweeper_engine::Status;
use minesweeper_model::{Attempt, DailyEnd, DailyResult, Day, Origin, Standing};

use crate::{Notice, State, context::Context, update::shared::switching};

/// A board that was begun just before midnight can be retried for this long.
const RETRY_PAST_MIDNIGHT_MS: u64 = 60 * 60 * 1000;

/// Resumes the day's attempt, or begins it, or practises the board if it is over.
pub fn play(state: &mut State, cx: &mut Context, day: Day) {
    if let Some(attempt) = state.daily_under_way(day) {
        return switching::take_back(state, cx, attempt.id);
    }
    let attempt = Attempt::daily(cx.new_game_id(), day, cx.now.date);
    if state.records.dailies().of(day).is_some() {
        switching::start(state, cx, Attempt { standing: Standing::Practice, ..attempt });
    } else {
        switching::start(state, cx, attempt);
        switching::introduce(state, cx, Notice::Invitation(Origin::Daily(day)));
    }
}

/// Another tab or a backup may have begun the day since its untouched board was opened here. If
/// so, this turns to that attempt or to practice, and returns `true`: the click plays nothing.
pub fn switch_if_begun_elsewhere(state: &mut State, cx: &mut Context) -> bool {
    let current = state.games.current();
    let unbegun_day = current.counted_day().filter(|_| current.status() == Status::Ready);
    let begun_day = unbegun_day.filter(|&day| state.records.dailies().of(day).is_some());
    if let Some(day) = begun_day {
        play(state, cx, day);
    }
    begun_day.is_some()
}

/// Brings the calendar up to date with the game in play.
pub fn record_result(state: &mut State, cx: &mut Context) {
    let current = state.games.current();
    let Some(day) = current.counted_day() else { return record_retry(state, cx) };
    let (end, time_ms) = match current.status() {
        Status::Ready => return,
        Status::Playing => (DailyEnd::Unfinished, 0),
        Status::Won => (DailyEnd::Won, current.game.time_ms()),
        Status::Lost => (DailyEnd::Lost, current.game.time_ms()),
    };
    let known = state.records.dailies().of(day);
    let result = DailyResult {
        day,
        id: current.id,
        began: known.map_or(cx.now.date, |known| known.began),
        end,
        time_ms,
        on_the_day: known.map_or(cx.now.today == day, |known| known.on_the_day),
        assisted: current.standing.is_assisted(),
    };
    if known != Some(result) {
        state.records.add_daily_result(cx, result);
    }
}

/// A later attempt that clears the board counts for the streak, though it earns no star.
fn record_retry(state: &mut State, cx: &mut Context) {
    let (current, dailies) = (state.games.current(), state.records.dailies());
    let won_day = current.origin.day().filter(|_| current.status() == Status::Won);
    let Some(first) = won_day.and_then(|day| dailies.of(day)) else { return };
    let is_on_the_day = first.day == cx.now.today
        || first.on_the_day && first.began.distance(cx.now.date) < RETRY_PAST_MIDNIGHT_MS;
    if is_on_the_day && !dailies.is_finished(first.day) {
        state.records.change_dailies(cx, |dailies| dailies.record_cleared_on_retry(first.day));
    }
}

//! The daily board. Only the first attempt at a day counts.

use minesweeper_engine::Status;
use minesweeper_model::{Attempt, DailyEnd, DailyResult, Day, Origin, Standing};

use super::games;
use crate::{Notice, State, context::Context};

/// Resumes the day's attempt, or begins it, or practises the board if it is over.
pub fn play(state: &mut State, cx: &mut Context, day: Day) {
    if let Some(attempt) = state.daily_under_way(day) {
        return games::take_back(state, cx, attempt.id);
    }
    let attempt = Attempt::daily(cx.new_game_id(), day, cx.now.date);
    if state.records.dailies().of(day).is_some() {
        games::start(state, cx, Attempt { standing: Standing::Practice, ..attempt });
    } else {
        games::start(state, cx, attempt);
        games::introduce(state, cx, Notice::Invitation(Origin::Daily(day)));
    }
}

/// Another tab or a backup may have begun the day since its untouched board was opened here. If
/// so, this turns to that attempt or to practice, and returns `true`: the click plays nothing.
pub fn was_begun_elsewhere(state: &mut State, cx: &mut Context) -> bool {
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
    let Some(day) = current.counted_day() else { return };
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

//! The daily board. The first attempt at a day is its result, and any attempt can finish it.

use minesweeper_engine::Status;
use minesweeper_model::{Attempt, Day, Origin};

use crate::{Notice, State, context::Context, update::shared::switching};

/// Resumes the day's attempt, or begins it, or practises the board if it is over.
pub fn play(state: &mut State, cx: &mut Context, day: Day) {
    if let Some(attempt) = state.daily_under_way(day) {
        return switching::take_back(state, cx, attempt.id);
    }
    let attempt = Attempt::daily(cx.new_game_id(), day, cx.now.date);
    if state.records.dailies().of(day).is_some() {
        switching::start(state, cx, Attempt { is_practice: true, ..attempt });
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

/// A board that was left untouched past its day makes way for today's. One that was opened later than
/// its day was asked for, and stays.
pub fn turn_to_new_day(state: &mut State, cx: &mut Context) {
    let current = state.games.current();
    let is_left_over = |day| day < cx.now.today && current.date < cx.now.end_of(day);
    let is_idle = state.layers() == 0 && state.keeping.has_read_database();
    if is_idle
        && current.status() == Status::Ready
        && current.origin.day().is_some_and(is_left_over)
    {
        play(state, cx, cx.now.today);
        state.screen.notify(cx, Notice::NewDay);
    }
}

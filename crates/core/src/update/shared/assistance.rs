//! What makes a game an assisted one.

use minesweeper_engine::{Game, Status};
use minesweeper_model::{Attempt, DailyEnd, DailyResult, GameId, Origin};

use crate::{State, context::Context};

/// Notes help with a game that can still be played, and in the calendar if it is a day's attempt.
pub fn mark(state: &mut State, cx: &mut Context, id: GameId) {
    state.games.mark_assisted(cx, id);
    let day = state.games.get(id).filter(|game| game.has_progress()).and_then(Attempt::counted_day);
    if let Some(result) = day.and_then(|day| state.records.dailies().of(day))
        && result.end == DailyEnd::Unfinished
        && !result.assisted
    {
        state.records.add_daily_result(cx, DailyResult { assisted: true, ..result });
    }
}

/// Call this when a link, a file or a review gives away the mines of `attempt`.
pub fn mines_shown(state: &mut State, cx: &mut Context, attempt: &Attempt) {
    mark(state, cx, attempt.id);
    mark_daily_on_board_of(state, cx, &attempt.game);
    // An untouched board is not kept, so its link would bring it back as a race.
    if matches!(attempt.origin, Origin::Challenge(_)) && attempt.status() == Status::Ready {
        state.records.change_progress(cx, |progress| progress.record_seen_board(&attempt.game));
    }
}

/// A daily board that the player met before the day's first move is played with help too.
pub fn mark_daily_if_seen(state: &mut State, cx: &mut Context) {
    let current = state.games.current();
    if current.counted_day().is_some() && state.records.progress().has_seen_board(&current.game) {
        mark(state, cx, current.id);
    }
}

/// Meeting a daily board in another game is help with the day's attempt, while that is unfinished.
pub fn mark_daily_on_board_of(state: &mut State, cx: &mut Context, other: &Game) {
    let is_helped = |game: &&Attempt| {
        game.counted_day().is_some() && game.has_progress() && game.game.layout() == other.layout()
    };
    for id in state.games.all().filter(is_helped).map(|game| game.id).collect::<Vec<_>>() {
        mark(state, cx, id);
    }
}

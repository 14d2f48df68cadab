//! Asking for hints and odds, and keeping the coach's words true to the board.

use minesweeper_engine::{Coord, Effect, Hint, Position, Status, Tile};
use minesweeper_model::messages::solver::{FindHint, FindOdds};

use crate::{Notice, State, Story, StoryKind, TaskResult, context::Context};

/// Of equally easy hints, this gets the nearest to `near`, or else to the last move.
pub fn ask_for_hint(state: &mut State, cx: &mut Context, near: Option<Coord>) {
    if !state.can_hint() || state.coach.awaits_hint() {
        return;
    }
    if state.board().status() == Status::Ready {
        let notice = match (state.games.current().start, state.board().layout()) {
            (Some(_), _) => Notice::StartHere,
            (None, None) => Notice::FirstCellIsSafe,
            (None, Some(_)) => Notice::NothingOpen,
        };
        return state.screen.notify(cx, notice);
    }
    let job = state.way().hint_job();
    let job = FindHint { near: near.or(job.near), ..job };
    state.coach.hint_job = state.solver.ask(job, show_hint);
}

/// Takes the answer to a [`FindHint`].
pub fn show_hint(state: &mut State, cx: &mut Context, hint: Option<Option<Hint>>) {
    match hint {
        Some(Some(Hint { pages, moves, wrong_flag, .. })) => {
            state.coach.story =
                Story::new(pages, StoryKind::Hint { moves: moves.into(), wrong_flag });
            close_if_flag_is_gone(state);
        }
        Some(None) => {}
        None => state.screen.show_result(cx, TaskResult::CoachFailed),
    }
}

pub fn turn_to(state: &mut State, index: usize) {
    let exercise = state.table.exercise_mut().filter(|exercise| exercise.guided_lesson().is_none());
    let teaching = exercise.and_then(|exercise| exercise.teaching.as_mut());
    if let Some(story) = state.coach.story.as_mut().or(teaching) {
        story.turn_to(index);
    }
}

pub fn toggle_odds(state: &mut State) {
    let wants_odds = !state.coach.wants_odds;
    state.coach.hide_odds();
    state.coach.wants_odds = wants_odds;
    ask_for_odds(state);
}

fn ask_for_odds(state: &mut State) {
    if !state.coach.wants_odds || !state.can_show_odds() {
        return state.coach.hide_odds();
    }
    if state.board().status() != Status::Playing {
        (state.coach.odds, state.coach.odds_job) = Default::default();
        return;
    }
    let job = FindOdds { position: Position::of(state.board()) };
    state.coach.odds_job = state.solver.ask(job, |state, cx, odds| match odds {
        Some(Some(odds)) => state.coach.odds = Some(odds.into()),
        Some(None) => state.coach.hide_odds(),
        None => {
            state.coach.hide_odds();
            state.screen.show_result(cx, TaskResult::CoachFailed);
        }
    });
}

/// Whatever was said of the last position no longer holds.
pub fn position_changed(state: &mut State) {
    state.coach.close_story();
    ask_for_odds(state);
}

/// Drops whatever advice a move with this effect has made stale. A hint stays while its flags are
/// planted.
pub fn follow_move(state: &mut State, effect: Effect) {
    match effect {
        Effect::Opened(_) | Effect::Exploded => position_changed(state),
        Effect::Marked(_) if state.coach.has_hint() && state.can_hint() => {
            close_if_flag_is_gone(state)
        }
        Effect::Marked(_) => state.coach.close_story(),
        Effect::Nothing => {}
    }
}

/// A hint about a wrong flag has done its work once that flag is gone.
fn close_if_flag_is_gone(state: &mut State) {
    if let Some(&StoryKind::Hint { wrong_flag: Some(cell), .. }) = state.story().map(Story::kind)
        && state.board().tile(cell) != Tile::Flag
    {
        state.coach.close_story();
    }
}

//! A move, and all that follows from it.

use minesweeper_engine::{Effect, Move, MoveKind, Status};
use minesweeper_model::Origin;

use super::{daily, flag_tip};
use crate::{
    BoardEvent, Notice, State, Study,
    context::Context,
    update::{
        shared::{advice, assistance, feedback, late_boards, results, switching},
        study::{exercises, puzzle_moves},
    },
};

pub fn play_in_game(state: &mut State, cx: &mut Context, played: Move) {
    let was_ready = state.games.current().status() == Status::Ready;
    let effect = state.games.play(cx, played);
    if was_ready && matches!(effect, Effect::Opened(_) | Effect::Exploded) {
        remember_challenge(state, cx);
        assistance::mark_daily_if_seen(state, cx);
    }
    after_move(state, cx, played, effect);
}

fn remember_challenge(state: &mut State, cx: &mut Context) {
    let current = state.games.current();
    if let Origin::Challenge(_) = current.origin {
        state.records.change_progress(cx, |progress| progress.record_seen_board(&current.game));
    }
}

/// Changes the board that is on show, and nothing else. [`after_move`] must follow.
pub fn play(state: &mut State, cx: &mut Context, played: Move) -> Effect {
    if let Some(exercise) = state.coach.exercise_mut() {
        exercise.play(played)
    } else if let Some(solving) = state.coach.puzzle_mut() {
        solving.board_mut().play(played)
    } else {
        state.games.play(cx, played)
    }
}

pub fn after_move(state: &mut State, cx: &mut Context, played: Move, effect: Effect) {
    match state.coach.study() {
        Some(Study::Puzzle(_)) => puzzle_moves::after_move(state, cx, played, effect),
        Some(_) => exercises::after_move(state, cx, played, effect),
        None => after_move_in_game(state, cx, played, effect),
    }
}

fn after_move_in_game(state: &mut State, cx: &mut Context, played: Move, effect: Effect) {
    late_boards::move_on(state);
    feedback::report(state, cx, BoardEvent::Played(played, effect));
    advice::follow_move(state, effect);

    if played.kind == MoveKind::RefusedFlag {
        state.screen.notify(cx, Notice::NoFlagsLeft);
    }
    if let Some(time) = state.games.current().best_time() {
        state.records.add_best_time(cx, time);
    }
    flag_tip::after_move(state, cx);
    daily::record_result(state, cx);
    let current = state.games.current();
    if current.counted_day().is_none() && current.status() != Status::Ready {
        assistance::mark_daily_on_board_of(state, cx, &current.game.clone());
    }
    results::judge_current(state);
    if effect == Effect::Exploded
        && !state.games.current().is_given()
        && state.settings.restart_on_loss
    {
        switching::new_game(state, cx, state.next_category());
        state.games.ignore_second_tap(cx, played.cell);
    }
}

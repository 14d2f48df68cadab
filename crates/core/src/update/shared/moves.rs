//! The one road of a move, on any board: interpret, referee, play and record, react.

use minesweeper_engine::{Click, Coord, Effect, Move, MoveKind, Status, Tile};
use minesweeper_model::messages::solver::{FindProved, RuleOn, Ruling};

use super::{advice, feedback, flag_tip, late_boards, results, switching};
use crate::{
    BoardEvent, Notice, State, Story, StoryKind,
    context::Context,
    table::{Awaited, Call, Surprise, Turn},
};

pub fn click(state: &mut State, cx: &mut Context, click: Click, cell: Option<Coord>) {
    if let Some(played) = interpret(state, cx, click, cell) {
        submit(state, cx, played);
    }
}

/// The move that a click stands for, if it is one now. During a ruling it waits its turn.
pub fn interpret(
    state: &mut State,
    cx: &Context,
    click: Click,
    cell: Option<Coord>,
) -> Option<Move> {
    if state.table.ruling.cell().is_some() {
        state.table.waiting_clicks.push_back((click, cell));
        return None;
    }
    let way = state.way();
    let played = way.rules(&state.settings).interpret(way.board(), click, cell);
    // A flag from before flags were turned off must not block its cell for good.
    let takes_mark_off = played
        .cell
        .is_some_and(|cell| matches!(way.board().tile(cell), Tile::Flag | Tile::Question));
    let is_allowed = click != Click::Right || state.allows_flags() || takes_mark_off;
    if !way.takes_moves() || !is_allowed || is_stray(state, cx, played) {
        return None;
    }
    state.table.surprise = None;
    Some(played)
}

/// A click on `cell` has opened another cell. If it was half of a double tap, the other half must not
/// open what is now under the finger.
pub fn ignore_second_tap(state: &mut State, cx: &Context, cell: Option<Coord>) {
    state.table.surprise = cell.map(|cell| (Surprise::OpenedElsewhere(cell), cx.now.monotonic_ms));
}

/// Whether the move was under way before the player could have seen what their last click did.
fn is_stray(state: &State, cx: &Context, played: Move) -> bool {
    match (state.table.unseen_surprise(cx.now.monotonic_ms), played.cell) {
        (Some(Surprise::Restarted), _) => true,
        (Some(Surprise::OpenedElsewhere(first)), Some(second)) => {
            let (right, down) = state.board().size().offset(first, second);
            played.kind == MoveKind::Reveal && right.abs().max(down.abs()) <= 1
        }
        _ => false,
    }
}

/// Puts a move to the referee.
pub fn submit(state: &mut State, cx: &mut Context, played: Move) {
    match state.way().referee(played, &state.table.proofs, &state.settings, cx.now.entropy) {
        Call::Ruled(ruling) => follow_ruling(state, cx, played, ruling),
        Call::Ask(case) => {
            let job = state.solver.ask(RuleOn { case }, move |state, cx, ruling| {
                match ruling {
                    Some(ruling) => follow_ruling(state, cx, played, ruling),
                    None => {
                        state.table.drop_waiting_moves();
                        state.screen.notify(cx, Notice::RulingFailed);
                    }
                }
                play_waiting_clicks(state, cx);
            });
            state.table.ruling = Awaited(played.cell.unwrap_or_default(), job);
        }
        Call::Ignore => {}
        Call::Tell(notice) => state.screen.notify(cx, notice),
        Call::HintNear(cell) => {
            state.coach.close_story();
            advice::ask_for_hint(state, cx, Some(cell));
        }
    }
}

/// They go one at a time, since one may need a ruling itself, or end the game.
fn play_waiting_clicks(state: &mut State, cx: &mut Context) {
    while state.table.ruling.cell().is_none()
        && let Some((waiting, cell)) = state.table.waiting_clicks.pop_front()
    {
        click(state, cx, waiting, cell);
    }
}

fn follow_ruling(state: &mut State, cx: &mut Context, played: Move, ruling: Ruling) {
    match ruling {
        Ruling::Allowed => return play(state, cx, Turn::of(played)),
        Ruling::Changed { layout, instead } => {
            let mines = layout.map(|layout| (layout, None));
            return play(state, cx, Turn { mines, ..Turn::of(instead.unwrap_or(played)) });
        }
        Ruling::Wrong(reasons) => {
            state.table.way_mut(&mut state.games).refuse(cx, &mut state.records, played);
            state.coach.close_story();
            state.coach.story = Story::new(reasons, StoryKind::Reason);
        }
        Ruling::TooTangled => state.screen.notify(cx, Notice::GuessRefused),
    }
    state.table.drop_waiting_moves();
    feedback::report(state, cx, BoardEvent::Refused(played));
}

/// Plays a turn that needs no referee, or that has been past one.
pub fn play(state: &mut State, cx: &mut Context, turn: Turn) {
    let Some(&played) = turn.moves.last() else { return };
    let effect = state.table.way_mut(&mut state.games).play(cx, &mut state.records, turn);
    let effect = effect.and(play_easy_steps(state, cx));

    late_boards::move_on(state);
    feedback::report(state, cx, state.way().event(played, effect));
    advice::follow_move(state, effect);
    if played.kind == MoveKind::RefusedFlag {
        state.screen.notify(cx, Notice::NoFlagsLeft);
    }
    if state.table.shows_game() {
        flag_tip::after_move(state, cx);
        results::judge_current(state);
        if effect == Effect::Exploded
            && state.settings.restart_on_loss
            && !state.games.current().is_given()
        {
            switching::new_game(state, cx, state.next_category());
            state.table.surprise = Some((Surprise::Restarted, cx.now.monotonic_ms));
        }
    }
}

fn play_easy_steps(state: &mut State, cx: &mut Context) -> Effect {
    if !state.table.puzzle().is_some_and(|solving| solving.has_easy_steps(&state.settings)) {
        return Effect::Nothing;
    }
    let proved_mines = state.table.proofs.known.mines.clone();
    let puzzle = state.table.unsolved_puzzle_mut();
    puzzle.map_or(Effect::Nothing, |solving| {
        solving.play_easy_steps(cx, &mut state.records, &proved_mines)
    })
}

/// Does what no click has led to: the easy steps at a puzzle's start, and asking what is proved as
/// soon as a position appears.
pub fn look_ahead(state: &mut State, cx: &mut Context) {
    if state.table.ruling.cell().is_none() && play_easy_steps(state, cx) != Effect::Nothing {
        advice::position_changed(state);
    }
    let (board, proofs) = (state.board(), &state.table.proofs);
    let now = Some(board.open_count());
    if state.way().needs_proofs()
        && board.status() == Status::Playing
        && proofs.asked_at != now
        && !proofs.job.is_waiting()
    {
        let job = FindProved { seen: state.way().seen() };
        state.table.proofs.asked_at = now;
        // Without an answer, each move waits for its own ruling.
        state.table.proofs.job = state.solver.ask(job, |state, _, proved| {
            state.table.proofs.known = proved.unwrap_or_default();
        });
    }
}

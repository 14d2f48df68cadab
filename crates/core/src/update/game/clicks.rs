//! A click on the board: whom it is for, and what must happen before it is a move.

use minesweeper_engine::{Click, Coord, Game, Grade, Layout, Move, MoveKind, Status, Tile};
use minesweeper_model::{Dealing, Origin, messages::solver::Job};

use super::{challenges, daily, fair_play, moves};
use crate::{
    Solving, State, Study,
    context::Context,
    update::{
        shared::{late_boards, referee},
        study::{analysis, exercises, puzzle_moves},
    },
};

pub fn click(state: &mut State, cx: &mut Context, click: Click, cell: Option<Coord>) {
    if state.coach.puzzle().is_some_and(Solving::has_pencil) {
        puzzle_moves::pencil(state, cx, click, cell);
    } else {
        click_to_play(state, cx, click, cell);
    }
}

/// A click that is meant as a move stays one, even if the pencil is taken up while it waits.
fn click_to_play(state: &mut State, cx: &mut Context, click: Click, cell: Option<Coord>) {
    let on_board = cell.filter(|&cell| state.shown_game().size().contains(cell));
    if referee::queue_if_ruling(state, click, cell) {
        return;
    }
    match (state.coach.study(), on_board) {
        // The player cannot have meant it for a board that is not there yet.
        _ if state.deal().is_some() => {}
        (None, _) => click_in_game(state, cx, click, cell),
        (Some(Study::Exercise(_)), Some(cell)) => exercises::click(state, cx, click, cell),
        (Some(Study::Analysis(_)), Some(cell)) => analysis::click(state, cx, click, cell),
        (Some(Study::Puzzle(_)), Some(cell)) => puzzle_moves::click(state, cx, click, cell),
        (Some(_), _) => {}
    }
}

pub fn click_in_game(state: &mut State, cx: &mut Context, click: Click, cell: Option<Coord>) {
    if state.games.current().status().is_over()
        || daily::switch_if_begun_elsewhere(state, cx)
        || challenges::switch_if_seen_elsewhere(state, cx)
    {
        return;
    }
    let game = &state.games.current().game;
    let mut played = state.settings.rules().interpret(game, click, cell);
    if !state.allows_flags() && click == Click::Right && !takes_mark_off(game, cell) {
        return;
    }
    if played.kind == MoveKind::Reveal
        && state.games.is_second_tap(cx, played.cell)
        && state.games.current().start != cell
    {
        return;
    }
    if let Some(start) = shared_start(state, played) {
        // A flag there would leave no way to begin.
        if game.tile(start) == Tile::Flag {
            moves::play_in_game(state, cx, Move::new(MoveKind::Unmark, start));
        }
        // A click on the start itself, which `finish_deal` also makes, is not redirected.
        if cell != Some(start) {
            state.games.ignore_second_tap(cx, cell);
        }
        played = Move::new(MoveKind::Reveal, start);
    }
    if let Some(first) = state.games.current().game.awaits_deal(played) {
        begin_deal(state, cx, first);
    } else if !fair_play::ask_if_guess(state, cx, played) {
        moves::play_in_game(state, cx, played);
    }
}

/// A flag from before flags were turned off must not block its cell for good.
fn takes_mark_off(game: &Game, cell: Option<Coord>) -> bool {
    let tile = cell.filter(|&cell| game.size().contains(cell)).map(|cell| game.tile(cell));
    matches!(tile, Some(Tile::Flag | Tile::Question))
}

/// Where everyone starts from one cell, a first reveal anywhere else stands for that cell.
fn shared_start(state: &State, played: Move) -> Option<Coord> {
    let current = state.games.current();
    let opens = played.kind == MoveKind::Reveal
        && played.cell.is_some_and(|cell| current.game.tile(cell).can_open());
    current
        .start
        .filter(|_| opens && current.origin != Origin::Own && current.status() == Status::Ready)
}

/// Plays the waiting clicks one at a time, since one may need a ruling itself, or end the game.
pub fn play_waiting_clicks(state: &mut State, cx: &mut Context) {
    while state.move_under_ruling().is_none()
        && let Some((click, cell)) = state.coach.referee.waiting_clicks.pop_front()
    {
        click_to_play(state, cx, click, cell);
    }
}

fn begin_deal(state: &mut State, cx: &mut Context, first: Coord) {
    late_boards::move_on(state);
    let current = state.games.current();
    let Some(level) = current.game.level() else { return };
    let (difficulty, seed) = (state.settings.difficulty, cx.now.entropy);
    match (current.origin.day(), current.dealing) {
        (Some(day), _) => state.solver.ask(Job::DealDaily(day)),
        (None, Dealing::NoGuess) => state.solver.ask(Job::Deal { level, first, difficulty, seed }),
        (None, Dealing::Random | Dealing::Fair) => {
            finish_deal(state, cx, Layout::deal(level, first, seed), None, first)
        }
        (None, Dealing::Classic) => {
            finish_deal(state, cx, Layout::deal_classic(level, first, seed), None, first);
        }
    }
}

pub fn finish_deal(
    state: &mut State,
    cx: &mut Context,
    layout: Layout,
    grade: Option<Grade>,
    first: Coord,
) {
    state.games.lay(layout, grade);
    click_in_game(state, cx, Click::Left, Some(first));
}

//! What must happen before a game's first cell opens.

use minesweeper_engine::{Click, Coord, Grade, Layout, Move, MoveKind, NoGuess, Tile};
use minesweeper_model::{Deal, Origin, messages::solver::DealNoGuess};

use super::{challenges, daily};
use crate::{
    Notice, State,
    context::Context,
    table::{Awaited, Turn},
    tasks::{Postponed, Wanted},
    update::shared::{late_boards, moves},
};

pub fn click(state: &mut State, cx: &mut Context, click: Click, cell: Option<Coord>) {
    // The player cannot have meant it for a board that is not there yet.
    if state.deal().is_some() || switch_if_played_elsewhere(state, cx) {
        return;
    }
    let current = state.games.current();
    if let Some(cell) = cell
        && current.origin != Origin::Own
        && !state.keeping.has_read_database()
    {
        state.wanted = Wanted::Records(Postponed::FirstClick(current.id, click, cell));
        return;
    }
    let Some(mut played) = moves::interpret(state, cx, click, cell) else { return };
    if let Some(start) = shared_start(state, played).filter(|&start| cell != Some(start)) {
        // A flag there would leave no way to begin.
        if state.board().tile(start) == Tile::Flag {
            moves::play(state, cx, Turn::of(Move::new(MoveKind::Unmark, start)));
        }
        moves::ignore_second_tap(state, cx, cell);
        played = Move::new(MoveKind::Reveal, start);
    }
    match state.board().awaits_deal(played) {
        Some(first) => deal(state, cx, first),
        None => moves::submit(state, cx, played),
    }
}

fn switch_if_played_elsewhere(state: &mut State, cx: &mut Context) -> bool {
    daily::switch_if_begun_elsewhere(state, cx) || challenges::switch_if_seen_elsewhere(state, cx)
}

/// Where everyone starts from one cell, a first reveal anywhere else stands for that cell.
fn shared_start(state: &State, played: Move) -> Option<Coord> {
    let current = state.games.current();
    let opens = !current.game.would_open(played).is_empty();
    current.start.filter(|_| opens && current.origin != Origin::Own)
}

fn deal(state: &mut State, cx: &mut Context, first: Coord) {
    late_boards::move_on(state);
    let current = state.games.current();
    let Some(level) = current.game.level() else { return };
    let order =
        NoGuess { level, first, difficulty: state.settings.difficulty, seed: cx.now.entropy };
    let (layout, grade) = match (current.origin.day(), current.mode.deal()) {
        (Some(day), _) => (day.layout(), Some(day.grade())),
        (None, Deal::NoGuess) => match order.deal_quickly() {
            Some((layout, grade)) => (layout, Some(grade)),
            None => return deal_in_worker(state, order),
        },
        (None, Deal::WithOpening) => (Layout::deal(level, first, order.seed), None),
        (None, Deal::Classic) => (Layout::deal_classic(level, first, order.seed), None),
    };
    open(state, cx, first, layout, grade);
}

fn deal_in_worker(state: &mut State, NoGuess { level, first, difficulty, seed }: NoGuess) {
    let job = DealNoGuess { level, first, difficulty, seed };
    let job = state.solver.ask(job, move |state, cx, dealt| match dealt {
        Some(Some((layout, grade))) => open(state, cx, first, layout, Some(grade)),
        Some(None) => state.screen.notify(cx, Notice::NoBoard { level, first, difficulty }),
        None => state.screen.notify(cx, Notice::DealFailed(first)),
    });
    state.table.deal = Awaited(first, job);
}

fn open(state: &mut State, cx: &mut Context, first: Coord, layout: Layout, grade: Option<Grade>) {
    let reveal = Turn::of(Move::new(MoveKind::Reveal, first));
    moves::play(state, cx, Turn { mines: Some((layout, grade)), ..reveal });
}

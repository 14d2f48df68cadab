//! Opening and closing a sheet, and fetching the game that it is about.

use minesweeper_engine::Status;
use minesweeper_model::{
    Attempt,
    messages::solver::{FindPar, FindZini},
};

use super::{digests, late_boards, results};
use crate::{Sheet, State, StorageCommand, context::Context, worker_client::Ticket};

pub fn close_sheet(state: &mut State, cx: &mut Context) {
    if state.screen.sheet().is_some() {
        show_sheet(state, cx, None);
    }
}

pub fn show_sheet(state: &mut State, cx: &mut Context, sheet: Option<Sheet>) {
    late_boards::cancel_all(state);
    state.marked_picture = None;
    state.screen.set_sheet(sheet);
    // The statistics show at once what the tab knows, and then what another tab may have added.
    if sheet == Some(Sheet::Statistics) {
        cx.push(StorageCommand::LoadIndex);
    }
    if let Some(Sheet::Level(Some(category))) = sheet {
        digests::catch_up(state, category);
    }
    let game = match sheet {
        // Another tab may have given up the game that goes on here.
        Some(Sheet::Game(id, _)) if state.game_at_hand(id).and_then(Attempt::outcome).is_none() => {
            Some(id)
        }
        _ => state.sheet_game_id().filter(|&id| state.game_at_hand(id).is_none()),
    };
    state.history.look_up(cx, game);
    ask_about_sheet_game(state);
}

/// Call this when the sheet or its game has changed.
pub fn ask_about_sheet_game(state: &mut State) {
    let Some(attempt) = state.sheet_game().cloned() else {
        state.history.sheet_job = Ticket::default();
        return;
    };
    state.history.sheet_job = match (state.screen.sheet(), attempt.game.layout().cloned()) {
        (Some(Sheet::Game(..)), Some(layout)) => {
            state.solver.ask(FindZini { layout: layout.clone() }, |state, _, zini| {
                state.history.zini = zini;
                state.history.sheet_job = state.solver.ask(FindPar { layout }, |state, _, par| {
                    state.history.par = par.map(|moves| moves.len());
                });
            })
        }
        _ if attempt.status() == Status::Won => results::judge_win(state, attempt),
        _ => Ticket::default(),
    };
}

//! Putting a sheet or a study in front of the game, and dropping what the player has left behind.

use minesweeper_engine::Status;
use minesweeper_model::{Attempt, messages::solver::Job};

use super::{advice, results};
use crate::{Command, Lookup, Sheet, State, Study, context::Context};

pub fn close_sheet(state: &mut State, cx: &mut Context) {
    if state.screen.sheet().is_some() {
        show_sheet(state, cx, None);
    }
}

pub fn show_sheet(state: &mut State, cx: &mut Context, sheet: Option<Sheet>) {
    cancel_late_boards(state);
    state.screen.set_sheet(sheet);
    // The statistics show at once what the tab knows, and then what another tab may have added.
    if sheet == Some(Sheet::Statistics) {
        cx.push(Command::LookUp(Lookup::Summaries));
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
    state.solver.cancel(|job| matches!(job, Job::Zini(_)));
    let Some(attempt) = state.sheet_game().cloned() else { return };
    if let Some(Sheet::Game(..)) = state.screen.sheet() {
        state.solver.ask(Job::Zini(attempt.game.rewound(0).into()));
    } else if attempt.status() == Status::Won {
        results::judge(state, &attempt);
    }
}

pub fn begin_study(state: &mut State, cx: &mut Context, study: Study) {
    advice::clear(state, cx, Some(study));
    close_sheet(state, cx);
    move_on(state);
    // The player may be away for long, so the game does not run on by itself afterwards.
    state.games.set_paused(cx, true);
}

/// The player has made a move, or turned to another board.
pub fn move_on(state: &mut State) {
    state.screen.move_on();
    cancel_late_boards(state);
}

/// A file, an exercise or a puzzle that came now would take the board from under the player's finger.
fn cancel_late_boards(state: &mut State) {
    state.file_tasks.cancel_opening();
    cancel_exercise(state);
    cancel_puzzle(state);
}

/// Stops waiting for an exercise that was asked for.
pub fn cancel_exercise(state: &mut State) {
    state.solver.cancel(|job| matches!(job, Job::Exercise(_)));
    state.coach.await_mistake(None);
}

pub fn cancel_puzzle(state: &mut State) {
    state.solver.cancel(|job| matches!(job, Job::MakePuzzle { .. } | Job::GradePuzzle(_)));
}

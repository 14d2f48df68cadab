//! Dropping a board that the player asked for, but has since left behind.

use minesweeper_model::messages::solver::Job;

use crate::State;

/// The player has made a move, or turned to another board.
pub fn move_on(state: &mut State) {
    state.screen.move_on();
    cancel_all(state);
}

/// A file, an exercise or a puzzle that came now would take the board from under the player's finger.
pub fn cancel_all(state: &mut State) {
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

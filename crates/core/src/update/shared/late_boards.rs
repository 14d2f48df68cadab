//! Dropping a board that the player asked for, but has since left behind.

use crate::{
    State,
    tasks::{FileTask, Wanted},
};

/// The player has made a move, or turned to another board.
pub fn move_on(state: &mut State) {
    state.screen.move_on();
    cancel_all(state);
}

pub fn cancel_all(state: &mut State) {
    state.file_task.end_if(|task| matches!(task, FileTask::Opening(_)));
    state.wanted = Wanted::Nothing;
}

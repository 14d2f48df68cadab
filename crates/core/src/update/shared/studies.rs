//! Putting a study in front of the game, and taking it away.

use super::{late_boards, sheets};
use crate::{Entrance, State, Study, context::Context, tasks::Wanted};

pub fn begin(state: &mut State, cx: &mut Context, study: Study) {
    state.clear_table(cx, Some(study), Entrance::InPlace);
    sheets::close_sheet(state, cx);
    late_boards::move_on(state);
    // The player may be away for long, so the game does not run on by itself afterwards.
    state.games.set_paused(true);
}

pub fn leave(state: &mut State, cx: &mut Context) {
    if state.table.study().is_some() {
        state.clear_table(cx, None, Entrance::AsLeft);
        state.wanted = Wanted::Nothing;
    }
}

/// Leaves the study for where the player came from.
pub fn go_back(state: &mut State, cx: &mut Context) {
    let list = state.list_behind_review();
    leave(state, cx);
    if list.is_some() {
        sheets::show_sheet(state, cx, list);
    }
}

//! Analysing a position from outside.

use crate::{
    Analysis, State, Study,
    context::Context,
    update::shared::{advice, studies},
};

pub fn begin(state: &mut State, cx: &mut Context, analysis: Analysis) {
    studies::begin(state, cx, Study::Analysis(analysis));
    advice::toggle_odds(state);
}

pub fn set_mine_total(state: &mut State, cx: &mut Context, mines: u16) {
    if let Some(analysis) = state.table.analysis() {
        begin(state, cx, analysis.with_mine_total(mines));
    }
}

//! Analysing a position from outside.

use minesweeper_engine::{Click, Coord};
use minesweeper_model::messages::solver::Contradiction;

use crate::{
    Analysis, BoardEvent, State, Study,
    context::Context,
    update::shared::{advice, feedback, studies},
};

pub fn begin(state: &mut State, cx: &mut Context, analysis: Analysis) {
    studies::begin(state, cx, Study::Analysis(analysis));
    advice::toggle_odds(state);
}

pub fn set_mine_total(state: &mut State, cx: &mut Context, mines: u16) {
    if let Some(analysis) = state.coach.analysis() {
        begin(state, cx, analysis.with_mine_total(mines));
    }
}

pub fn take_contradiction(state: &mut State, contradiction: Contradiction) {
    if let Some(analysis) = state.coach.analysis_mut() {
        analysis.set_contradiction(contradiction);
    }
    state.coach.set_wants_odds(false);
}

/// A click that would open a cell asks for the hint nearest to it.
pub fn click(state: &mut State, cx: &mut Context, click: Click, cell: Coord) {
    let Some(analysis) = state.coach.analysis_mut() else { return };
    if click == Click::Right {
        let (played, effect) = analysis.toggle_flag(cell);
        cx.study_changed = true;
        feedback::report(state, cx, BoardEvent::Played(played, effect));
        advice::flags_changed(state);
    } else {
        advice::close_story(state);
        advice::ask_for_hint(state, cx, Some(cell));
    }
}

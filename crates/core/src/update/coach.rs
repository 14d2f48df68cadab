//! What the coach's buttons and keys do.

use minesweeper_model::Topic;

use super::{
    hints,
    shared::{advice, sheets, studies},
    study::{
        analysis::{self, AnalysisAction},
        exercises,
        review::{self, ReviewAction},
        workouts::{self, WorkoutAction},
    },
};
use crate::{Analysis, State, context::Context};

#[derive(Clone, Debug, PartialEq)]
pub enum CoachAction {
    /// The first press says where to look, the second says why, and the third plays it.
    Hint,
    TurnToPage(usize),
    /// Brings back a lesson's teaching, after the reason for a refused move.
    ShowTeaching,
    ToggleOdds,
    /// Closes a hint or a puzzle's refusal, or else the odds, par or the study.
    Dismiss,
    LeaveStudy,
    Practise(Topic),
}

pub fn update(state: &mut State, cx: &mut Context, action: CoachAction) {
    let analysis = state.table.analysis();
    match action {
        CoachAction::Hint if analysis.is_some_and(Analysis::is_being_checked) => {
            analysis::update(state, cx, AnalysisAction::GoOn);
        }
        CoachAction::Hint => hints::press(state, cx),
        CoachAction::TurnToPage(index) => advice::turn_to(state, index),
        CoachAction::ShowTeaching => state.coach.close_story(),
        CoachAction::ToggleOdds => {
            advice::toggle_odds(state);
            sheets::close_sheet(state, cx);
        }
        CoachAction::Dismiss
            if state.coach.has_hint() || state.table.puzzle().and(state.story()).is_some() =>
        {
            state.coach.close_story()
        }
        CoachAction::Dismiss if state.table.shows_keypad() => {
            analysis::update(state, cx, AnalysisAction::CloseKeypad);
        }
        CoachAction::Dismiss if state.coach.wants_odds() => advice::toggle_odds(state),
        CoachAction::Dismiss if state.table.working_out().and(state.story()).is_some() => {
            workouts::update(state, cx, WorkoutAction::ShowMiss(None));
        }
        CoachAction::Dismiss if state.table.shows_par() => {
            review::update(state, cx, ReviewAction::WatchPar(false));
        }
        CoachAction::Dismiss | CoachAction::LeaveStudy => studies::go_back(state, cx),
        CoachAction::Practise(topic) => exercises::practise(state, cx, topic),
    }
}

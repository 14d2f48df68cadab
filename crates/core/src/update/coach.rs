//! Opening and closing the coach's studies, and keeping its words true to the board.

use minesweeper_engine::{Position, Status};
use minesweeper_model::{Topic, messages::solver::Job};

use super::{ReviewAction, analysis, exercises, hints, review, screen};
use crate::{Command, State, Study, Timer, context::Context};

#[derive(Clone, Debug, PartialEq)]
pub enum CoachAction {
    /// The first press says where to look, the second says why, and the third plays it.
    Hint,
    TurnToSlide(usize),
    /// Brings back a lesson's teaching, after the reason for a refused move.
    ShowTeaching,
    ToggleOdds,
    /// Closes a hint or a puzzle's refusal, or else the odds, par or the study.
    Dismiss,
    LeaveStudy,
    Practise(Topic),
    SetMineTotal(u16),
}

pub fn update(state: &mut State, cx: &mut Context, action: CoachAction) {
    match action {
        CoachAction::Hint => hints::press(state, cx),
        CoachAction::TurnToSlide(index) => state.coach.turn_to(index),
        CoachAction::ShowTeaching => hints::close(state),
        CoachAction::ToggleOdds => {
            hints::toggle_odds(state);
            screen::close_sheet(state, cx);
        }
        CoachAction::Dismiss if hints::has_hint(state) => hints::close(state),
        CoachAction::Dismiss if state.coach.puzzle().and(state.coach.story()).is_some() => {
            hints::close(state)
        }
        CoachAction::Dismiss if state.coach.wants_odds() => hints::toggle_odds(state),
        CoachAction::Dismiss if state.coach.shows_par() => {
            review::update(state, cx, ReviewAction::WatchPar(false));
        }
        CoachAction::Dismiss | CoachAction::LeaveStudy => leave_study(state, cx),
        CoachAction::Practise(topic) => exercises::practise(state, cx, topic),
        CoachAction::SetMineTotal(mines) => analysis::set_mine_total(state, cx, mines),
    }
}

pub fn begin_study(state: &mut State, cx: &mut Context, study: Study) {
    clear(state, cx, Some(study));
    screen::close_sheet(state, cx);
    screen::move_on(state);
    // The player may be away for long, so the game does not run on by itself afterwards.
    state.games.set_paused(cx, true);
}

pub fn leave_study(state: &mut State, cx: &mut Context) {
    if state.coach.study().is_some() {
        clear(state, cx, None);
    }
}

/// Clears the coach for another board. A loss is still judged, so that its mistake gets listed.
pub fn clear(state: &mut State, cx: &mut Context, study: Option<Study>) {
    if state.coach.replay().is_some() {
        cx.push(Command::CancelTimer(Timer::NextReplayMove));
    }
    let current = state.games.current().id;
    state.solver.cancel(|job| match *job {
        Job::JudgeLoss(..) => false,
        Job::JudgeWin(id, _) => id != current,
        _ => true,
    });
    state.screen.set_flag_tip(false);
    state.coach.reset(cx, study);
    state.screen.forget_event();
}

/// Whatever was said of the last position no longer holds.
pub fn position_changed(state: &mut State) {
    state.coach.show_story(None);
    state.solver.cancel(|job| matches!(job, Job::Odds(_) | Job::Hint { .. } | Job::Explain(..)));
    if let Some(exercise) = state.coach.exercise_mut() {
        exercise.take_queued_clicks();
    }
    if !state.coach.wants_odds() {
        return;
    }
    if state.shown_game().status() == Status::Playing {
        state.solver.ask(Job::Odds(Position::of(state.shown_game())));
    } else {
        // A review can go back to a position that has odds.
        state.coach.set_wants_odds(state.coach.replay().is_some());
    }
}

//! In fair play and in a puzzle, a move that is not known to be proved waits for the solver's
//! ruling. The solver is asked what is proved as soon as a position appears, so few moves do.

use minesweeper_engine::{Click, Coord, Position, Status};
use minesweeper_model::messages::solver::Job;

use crate::{Referee, State, Study};

/// Keeps the click for later if a ruling is awaited, and returns whether it did.
pub fn queue_if_ruling(state: &mut State, click: Click, cell: Option<Coord>) -> bool {
    let is_ruling = state.move_under_ruling().is_some();
    if is_ruling {
        state.coach.referee.waiting_clicks.push_back((click, cell));
    }
    is_ruling
}

/// Call this when cells have been covered again.
pub fn forget(state: &mut State) {
    state.solver.cancel(|job| matches!(job, Job::FindProved(_)) || job.move_to_rule_on().is_some());
    state.coach.referee = Referee::default();
}

pub fn look_ahead(state: &mut State) {
    let is_refereed = match state.coach.study() {
        Some(study) => matches!(study, Study::Puzzle(_)),
        None => state.games.current().is_fair(),
    };
    let game = state.shown_game().clone();
    if is_refereed
        && game.status() == Status::Playing
        && !state.solver.has(|job| matches!(job, Job::FindProved(_)))
        && state.coach.referee.begin_asking(&game)
    {
        state.solver.ask(Job::FindProved(Position::of(&game)));
    }
}

//! What the coach makes of a game that has ended.

use minesweeper_engine::{Loss, Review, Status};
use minesweeper_model::{Attempt, GameId, messages::solver::Job};

use crate::{State, Strip};

/// Asks for the reason of a loss, or for the verdicts on a win.
pub fn judge(state: &mut State, ended: &Attempt) {
    let Attempt { id, ref game, dealing, .. } = *ended;
    let is_asked = state.solver.has(|job| matches!(job, Job::JudgeWin(asked) if asked.id == id));
    match game.status() {
        Status::Lost => state.solver.ask(Job::JudgeLoss(id, game.clone(), dealing)),
        Status::Won if state.results.strip(id).is_none() && !is_asked => {
            state.solver.ask(Job::JudgeWin(ended.clone()));
        }
        _ => {}
    }
}

pub fn judge_current(state: &mut State) {
    judge(state, &state.games.current().clone());
}

pub fn take_loss(state: &mut State, id: GameId, loss: Loss) {
    if id == state.games.current().id {
        state.results.set_loss(id, loss);
    }
}

pub fn take_win(state: &mut State, won: &Attempt, review: &Review) {
    state.results.add_strip(won.id, Strip::of(&review.verdicts, &won.undone_at));
}

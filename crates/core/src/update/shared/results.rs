//! What the coach makes of a game that has ended.

use minesweeper_engine::Status;
use minesweeper_model::{
    Attempt,
    messages::solver::{JudgeLoss, JudgedLoss, ReviewGame},
};

use crate::{State, Strip, worker_client::Ticket};

/// Asks for the reason of a loss, or for the verdicts on a win. The page does without an answer.
pub fn judge_current(state: &mut State) {
    let current = state.games.current().clone();
    match current.status() {
        Status::Won => state.results.win_job = judge_win(state, current),
        Status::Lost => judge_loss(state, current),
        Status::Ready | Status::Playing => {}
    }
}

pub fn judge_win(state: &mut State, won: Attempt) -> Ticket {
    if state.results.strip(won.id).is_some() {
        return Ticket::default();
    }
    let job = ReviewGame { game: won.game.clone(), rule: won.rule() };
    state.solver.ask(job, move |state, _, review| {
        if let Some(review) = review {
            state.results.add_strip(won.id, Strip::of(&review.verdicts, &won.undone_at));
        }
    })
}

fn judge_loss(state: &mut State, lost: Attempt) {
    let job = JudgeLoss { game: lost.game.clone(), rule: lost.rule() };
    let job = state.solver.ask(job, move |state, cx, judged| {
        let Some(JudgedLoss { loss, was_avoidable }) = judged.flatten() else { return };
        if lost.id == state.games.current().id {
            state.results.set_loss(lost.id, loss);
        }
        if was_avoidable && let Some(mistake) = state.records.progress().new_mistake(&lost) {
            state.records.add(cx, mistake);
        }
    });
    state.results.loss_jobs.retain(Ticket::is_waiting);
    state.results.loss_jobs.push(job);
}

//! What the solver's answers and failures do to the state.

use minesweeper_model::{
    PuzzleId,
    link::LinkError,
    messages::solver::{Answer, Job},
};

use super::{
    game::{clicks, fair_play},
    hints,
    shared::results,
    study::{analysis, exercises, puzzle_moves, puzzles},
};
use crate::{
    Judgement, Notice, State, Story, StoryKind, TaskResult, context::Context, worker_client::JobEnd,
};

pub fn job_ended(state: &mut State, cx: &mut Context, end: Option<JobEnd<Job>>) {
    let notice = match end {
        None => None,
        Some(JobEnd::Answered { job, answer, after_restart }) => {
            take_answer(state, cx, job, answer);
            after_restart.then_some(Notice::WorkerRestarted)
        }
        Some(JobEnd::Failed(job)) => do_without(state, cx, &job),
        Some(JobEnd::Outdated(job)) => {
            do_without(state, cx, &job);
            state.screen.show_result(cx, TaskResult::Outdated);
            None
        }
    };
    if let Some(notice) = notice {
        state.screen.notify(cx, notice);
    }
}

fn take_answer(state: &mut State, cx: &mut Context, job: Job, answer: Answer) {
    match (job, answer) {
        (Job::Deal { first, .. }, Answer::Dealt(layout, grade)) => {
            clicks::finish_deal(state, cx, layout, Some(grade), first);
        }
        (Job::DealDaily(day), Answer::Dealt(layout, grade)) => {
            clicks::finish_deal(state, cx, layout, Some(grade), day.start());
        }
        (Job::Deal { level, first, difficulty, .. }, Answer::Nothing) => {
            state.screen.notify(cx, Notice::NoBoard { level, first, difficulty });
        }
        (_, Answer::Odds(odds)) => state.coach.set_odds(odds),
        (_, Answer::Impossible(contradiction)) => {
            analysis::take_contradiction(state, contradiction)
        }
        (_, Answer::Hint(advice)) => hints::show(state, advice),
        (_, Answer::Par(moves)) => {
            if let Some(replay) = state.coach.replay_mut() {
                replay.set_par(&moves);
            }
        }
        (_, Answer::Zini(zini)) => state.history.set_zini(zini),
        (Job::JudgeWin(won), Answer::Review(review)) => results::take_win(state, &won, &review),
        (_, Answer::Review(review)) => set_judgement(state, Judgement::Given(review.into())),
        (Job::JudgeLoss(id, game, _), Answer::Loss { loss, was_avoidable }) => {
            results::take_loss(state, id, loss);
            if was_avoidable {
                state.records.change_progress(cx, |progress| progress.record_mistake(id, &game));
            }
        }
        (Job::Explain(_, played, _), Answer::Explained(verdict, reasons)) => {
            match state.coach.exercise() {
                Some(_) => exercises::take_verdict(state, cx, played, verdict, reasons),
                None => state.coach.show_story(Story::new(reasons, StoryKind::Reason)),
            }
        }
        (Job::Exercise(source), Answer::Exercise(game, teaching)) => {
            exercises::begin(state, cx, source.topic(), game, teaching);
        }
        (Job::Exercise(source), _) => exercises::strike_off(state, cx, source.topic()),
        (_, Answer::Proved { safe, mines }) => state.coach.referee.learn(safe, mines),
        (Job::RuleFairly { played, .. }, Answer::FairRuling(ruling)) => {
            fair_play::take_ruling(state, cx, played, ruling);
            clicks::play_waiting_clicks(state, cx);
        }
        (Job::Refute { played, .. }, Answer::Refusal(refusal)) => {
            puzzle_moves::take_ruling(state, cx, played, refusal);
            clicks::play_waiting_clicks(state, cx);
        }
        (_, Answer::Puzzle(puzzle, tier)) => {
            puzzles::open(state, cx, PuzzleId::Endless(tier), puzzle)
        }
        (Job::MakePuzzle { .. }, _) => state.screen.show_result(cx, TaskResult::NoPuzzleFound),
        (Job::GradePuzzle(_), _) => {
            state.screen.show_result(cx, TaskResult::BadLink(LinkError::Unsolvable));
        }
        (job, _) => _ = do_without(state, cx, &job),
    }
}

/// Stops waiting for a job that got no answer, and returns what to tell the player.
fn do_without(state: &mut State, cx: &mut Context, job: &Job) -> Option<Notice> {
    match *job {
        Job::Deal { first, .. } => return Some(Notice::DealFailed(first)),
        Job::DealDaily(_) => return Some(Notice::DailyFailed),
        // The player did not ask for these, and the page does without them.
        Job::JudgeLoss(..)
        | Job::JudgeWin(..)
        | Job::Zini(_)
        | Job::Par(_)
        | Job::FindProved(_) => return None,
        Job::RuleFairly { .. } | Job::Refute { .. } => {
            state.coach.referee.waiting_clicks.clear();
            return Some(Notice::RulingFailed);
        }
        Job::MakePuzzle { .. } | Job::GradePuzzle(_) => {
            state.screen.show_result(cx, TaskResult::PuzzleFailed);
            return None;
        }
        Job::Odds(_) => state.coach.set_wants_odds(false),
        Job::Review(..) => set_judgement(state, Judgement::Failed),
        Job::Explain(..) => {
            if let Some(exercise) = state.coach.exercise_mut() {
                exercise.take_queued_clicks();
            }
        }
        Job::Hint { .. } | Job::Exercise(_) => {}
    }
    state.screen.show_result(cx, TaskResult::CoachFailed);
    None
}

fn set_judgement(state: &mut State, judgement: Judgement) {
    if let Some(replay) = state.coach.replay_mut() {
        replay.set_judgement(judgement);
    }
}

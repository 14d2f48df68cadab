//! Opening a drill or a run, keeping its positions coming, and its clock.

use minesweeper_engine::Pattern;
use minesweeper_model::{Merge, Workout, link, messages::solver::ExplainMiss};

use crate::{
    BoardEvent, Clock, Command, Entrance, State, Story, StoryKind, Study, TaskResult, Timer,
    WorkingOut,
    context::Context,
    table::{Surprise, Way},
    update::shared::{feedback, sheets, studies},
    worker_client::Ticket,
};

/// A fresh seed is below this, so that it is short in a link and never a day's.
const FRESH_SEEDS: u64 = 10_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum WorkoutAction {
    /// Opens the run of this seed, or else a fresh one.
    OpenRun(Option<u64>),
    /// Begins another of the kind that has just ended.
    Again,
    /// Begins the same run again, which sets no record.
    Practise,
    /// Shows one of the misses with its proof, or else the result again.
    ShowMiss(Option<usize>),
    /// Shares the run that has ended, under this text.
    Share(String),
}

pub fn update(state: &mut State, cx: &mut Context, action: WorkoutAction) {
    let shown = state.table.working_out().map(WorkingOut::workout);
    let is_stray = state.table.unseen_surprise(cx.now.monotonic_ms) == Some(Surprise::TimeUp);
    match (action, shown.filter(|workout| workout.is_over()).cloned()) {
        (WorkoutAction::OpenRun(seed), _) => open_run(state, cx, seed, None),
        (_, None) => {}
        (WorkoutAction::Again | WorkoutAction::Share(_), _) if is_stray => {}
        (WorkoutAction::Again, Some(ended)) => open_fresh(state, cx, ended.drill),
        (WorkoutAction::Practise, Some(Workout { drill, seed, .. })) => {
            let again = Workout::new(cx.new_game_id(), cx.now.date, drill, seed);
            begin(state, cx, again);
        }
        (WorkoutAction::ShowMiss(nth), Some(ended)) => show_miss(state, &ended, nth),
        (WorkoutAction::Share(text), Some(ended)) => {
            let fragment = link::run_fragment(&ended, state.records.training().is_practice(&ended));
            cx.push(Command::ShareLink { text, fragment });
        }
    }
}

pub fn open_fresh(state: &mut State, cx: &mut Context, drill: Option<Pattern>) {
    let fresh = Workout::new(cx.new_game_id(), cx.now.date, drill, cx.now.entropy % FRESH_SEEDS);
    begin(state, cx, fresh);
}

/// A seed that has been played opens on its first go, under way or ended.
pub fn open_run(state: &mut State, cx: &mut Context, seed: Option<u64>, to_beat: Option<usize>) {
    let Some(seed) = seed else { return open_fresh(state, cx, None) };
    let first = state.records.training().first_run(seed).cloned();
    let mut run = first.unwrap_or_else(|| Workout::new(cx.new_game_id(), cx.now.date, None, seed));
    run.to_beat = to_beat.or(run.to_beat);
    if state.table.working_out().is_some_and(|shown| *shown.workout() == run && !shown.has_failed) {
        return sheets::close_sheet(state, cx);
    }
    begin(state, cx, run);
}

pub fn begin(state: &mut State, cx: &mut Context, workout: Workout) {
    studies::begin(state, cx, Study::Workout(WorkingOut::new(workout)));
}

/// Takes in what another tab or a backup has done with the workout on the board. A run that is untouched
/// here makes way for one that has just been begun elsewhere, so a day's run has one first go.
pub fn follow_other_copies(state: &mut State, cx: &mut Context, copy: &Workout) {
    let Some(own) = state.table.working_out().map(WorkingOut::workout) else { return };
    let is_same_run = own.drill.is_none() && (copy.drill, copy.seed) == (None, own.seed);
    let is_news = || state.records.training().workouts().iter().all(|known| known.id != copy.id);
    let mut merged = own.clone();
    if own.id == copy.id {
        merged.merge(copy);
    } else if is_same_run && own.answered() == 0 && is_news() {
        merged = copy.clone();
    }
    if merged != *own {
        state.clear_table(cx, Some(Study::Workout(WorkingOut::new(merged))), Entrance::InPlace);
    }
}

/// Keeps positions ready, and the clock running exactly while the player can see one.
pub fn keep_going(state: &mut State, cx: &mut Context) {
    let (is_covered, has_clock) = (state.is_covered(), state.settings.workout_clock);
    let Some(shown) = state.table.working_out_mut() else { return };
    if shown.workout.answered() == 0 {
        shown.workout.is_timed = has_clock;
    }
    let order = shown.next_order();
    let should_run = shown.is_against_the_clock() && shown.takes_moves() && !is_covered;
    if should_run && shown.running_since.is_none() {
        shown.running_since = Some(cx.now.monotonic_ms);
        cx.set_timer(Timer::WorkoutClock, Clock::SAVE_EVERY_MS.min(shown.workout.left_ms()));
    } else if !should_run {
        state.stop_workout_clock(cx);
    }
    if let Some(order) = order.filter(|_| !state.table.study_jobs.iter().any(Ticket::is_waiting)) {
        state.table.study_jobs = vec![state.solver.ask(order, |state, cx, quiz| {
            let Some(shown) = state.table.working_out_mut() else { return };
            match quiz {
                Some(quiz) => shown.add(quiz),
                None => {
                    (shown.has_failed, shown.is_paused) = (true, true);
                    state.screen.show_result(cx, TaskResult::CoachFailed);
                }
            }
        })];
    }
}

/// Handles [`Timer::WorkoutClock`]. The update's end starts the clock again, unless the time is up.
pub fn tick(state: &mut State, cx: &mut Context) {
    state.stop_workout_clock(cx);
    if state.table.working_out().is_some_and(|shown| shown.workout().is_over()) {
        state.table.surprise = Some((Surprise::TimeUp, cx.now.monotonic_ms));
        feedback::report(state, cx, BoardEvent::WorkoutOver);
    }
}

fn show_miss(state: &mut State, ended: &Workout, nth: Option<usize>) {
    state.coach.close_story();
    let Some(shown) = state.table.working_out_mut() else { return };
    let Some((nth, &(position, cell))) = nth.and_then(|nth| Some((nth, ended.misses().get(nth)?)))
    else {
        return shown.show_miss(None);
    };
    let job = ExplainMiss { quiz: shown.order(position), cell };
    state.coach.reason_job = state.solver.ask(job, move |state, cx, explained| {
        match state.table.working_out_mut().zip(explained) {
            Some((shown, (game, reasons))) => {
                shown.show_miss(Some((nth, game)));
                state.coach.story = Story::new(reasons, StoryKind::Reason);
            }
            None => state.screen.show_result(cx, TaskResult::CoachFailed),
        }
    });
}

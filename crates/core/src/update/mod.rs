//! The one road for every change. Each module is a feature, with the actions that belong to it.
//!
//! Calls go one way: from the files here to `data`, `game`, `study` and `shared`, in that order.

mod coach;
mod data;
mod game;
mod hints;
mod launch;
mod screen;
mod shared;
mod shortcuts;
mod study;

pub use coach::CoachAction;
use data::{files, keeping, links, pictures, storage};
pub use data::{
    files::FileAction,
    links::LinkAction,
    pictures::PictureAction,
    storage::{StorageEvent, StoredData},
};
use derive_more::From;
use game::{daily, games, races};
pub use game::{dealing::Fallback, games::GameAction};
pub use launch::{Launch, launch};
use minesweeper_model::{SavedStudy, Setting, TabState};
pub use screen::ScreenAction;
use shared::{digests, moves};
use study::{analysis, puzzles, review, workouts};
pub use study::{
    analysis::AnalysisAction, puzzles::PuzzleAction, review::ReviewAction, workouts::WorkoutAction,
};

use crate::{
    BoardEvent, Command, Notice, Now, Replay, State, StorageCommand, TaskResult, Timer, Worker,
    WorkerEvent,
    context::Context,
    input::Shortcut,
    keeping::Reading,
    worker_client::{JobEnd, Mishap},
};

#[derive(Clone, Debug, PartialEq, From)]
pub enum Action {
    Game(GameAction),
    Coach(CoachAction),
    Review(ReviewAction),
    Puzzle(PuzzleAction),
    Workout(WorkoutAction),
    Analysis(AnalysisAction),
    Picture(PictureAction),
    Screen(ScreenAction),
    Link(LinkAction),
    File(FileAction),
    Storage(StorageEvent),
    ChangeSetting(Setting),
    Shortcut(Shortcut),
    Worker(Worker, WorkerEvent),
    TimerFired(Timer),
}

impl Action {
    /// Whether it leaves the screen as it is.
    pub fn is_unseen(&self) -> bool {
        match self {
            Self::TimerFired(timer) => matches!(timer, Timer::SaveClock | Timer::Commit),
            Self::Storage(StorageEvent::Changed(entries)) => entries.is_empty(),
            Self::Worker(_, WorkerEvent::Loading) => true,
            _ => false,
        }
    }
}

/// Applies `action`, and returns what the browser must do about it.
#[must_use]
pub fn update(state: &mut State, action: Action, now: Now) -> Vec<Command> {
    let mut cx = Context::new(now);
    state.today = now.today;
    route(state, &mut cx, action);
    finish(state, cx)
}

fn route(state: &mut State, cx: &mut Context, action: Action) {
    match action {
        Action::Game(action) => games::update(state, cx, action),
        Action::Coach(action) => coach::update(state, cx, action),
        Action::Review(action) => review::update(state, cx, action),
        Action::Puzzle(action) => puzzles::update(state, cx, action),
        Action::Workout(action) => workouts::update(state, cx, action),
        Action::Analysis(action) => analysis::update(state, cx, action),
        Action::Picture(action) => pictures::update(state, cx, action),
        Action::Screen(action) => screen::update(state, cx, action),
        Action::Link(action) => links::update(state, cx, action),
        Action::File(action) => files::update(state, cx, action),
        Action::Storage(event) => storage::update(state, cx, event),
        Action::ChangeSetting(setting) => state.change_setting(cx, setting),
        Action::Shortcut(shortcut) => {
            if let Some(action) = shortcuts::action_for(state, shortcut) {
                route(state, cx, action);
            }
        }
        Action::Worker(worker, event) => {
            let end = match worker {
                Worker::Solver => state.solver.handle(cx, event),
                Worker::Files => state.file_worker.handle(cx, event),
                Worker::Reader => state.reader.handle(cx, event),
            };
            job_ended(state, cx, end);
        }
        Action::TimerFired(timer) => timer_fired(state, cx, timer),
    }
}

fn timer_fired(state: &mut State, cx: &mut Context, timer: Timer) {
    match timer {
        Timer::Commit => keeping::commit(state, cx),
        Timer::StopAwaitingDatabase if !state.has_records() => {
            state.keeping.reading = Reading::Late
        }
        Timer::StopAwaitingDatabase => {}
        Timer::SaveClock => state.games.save_running_clock(cx),
        Timer::HideBriefNotice => state.screen.hide_brief_notices(),
        Timer::NextReplayMove => review::play_next_move(state, cx),
        Timer::WorkoutClock => workouts::tick(state, cx),
        Timer::Midnight => cx.wake_at_midnight(),
        Timer::CheckWorker(worker) => {
            let end = match worker {
                Worker::Solver => state.solver.check(cx),
                Worker::Files => state.file_worker.check(cx),
                Worker::Reader => state.reader.check(cx),
            };
            job_ended(state, cx, end);
        }
    }
}

fn job_ended(state: &mut State, cx: &mut Context, end: Option<JobEnd<State>>) {
    let Some(end) = end else { return };
    let mishap = end.mishap;
    end.deliver(state, cx);
    match mishap {
        Some(Mishap::Restarted) => state.screen.notify(cx, Notice::WorkerRestarted),
        Some(Mishap::Outdated) => state.screen.show_result(cx, TaskResult::Outdated),
        Some(Mishap::UnreadableFile) => state.screen.show_result(cx, TaskResult::UnreadableFile),
        None => {}
    }
}

/// Does what follows from the state itself, whatever the action was.
fn finish(state: &mut State, mut cx: Context) -> Vec<Command> {
    daily::turn_to_new_day(state, &mut cx);
    run_clock_while_in_play(state, &mut cx);
    workouts::keep_going(state, &mut cx);
    moves::look_ahead(state, &mut cx);
    hints::count_help_on_show(state, &mut cx);
    races::race_own_best(state, &mut cx);
    keeping::follow_changes(state, &mut cx);
    keeping::protect_after_win(state, &mut cx);
    // Reading old games would make a timed one stutter.
    if !state.is_in_play() {
        state.history.summaries.fill_in_some_clicks(&mut cx);
    }
    digests::go_on(state, &mut cx);
    state.screen.set_back_depth(&mut cx, state.layers());
    state.solver.post_next(&mut cx);
    state.file_worker.post_next(&mut cx);
    state.reader.post_next(&mut cx);
    save_tab(state, &mut cx);
    cx.into_commands()
}

fn save_tab(state: &mut State, cx: &mut Context) {
    let race = state.screen.finished_race().cloned().map(SavedStudy::Race);
    let study = race.or_else(|| state.way().saved());
    if study != state.saved_study {
        state.saved_study = study.clone();
        cx.push(StorageCommand::SaveStudy(study));
    }
    // Par is not kept, so a reload goes back to the end of the game, where the summary is.
    let review_move =
        |replay: &Replay| if replay.shows_par() { usize::MAX } else { replay.moves_shown() };
    let tab = TabState {
        review_move: state.table.replay().map_or(0, review_move),
        study_flag_mode: state.table.study_flag_mode,
        ..state.games.tab_state()
    };
    if tab != state.saved_tab {
        state.saved_tab = tab.clone();
        cx.push(StorageCommand::SaveTab(tab));
    }
}

fn run_clock_while_in_play(state: &mut State, cx: &mut Context) {
    match (state.games.clock().is_running(), state.is_in_play()) {
        (false, true) => {
            state.games.start_clock(cx);
            // The move that opens a board is announced as a move.
            if matches!(state.screen.last_event().event, None | Some(BoardEvent::Paused)) {
                state.screen.announce(BoardEvent::Resumed);
            }
        }
        (true, false) => {
            state.games.stop_clock(cx);
            if state.is_covered() {
                state.screen.announce(BoardEvent::Paused);
            }
        }
        _ => {}
    }
}

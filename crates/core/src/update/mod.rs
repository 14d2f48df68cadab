//! The one road for every change. Each module here is a feature, with the actions that belong to it.

mod analysis;
mod assistance;
mod backups;
mod coach;
mod daily;
mod dealing;
mod exercises;
mod fair_play;
mod files;
mod flag_tip;
mod games;
mod hints;
mod launch;
mod links;
mod moves;
mod puzzles;
mod races;
mod referee;
mod results;
mod review;
mod screen;
mod shortcuts;
mod solver;
mod solving;
mod storage;

pub use coach::CoachAction;
pub use dealing::Fallback;
use derive_more::From;
pub use files::FileAction;
pub use games::GameAction;
pub use launch::{Launch, launch};
pub use links::LinkAction;
use minesweeper_model::{Setting, TabState};
pub use puzzles::PuzzleAction;
pub use review::ReviewAction;
pub use screen::ScreenAction;
pub use storage::{StorageEvent, StoredData};

use crate::{
    BoardEvent, Command, Notice, Now, Replay, State, Study, Timer, Worker, WorkerEvent,
    context::Context, input::Shortcut,
};

#[derive(Clone, Debug, PartialEq, From)]
pub enum Action {
    Game(GameAction),
    Coach(CoachAction),
    Review(ReviewAction),
    Puzzle(PuzzleAction),
    Screen(ScreenAction),
    Link(LinkAction),
    File(FileAction),
    Storage(StorageEvent),
    ChangeSetting(Setting),
    Shortcut(Shortcut),
    Worker(Worker, WorkerEvent),
    TimerFired(Timer),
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
        Action::Screen(action) => screen::update(state, cx, action),
        Action::Link(action) => links::update(state, cx, action),
        Action::File(action) => files::update(state, cx, action),
        Action::Storage(event) => storage::update(state, cx, event),
        Action::ChangeSetting(setting) => change_setting(state, cx, setting),
        Action::Shortcut(shortcut) => {
            if let Some(action) = shortcuts::action_for(state, shortcut) {
                route(state, cx, action);
            }
        }
        Action::Worker(Worker::Solver, event) => {
            let end = state.solver.handle(cx, event);
            solver::job_ended(state, cx, end);
        }
        Action::Worker(Worker::Files, event) => {
            let end = state.file_tasks.worker.handle(cx, event);
            files::job_ended(state, cx, end);
        }
        Action::TimerFired(timer) => timer_fired(state, cx, timer),
    }
}

fn timer_fired(state: &mut State, cx: &mut Context, timer: Timer) {
    match timer {
        Timer::SaveClock => state.games.save_running_clock(cx),
        Timer::HideBriefNotice => state.screen.dismiss(Notice::is_brief),
        Timer::NextReplayMove => review::play_next_move(state, cx),
        Timer::Midnight => cx.wake_at_midnight(),
        Timer::CheckWorker(Worker::Solver) => {
            let end = state.solver.check(cx);
            solver::job_ended(state, cx, end);
        }
        Timer::CheckWorker(Worker::Files) => {
            let end = state.file_tasks.worker.check(cx);
            files::job_ended(state, cx, end);
        }
    }
}

fn change_setting(state: &mut State, cx: &mut Context, setting: Setting) {
    state.settings.choose(setting.clone());
    cx.push(Command::SaveSetting(setting));
}

/// Does what follows from the state itself, whatever the action was.
fn finish(state: &mut State, mut cx: Context) -> Vec<Command> {
    run_clock_while_in_play(state, &mut cx);
    solving::catch_up_on_easy_steps(state, &mut cx);
    referee::look_ahead(state);
    hints::count_help_on_show(state, &mut cx);
    races::race_own_best(state, &mut cx);
    for command in cx.commands() {
        state.history.summaries.follow(command);
    }
    // Reading old games would make a timed one stutter.
    if !state.is_in_play() {
        state.history.summaries.fill_in_some_clicks(&mut cx);
    }
    state.screen.set_back_depth(&mut cx, state.layers());
    state.solver.post_next(&mut cx);
    state.file_tasks.worker.post_next(&mut cx);
    if cx.study_changed {
        cx.push(Command::SaveStudy(state.coach.study().and_then(Study::saved)));
    }
    if cx.tab_changed {
        let review_move = state
            .coach
            .replay()
            .filter(|replay| replay.par_on_show().is_none())
            .map_or(0, Replay::moves_shown);
        cx.push(Command::SaveTab(TabState { review_move, ..state.games.tab_state() }));
    }
    cx.into_commands()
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

//! Sheets, notices, Back, and the page's comings and goings.

use minesweeper_engine::Status;
use minesweeper_model::{Attempt, game_list::Arrangement, messages::solver::Job};

use super::{coach, exercises, puzzles, results, review};
use crate::{Command, Lookup, Notice, Sheet, State, TaskResult, context::Context};

#[derive(Clone, Debug, PartialEq)]
pub enum ScreenAction {
    OpenSheet(Sheet),
    CloseSheet,
    /// The player pressed Back or Forward, and this many of our history entries remain.
    WentBack {
        depth: usize,
    },
    ArrangeGames(Arrangement),
    Dismiss(Notice),
    DismissFlagTip,
    ShowResult(TaskResult),
    PageHidden,
    PageShown,
    /// A new release has been downloaded. It may have taken charge of this page already.
    ReleaseReady {
        is_in_charge: bool,
    },
    AcceptUpdate,
    Install,
}

pub fn update(state: &mut State, cx: &mut Context, action: ScreenAction) {
    match action {
        ScreenAction::OpenSheet(sheet) => show_sheet(state, cx, Some(sheet)),
        ScreenAction::CloseSheet => close_sheet(state, cx),
        ScreenAction::WentBack { depth } => {
            state.screen.note_back_depth(depth);
            if state.layers() > depth {
                close_sheet(state, cx);
            }
            if state.layers() > depth && state.coach.shows_par() {
                review::update(state, cx, review::ReviewAction::WatchPar(false));
            }
            if state.layers() > depth {
                coach::leave_study(state, cx);
            }
        }
        ScreenAction::ArrangeGames(arrangement) => state.screen.game_list = arrangement,
        ScreenAction::Dismiss(notice) => state.screen.dismiss(|other| *other == notice),
        ScreenAction::DismissFlagTip => state.screen.set_flag_tip(false),
        ScreenAction::ShowResult(result) => state.screen.show_result(cx, result),
        ScreenAction::PageHidden => {
            state.screen.set_hidden(true);
            review::set_playing(state, cx, false);
        }
        ScreenAction::PageShown => page_shown(state, cx),
        ScreenAction::ReleaseReady { is_in_charge } => {
            // Only the tab that asked for the release reloads, and never during a game.
            let is_playing = state.games.current().status() == Status::Playing;
            if is_in_charge && state.screen.update_accepted() && !is_playing {
                cx.push(Command::ReloadPage);
            } else {
                state.screen.notify(cx, Notice::UpdateReady);
            }
        }
        ScreenAction::AcceptUpdate => state.screen.accept_update(cx),
        ScreenAction::Install => {
            cx.push(Command::PromptInstall);
            close_sheet(state, cx);
        }
    }
}

/// A reload hides the page too, so it is coming back that pauses the game, and not leaving.
fn page_shown(state: &mut State, cx: &mut Context) {
    if state.screen.is_hidden() {
        state.screen.set_hidden(false);
        state.games.set_paused(cx, true);
    }
    // A timer may stand still while the device sleeps.
    cx.wake_at_midnight();
    // A sleeping tab does not hear what the others store.
    cx.push(Command::Load { games: state.games.all().map(|game| game.id).collect() });
    cx.push(Command::LookUp(Lookup::Summaries));
}

pub fn close_sheet(state: &mut State, cx: &mut Context) {
    if state.screen.sheet().is_some() {
        show_sheet(state, cx, None);
    }
}

pub fn show_sheet(state: &mut State, cx: &mut Context, sheet: Option<Sheet>) {
    cancel_late_boards(state);
    state.screen.set_sheet(sheet);
    // The statistics show at once what the tab knows, and then what another tab may have added.
    if sheet == Some(Sheet::Statistics) {
        cx.push(Command::LookUp(Lookup::Summaries));
    }
    let game = match sheet {
        // Another tab may have given up the game that goes on here.
        Some(Sheet::Game(id, _)) if state.game_at_hand(id).and_then(Attempt::outcome).is_none() => {
            Some(id)
        }
        _ => state.sheet_game_id().filter(|&id| state.game_at_hand(id).is_none()),
    };
    state.history.look_up(cx, game);
    ask_about_sheet_game(state);
}

/// Call this when the sheet or its game has changed.
pub fn ask_about_sheet_game(state: &mut State) {
    state.solver.cancel(|job| matches!(job, Job::Zini(_)));
    let Some(attempt) = state.sheet_game().cloned() else { return };
    if let Some(Sheet::Game(..)) = state.screen.sheet() {
        state.solver.ask(Job::Zini(attempt.game.rewound(0).into()));
    } else if attempt.status() == Status::Won {
        results::judge(state, &attempt);
    }
}

/// The player has made a move, or turned to another board.
pub fn move_on(state: &mut State) {
    state.screen.move_on();
    cancel_late_boards(state);
}

/// A file, an exercise or a puzzle that came now would take the board from under the player's finger.
fn cancel_late_boards(state: &mut State) {
    state.file_tasks.cancel_opening();
    exercises::cancel(state);
    puzzles::cancel_making(state);
}

//! Sheets, notices, Back, and the page's comings and goings.

use minesweeper_engine::Status;
use minesweeper_model::game_list::Arrangement;

use super::{
    data::storage,
    shared::{flag_tip, sheets, studies},
    study::{
        analysis::{self, AnalysisAction},
        review::{self, ReviewAction},
    },
};
use crate::{Command, Notice, Sheet, State, TaskResult, context::Context};

#[derive(Clone, Debug, PartialEq)]
pub enum ScreenAction {
    OpenSheet(Sheet),
    CloseSheet,
    /// The player pressed Back or Forward, and this many of our history entries remain.
    WentBack {
        depth: usize,
    },
    ArrangeGames(Arrangement),
    ListMoreGames,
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
        ScreenAction::OpenSheet(sheet) => {
            if sheet.lists_games() && state.screen.list() != Some(sheet) {
                state.screen.list_extensions = 0;
            }
            sheets::show_sheet(state, cx, Some(sheet));
        }
        ScreenAction::CloseSheet => sheets::close_sheet(state, cx),
        ScreenAction::WentBack { depth } => {
            state.screen.note_back_depth(depth);
            while state.layers() > depth {
                step_back(state, cx);
            }
        }
        ScreenAction::ListMoreGames => state.screen.list_extensions += 1,
        ScreenAction::ArrangeGames(arrangement) => state.screen.game_list = arrangement,
        ScreenAction::Dismiss(notice) => state.screen.dismiss(|other| *other == notice),
        ScreenAction::DismissFlagTip => flag_tip::dismiss(state, cx),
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
            sheets::close_sheet(state, cx);
        }
    }
}

fn step_back(state: &mut State, cx: &mut Context) {
    if state.screen.sheet().is_some() {
        sheets::show_sheet(state, cx, state.screen.list());
    } else if state.table.shows_par() {
        review::update(state, cx, ReviewAction::WatchPar(false));
    } else if state.table.shows_keypad() {
        analysis::update(state, cx, AnalysisAction::CloseKeypad);
    } else {
        studies::go_back(state, cx);
    }
}

/// A reload hides the page too, so it is coming back that pauses the game, and not leaving.
fn page_shown(state: &mut State, cx: &mut Context) {
    if state.screen.is_hidden() {
        state.screen.set_hidden(false);
        state.set_paused(true);
    }
    // A timer may stand still while the device sleeps.
    cx.wake_at_midnight();
    // A sleeping tab does not hear what the others store.
    storage::load(state, cx);
}

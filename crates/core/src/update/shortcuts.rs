//! What each key that works anywhere stands for just now.

use minesweeper_engine::Status;
use minesweeper_model::Setting;

use super::{
    Action, AnalysisAction, CoachAction, GameAction, PuzzleAction, ReviewAction, ScreenAction,
};
use crate::{Sheet, State, input::Shortcut};

pub fn action_for(state: &State, shortcut: Shortcut) -> Option<Action> {
    let shows_loss = state.table.shows_game() && state.board().status() == Status::Lost;
    let in_puzzle = state.table.puzzle().is_some();
    let page = || state.story().map(|story| story.index());
    Some(match shortcut {
        Shortcut::Cancel if state.deal().is_some() => GameAction::CancelDeal.into(),
        Shortcut::Cancel => CoachAction::Dismiss.into(),
        Shortcut::NewGame => GameAction::NewGame.into(),
        Shortcut::SpaceOrEnter => GameAction::SpaceOrEnter.into(),
        Shortcut::Level(preset) => GameAction::ChooseLevel(preset.level()).into(),
        Shortcut::Help => ScreenAction::OpenSheet(Sheet::Help).into(),
        // A puzzle has no clock to stop.
        Shortcut::Pause if in_puzzle => PuzzleAction::TogglePencil.into(),
        Shortcut::Pause => match state.table.replay() {
            Some(replay) => ReviewAction::SetPlaying(!replay.is_playing()).into(),
            None if state.table.study().is_some() && state.table.working_out().is_none() => {
                return None;
            }
            None => GameAction::SetPaused(!state.is_covered()).into(),
        },
        Shortcut::Mute => Setting::Sound(!state.settings.sound).into(),
        Shortcut::Hint if shows_loss => ReviewAction::ShowLastMove.into(),
        Shortcut::Hint => CoachAction::Hint.into(),
        Shortcut::PreviousPage => CoachAction::TurnToPage(page()?.saturating_sub(1)).into(),
        Shortcut::NextPage => CoachAction::TurnToPage(page()? + 1).into(),
        Shortcut::Odds => CoachAction::ToggleOdds.into(),
        Shortcut::ClearPencilMarks => PuzzleAction::ClearPencilMarks.into(),
        Shortcut::Undo if in_puzzle => PuzzleAction::Undo.into(),
        Shortcut::Undo if state.table.analysis().is_some() => AnalysisAction::Undo.into(),
        Shortcut::Undo => ReviewAction::Undo.into(),
    })
}

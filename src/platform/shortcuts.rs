//! The keys that work anywhere outside a sheet.

use minesweeper_engine::Status;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::page;
use crate::{
    input::Shortcut,
    state::{Action, CoachAction, Settings, Sheet, State},
};

pub fn action(event: &KeyboardEvent, state: &State) -> Option<Action> {
    if state.sheet.is_some()
        || page::is_in_field(event)
        || event.repeat()
        || event.ctrl_key()
        || event.meta_key()
        || event.alt_key()
    {
        return None;
    }
    let on_board =
        event.target()?.dyn_ref().is_some_and(|target: &Element| target.has_attribute("data-x"));
    let letters = on_board || state.settings.letter_shortcuts;
    let shortcut = Shortcut::read(&event.key(), letters)?;
    // Escape also leaves full screen.
    if shortcut != Shortcut::Cancel {
        event.prevent_default();
    }
    Some(match shortcut {
        Shortcut::Cancel => Action::Escape,
        Shortcut::Hint if state.shown().status() == Status::Lost && state.coach.study.is_none() => {
            Action::Coach(CoachAction::ShowMe)
        }
        Shortcut::Hint => Action::Coach(CoachAction::Hint),
        Shortcut::Odds => Action::Coach(CoachAction::ToggleOdds),
        Shortcut::Undo => Action::Coach(CoachAction::Undo),
        Shortcut::Turn(by) => Action::Coach(CoachAction::TurnTo(
            state.coach.story.as_ref()?.at.saturating_add_signed(by.into()),
        )),
        Shortcut::NewGame => Action::NewGame,
        Shortcut::Help => Action::OpenSheet(Sheet::Help),
        Shortcut::Pause => Action::SetPaused(
            state.coach.reviewing().map_or(!state.is_paused(), |replay| replay.playing),
        ),
        Shortcut::Mute => {
            Action::ChangeSettings(Settings { sound: !state.settings.sound, ..state.settings })
        }
    })
}

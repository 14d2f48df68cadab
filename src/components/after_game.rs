//! What a finished game leads on to. The banner shows it, or on a narrow screen the controls do.

use minesweeper_engine::Status;
use yew::Html;

use super::{Dispatch, widgets::button};
use crate::{
    i18n::{Language, Msg},
    state::{Action, CoachAction, Sheet, State},
};

#[derive(Clone, Copy, PartialEq)]
pub enum AfterGame {
    ShowMe,
    Share(Sheet),
}

impl AfterGame {
    pub fn of(state: &State) -> Option<Self> {
        let attempt = &state.attempt;
        match (attempt.game.status(), attempt.counted_day()) {
            _ if state.coach.study.is_some() => None,
            (Status::Lost, _) => Some(Self::ShowMe),
            (Status::Won, Some(day)) => Some(Self::Share(Sheet::Daily(day))),
            (Status::Won, None) => Some(Self::Share(Sheet::Share(attempt.id, attempt.category()))),
            _ => None,
        }
    }

    pub fn html(self, language: Language, dispatch: &Dispatch) -> Html {
        let (label, action) = match self {
            Self::ShowMe => (Msg::ShowMe, Action::Coach(CoachAction::ShowMe)),
            Self::Share(sheet) => (Msg::ShareWin, Action::OpenSheet(sheet)),
        };
        button("button after-game", language.text(label), dispatch.on_click(action))
    }
}

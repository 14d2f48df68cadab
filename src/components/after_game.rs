//! What a finished game leads on to. The banner shows it, or on a narrow screen the controls do.

use minesweeper_core::{ReviewAction, ScreenAction, Sheet, State};
use minesweeper_engine::Status;
use yew::prelude::*;

use crate::{i18n::use_translator, store::use_dispatcher, ui::Button};

#[derive(Clone, Copy, PartialEq)]
pub enum AfterGame {
    ShowLosingMove,
    ShareWin(Sheet),
}

impl AfterGame {
    pub fn of(state: &State) -> Option<Self> {
        let game = state.games.current();
        match (game.status(), game.counted_day()) {
            _ if state.coach.study().is_some() => None,
            (Status::Lost, _) => Some(Self::ShowLosingMove),
            (Status::Won, Some(day)) => Some(Self::ShareWin(Sheet::Daily(day))),
            (Status::Won, None) => Some(Self::ShareWin(Sheet::Share(game.id, game.category()))),
            _ => None,
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct AfterGameButtonProps {
    pub next: AfterGame,
}

#[component]
pub fn AfterGameButton(props: &AfterGameButtonProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let (label, onclick) = match props.next {
        AfterGame::ShowLosingMove => (t.text("show-me"), dispatcher.on(ReviewAction::ShowLastMove)),
        AfterGame::ShareWin(sheet) => {
            (t.text("share-win"), dispatcher.on(ScreenAction::OpenSheet(sheet)))
        }
    };
    html! { <Button class="after-game" {label} {onclick} /> }
}

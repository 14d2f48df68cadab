use minesweeper_core::CoachAction;
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    store::use_dispatcher,
    ui::{Icon, IconButton},
};

/// What the panel holds, from the top.
#[derive(Default)]
pub struct Parts {
    pub class: Option<&'static str>,
    pub title: Option<String>,
    pub text: Html,
    pub tools: Html,
    pub actions: Html,
}

impl Parts {
    pub fn saying(title: String, text: Html) -> Self {
        Self { title: Some(title), text, ..Self::default() }
    }
}

#[derive(Properties, PartialEq)]
pub struct OddsButtonProps {
    pub pressed: bool,
}

#[component]
pub fn OddsButton(&OddsButtonProps { pressed }: &OddsButtonProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    html! {
        <IconButton
            icon={Icon::Percent}
            label={t.text("odds")}
            {pressed}
            onclick={dispatcher.on(CoachAction::ToggleOdds)}
        />
    }
}

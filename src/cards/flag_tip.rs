use minesweeper_core::{ScreenAction, input::Handling};
use yew::prelude::*;

use super::focus::use_card_focus;
use crate::{
    i18n::use_translator,
    platform::page,
    store::use_dispatcher,
    ui::{Button, Icon, ReadOnArrival},
};

#[derive(Properties, PartialEq)]
pub struct FlagTipProps {
    pub handling: Handling,
}

/// Tells a newcomer how to plant a flag, with the finger or the mouse that they are using.
#[component]
pub fn FlagTip(FlagTipProps { handling }: &FlagTipProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let card = use_card_focus();
    let Some(press) = handling.press_to_flag(page::device()) else { return Html::default() };
    let text = t.format("flag-tip", [("press", press.name().into())]);
    html! {
        <div class="card tip" ref={card}>
            { Icon::Flag.html() }
            <p role="status"><ReadOnArrival>{ text }</ReadOnArrival></p>
            <Button
                label={t.text("got-it")}
                onclick={dispatcher.on(ScreenAction::DismissFlagTip)}
            />
        </div>
    }
}

use minesweeper_core::ScreenAction;
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    platform::page,
    store::use_dispatcher,
    ui::{Button, Icon, ReadOnArrival},
};

/// Tells a newcomer how to plant a flag, with the finger or the mouse that they are using.
#[component]
pub fn FlagTip() -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let text = t.text(if page::was_touched() { "flag-tip-touch" } else { "flag-tip-mouse" });
    html! {
        <div class="card tip">
            { Icon::Flag.html() }
            <p role="status"><ReadOnArrival>{ text }</ReadOnArrival></p>
            <Button
                label={t.text("got-it")}
                onclick={dispatcher.on(ScreenAction::DismissFlagTip)}
            />
        </div>
    }
}

use minesweeper_core::GameAction;
use yew::prelude::*;

use crate::{i18n::use_translator, store::use_dispatcher, ui::Button};

#[derive(Properties, PartialEq)]
pub struct DealProgressProps {
    pub percent: u8,
}

/// Appears when a deal takes long enough to notice.
#[component]
pub fn DealProgress(&DealProgressProps { percent }: &DealProgressProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    // Until the first step is done, the bar has no value and only shows that work goes on.
    let bar = match percent {
        0 => html! { <progress aria-label={t.text("dealing")} /> },
        _ => {
            html! {
                <progress aria-label={t.text("dealing")} max="100" value={percent.to_string()} />
            }
        }
    };
    html! {
        <div class="dealing">
            <p role="status">{ t.text("dealing") }</p>
            { bar }
            <Button label={t.text("cancel")} onclick={dispatcher.on(GameAction::CancelDeal)} />
        </div>
    }
}

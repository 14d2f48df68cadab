//! Shown when a deal takes long enough to notice.

use yew::prelude::*;

use super::{Dispatch, widgets::button};
use crate::{
    i18n::{Language, Msg},
    state::Action,
};

pub fn deal_progress(percent: u8, language: Language, dispatch: &Dispatch) -> Html {
    let label = language.text(Msg::Dealing);
    html! {
        <div class="dealing">
            <p role="status">{ label }</p>
            <progress
                aria-label={label}
                max="100"
                value={(percent > 0).then(|| percent.to_string())}
            />
            { button("button", language.text(Msg::Cancel), dispatch.on_click(Action::CancelDeal)) }
        </div>
    }
}

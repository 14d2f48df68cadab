//! The list of the other sheets.

use yew::prelude::*;

use super::{Props, title};
use crate::{
    components::icon::Icon,
    state::{Action, Sheet},
};

pub fn menu(Props { state, dispatch, .. }: &Props) -> Html {
    let item = |(icon, sheet): (Icon, Sheet)| {
        html! {
            <button type="button" onclick={dispatch.on_click(Action::OpenSheet(sheet))}>
                { icon.html() }
                { state.language().text(title(sheet)) }
            </button>
        }
    };
    let items = [
        (Icon::Trophy, Sheet::BestTimes),
        (Icon::Sliders, Sheet::Settings),
        (Icon::Question, Sheet::Help),
    ];
    html! { <div class="menu">{ for items.into_iter().map(item) }</div> }
}

//! The list of the other sheets.

use yew::prelude::*;

use super::{Props, title};
use crate::{
    components::{icon::Icon, widgets::menu_item},
    i18n::Msg,
    state::{Action, Sheet},
};

pub fn menu(Props { state, dispatch, .. }: &Props) -> Html {
    let item = |icon, label, action| {
        menu_item(icon, state.language().text(label), None, dispatch.on_click(action))
    };
    let sheets = [
        (Icon::Trophy, Sheet::BestTimes),
        (Icon::Chart, Sheet::Statistics(Some(state.category()))),
        (Icon::Sliders, Sheet::Settings),
        (Icon::Download, Sheet::Backup),
        (Icon::Question, Sheet::Help),
    ];
    html! {
        <div class="menu">
            if state.unfinished.is_some() {
                { item(Icon::Undo, Msg::TakeBackLast, Action::TakeBack) }
            }
            { for sheets.map(|(icon, sheet)| item(icon, title(sheet), Action::OpenSheet(sheet))) }
        </div>
    }
}

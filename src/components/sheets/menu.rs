//! The list of the other sheets.

use yew::prelude::*;

use super::{Props, title};
use crate::{
    components::{icon::Icon, widgets::menu_item},
    i18n::Msg,
    state::{Action, CoachAction, Sheet},
};

pub fn menu(Props { state, dispatch, .. }: &Props) -> Html {
    let language = state.language();
    let costs_standing = state.coach.study.is_none() && !state.attempt.standing.is_assisted();
    let why = costs_standing.then(|| language.text(Msg::OddsWhy).into());
    let item = |icon, label, action| {
        menu_item(icon, language.text(label), None, dispatch.on_click(action))
    };
    let sheets = [
        (Icon::Cap, Sheet::Learn),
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
            if state.can_show_odds() {
                { menu_item(Icon::Percent, language.text(if state.coach.odds_on { Msg::HideOdds } else { Msg::Odds }), why, dispatch.on_click(Action::Coach(CoachAction::ToggleOdds))) }
            }
            { for sheets.map(|(icon, sheet)| item(icon, title(sheet), Action::OpenSheet(sheet))) }
        </div>
    }
}

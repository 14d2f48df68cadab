//! The list of the other sheets.

use yew::Html;

use super::title;
use crate::{
    components::{
        Props,
        icon::Icon,
        tag::group,
        widgets::{block, menu_item},
    },
    i18n::Msg,
    platform::scripts,
    state::{Action, CoachAction, Sheet},
};

pub fn menu(props: &Props) -> Html {
    let state = &props.state;
    let item = |icon, label, onclick| menu_item(icon, props.text(label), None, onclick);
    let leads_to = |(icon, sheet)| item(icon, title(sheet), props.opens(sheet));

    let mut this_game = Vec::new();
    if !state.left.is_empty() {
        this_game.push(item(Icon::Undo, Msg::TakeBackLast, props.on(Action::TakeBack)));
    }
    if state.can_show_odds() {
        let label = props.text(if state.coach.odds_on { Msg::HideOdds } else { Msg::Odds });
        let costs_standing = state.coach.study.is_none() && !state.attempt.standing.is_assisted();
        let why = costs_standing.then(|| props.text(Msg::OddsWhy));
        let toggle = props.coaches(CoachAction::ToggleOdds);
        this_game.push(menu_item(Icon::Percent, label, why, toggle));
    }
    if state.attempt.game.layout().is_some() && state.coach.study.is_none() {
        let sheet = Sheet::Share(state.attempt.id, state.attempt.category());
        this_game.push(leads_to((Icon::Share, sheet)));
    }

    let sheets = [
        (Icon::Calendar, Sheet::Daily(state.today)),
        (Icon::Cap, Sheet::Learn),
        (Icon::Trophy, Sheet::BestTimes(state.category())),
        (Icon::Chart, Sheet::Statistics(Some(state.category()))),
        (Icon::Folder, Sheet::Open),
        (Icon::Download, Sheet::Backup),
        (Icon::Sliders, Sheet::Settings),
        (Icon::Question, Sheet::Help),
    ];
    let mut rest = Vec::new();
    sheets.iter().for_each(|&place| rest.push(leads_to(place)));
    if scripts::can_install() {
        let close = props.on(Action::CloseSheet).reform(|event| {
            scripts::install();
            event
        });
        rest.push(item(Icon::Install, Msg::Install, close));
    }
    group([block("menu this-game", group(this_game)), block("menu places", group(rest))])
}

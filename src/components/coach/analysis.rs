//! The panel during an analysis: what the numbers say, and the mine total.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Parts, odds_button, says};
use crate::{
    components::{
        Props,
        tag::{On, group, tag},
        widgets::{number_input, paragraph},
    },
    i18n::{Msg, count, typed_number},
    state::{Action, Analysis, CoachAction},
    worker::Clash,
};

pub fn analysis(analysis: &Analysis, props: &Props) -> Parts {
    let text = match (&analysis.clash, analysis.mines) {
        (Some(Clash::Total { fewest, most }), _) => {
            paragraph("error", &props.state.language().fill(Msg::TotalClash, &[fewest, most]))
        }
        (Some(Clash::Numbers(_)), _) => paragraph("error", props.text(Msg::NumbersClash)),
        (None, None) => paragraph("", props.text(Msg::AskMineTotal)),
        (None, Some(_)) => paragraph("", props.text(Msg::AnalysisHow)),
    };
    let odds = if analysis.is_solvable() { odds_button(props) } else { Html::default() };
    let actions = group([odds, mine_total(analysis.mines, props)]);
    Parts { actions, ..says(props.text(Msg::Analysis), text, props) }
}

/// The total in force is the placeholder, so that a render never undoes any typing.
fn mine_total(known: Option<u16>, props: &Props) -> Html {
    let field = NodeRef::default();
    let placeholder = known.map(|mines| count(mines.into()));
    let input = number_input().node(&field).attr_if("placeholder", placeholder);
    let form = tag("form mine-total")
        .flag("novalidate", true)
        .with(tag("label").text(props.text(Msg::Mines)).with(input))
        .with(tag("button button primary").text(props.text(Msg::Analyse)));

    let props = props.clone();
    let submit = move |event: Event| {
        event.prevent_default();
        let Some(field) = field.cast::<HtmlInputElement>() else { return };
        let typed = typed_number(&field.value());
        let mines = if typed.is_empty() { known } else { typed.parse().ok() };
        field.set_custom_validity(if mines.is_some() { "" } else { props.text(Msg::WholeMines) });
        field.report_validity();
        if let Some(mines) = mines {
            props.dispatch.send(Action::Coach(CoachAction::SetMineTotal(mines)));
        }
    };
    form.on(On::Submit, submit.into()).end()
}

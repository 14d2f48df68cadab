//! The panel during an analysis: what the numbers say, and the mine total.

use minesweeper_core::{Analysis, CoachAction};
use minesweeper_model::messages::solver::Contradiction;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::parts::{OddsButton, Parts};
use crate::{
    i18n::{Translator, typed_number, use_translator},
    store::use_dispatcher,
    ui::ReformSome,
};

pub fn parts(analysis: &Analysis, wants_odds: bool, t: &Translator) -> Parts {
    let text = match (analysis.contradiction(), analysis.mine_total()) {
        (Some(&Contradiction::MineTotal { fewest, most }), _) => {
            t.format("total-clash", [("fewest", fewest.into()), ("most", most.into())])
        }
        (Some(Contradiction::Numbers(_)), _) => t.text("numbers-clash"),
        (None, None) => t.text("ask-mine-total"),
        (None, Some(_)) => t.text("analysis-how"),
    };
    let class = analysis.contradiction().map(|_| "error");
    Parts {
        actions: html! {
            <>
                if analysis.is_solvable() {
                    <OddsButton pressed={wants_odds} />
                }
                <MineTotalForm current={analysis.mine_total()} />
            </>
        },
        ..Parts::saying(t.text("analysis"), html! { <p {class}>{ text }</p> })
    }
}

#[derive(Properties, PartialEq)]
struct MineTotalFormProps {
    current: Option<u16>,
}

/// The current total is the placeholder, so that a render never undoes any typing.
#[component]
fn MineTotalForm(&MineTotalFormProps { current }: &MineTotalFormProps) -> Html {
    let (t, dispatcher, field) = (use_translator(), use_dispatcher(), use_node_ref());
    let onsubmit = dispatcher.callback(CoachAction::SetMineTotal).reform_some({
        let (field, refusal) = (field.clone(), t.text("whole-mines"));
        move |event: SubmitEvent| {
            event.prevent_default();
            let field = field.cast::<HtmlInputElement>()?;
            let typed = typed_number(&field.value());
            let mines = if typed.is_empty() { current } else { typed.parse().ok() };
            field.set_custom_validity(if mines.is_some() { "" } else { &refusal });
            field.report_validity();
            mines
        }
    });
    html! {
        <form class="mine-total" novalidate=true {onsubmit}>
            <label>
                { t.text("mines") }
                <input
                    ref={field}
                    inputmode="numeric"
                    autocomplete="off"
                    placeholder={current.map(|mines| t.count(mines.into()))}
                />
            </label>
            <button class="button primary">{ t.text("analyse") }</button>
        </form>
    }
}

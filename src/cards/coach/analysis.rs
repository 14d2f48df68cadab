//! The panel during an analysis: the check of its reading, what the numbers say, and the mine total.

use minesweeper_core::{Analysis, AnalysisAction, ScreenAction, Sheet};
use minesweeper_model::messages::solver::Contradiction;
use yew::prelude::*;

use super::{
    keypad,
    parts::{OddsButton, Parts},
};
use crate::{
    i18n::{Translator, typed_number},
    store::Dispatcher,
    ui::{Button, Icon, IconButton, NumberField},
};

pub fn parts(
    analysis: &Analysis,
    wants_odds: bool,
    awaits_hint: bool,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Parts {
    if let Some((cell, tile)) = analysis.selected() {
        return keypad::parts(analysis, cell, tile, t, dispatcher);
    }
    let (draft, is_check) = (analysis.draft(), analysis.is_being_checked());
    let title = match is_check {
        true if draft.looks.is_empty() => t.text("enter-board"),
        true => t.text("is-this-your-board"),
        false => t.text("analysis"),
    };
    let class = analysis.contradiction().map(|_| "error");
    let actions = html! {
        <>
            if is_check {
                { keypad::undo(analysis, t, dispatcher) }
                <Button label={t.sheet_title(Sheet::Sides)} onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::Sides))} />
            } else {
                if analysis.has_odds() {
                    <OddsButton pressed={wants_odds} />
                }
                <IconButton icon={Icon::Share} label={t.text("share-position")} onclick={dispatcher.on(AnalysisAction::Share)} />
                <Button icon={Icon::Pencil} label={t.text("edit-board")} onclick={dispatcher.on(AnalysisAction::Check)} />
            }
        </>
    };
    Parts {
        class: Some(if is_check { "analysis checking" } else { "analysis" }),
        tools: mine_total(analysis, awaits_hint, t, dispatcher),
        actions,
        ..Parts::saying(title, html! { <p {class}>{ message(analysis, t) }</p> })
    }
}

fn message(analysis: &Analysis, t: &Translator) -> String {
    let (draft, wrong_flags) = (analysis.draft(), analysis.wrong_flags().len());
    match analysis.contradiction() {
        _ if !draft.asked.is_empty() => {
            t.format("cells-in-doubt", [("cells", draft.asked.len().into())])
        }
        Some(&Contradiction::MineTotal { fewest, most }) => {
            t.format("total-clash", [("fewest", fewest.into()), ("most", most.into())])
        }
        Some(Contradiction::Numbers(_)) => t.text("numbers-clash"),
        None if draft.is_being_checked && !draft.position.is_whole() => t.text("check-cut"),
        None if draft.is_being_checked => t.text("check-how"),
        None if wrong_flags > 0 => t.format("wrong-flags", [("flags", wrong_flags.into())]),
        None if !draft.position.is_whole() => t.text("analysis-of-part"),
        None if draft.position.mines().is_none() => t.text("ask-mine-total"),
        None => t.text("analysis-how"),
    }
}

/// Most games show the mines that are left, so the player may give either figure. Neither says
/// anything of a part of a board.
pub fn mine_total(
    analysis: &Analysis,
    awaits_hint: bool,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Html {
    let draft = analysis.draft();
    if !draft.position.is_whole() {
        return Html::default();
    }
    let field = |label: String, flags: u16| {
        let (dispatcher, refusal) = (dispatcher.clone(), t.text("whole-mines"));
        let take = move |typed: String| {
            let mines = typed_number(&typed).parse().ok().and_then(|left| flags.checked_add(left));
            if mines.is_none() && !typed.trim().is_empty() {
                return Some(refusal.clone());
            }
            dispatcher.send(AnalysisAction::SetMineTotal(mines));
            None
        };
        let value = draft.position.mines().map(|mines| i32::from(mines) - i32::from(flags));
        html! { <NumberField {label} {value} placeholder={t.text("if-known")} {take} /> }
    };
    html! {
        // The hint will take the fields away, and half a number would then count as the total.
        <div class="mine-total" inert={awaits_hint}>
            { field(t.text("mines-in-all"), 0) }
            if !draft.flags.is_empty() {
                { field(t.text("mines-unflagged"), draft.flags.len() as u16) }
            }
        </div>
    }
}

//! The panel that asks what a cell of an analysis shows.

use minesweeper_core::{Analysis, AnalysisAction};
use minesweeper_engine::{Coord, Tile};
use minesweeper_surface::{digit_or_sign, state_name};
use yew::prelude::*;

use super::parts::Parts;
use crate::{
    i18n::Translator,
    store::Dispatcher,
    ui::{Icon, IconButton, Switch},
};

/// `cell` shows `tile` now.
pub fn parts(
    analysis: &Analysis,
    cell: Coord,
    tile: Tile,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Parts {
    let draft = analysis.draft();
    let symbol = draft.look(cell).and_then(|look| draft.symbols.get(usize::from(look)));
    let title = match symbol {
        _ if !draft.is_being_checked => t.text("what-was-found"),
        Some(symbol) => t.format("what-is-symbol", [("symbol", symbol.clone().into())]),
        None => t.text("what-is-cell"),
    };
    // Each question has keys of its own, so that a double tap cannot answer two.
    let question = if analysis.is_asking() { cell.to_string() } else { String::new() };
    let key = |key: Tile| {
        html! {
            <button
                type="button"
                class="cell"
                name={[state_name(key), &question].concat()}
                data-state={state_name(key)}
                aria-label={t.tile(key)}
                aria-current={(key == tile).then_some("true")}
                onclick={dispatcher.on(AnalysisAction::Enter(None, key))}
            >
                { digit_or_sign(key).unwrap_or_default() }
            </button>
        }
    };
    let others = analysis.alike().len() - 1;
    Parts {
        class: Some("analysis asking"),
        title: Some(title),
        text: html! {
            <>
                if analysis.picture().is_some() && draft.is_being_checked {
                    <i class="as-pictured" style={format!("--x:{};--y:{}", cell.x, cell.y)} />
                }
                <p class="unseen">{ t.cell_place(t.tile(tile), cell) }</p>
                if analysis.is_asking() && draft.is_being_checked {
                    <p class="note">{ t.format("cells-in-doubt", [("cells", draft.asked.len().into())]) }</p>
                }
            </>
        },
        tools: html! {
            <>
                <IconButton class="close" icon={Icon::Close} label={t.text("close-keypad")} onclick={dispatcher.on(AnalysisAction::CloseKeypad)} />
                if others > 0 {
                    <Switch
                        label={t.format("also-alike", [("cells", others.into())])}
                        checked={analysis.changes_alike()}
                        onchange={dispatcher.callback(AnalysisAction::ChangeAlike)}
                    />
                }
                <div class="keypad">
                    { for [Tile::Covered, Tile::Flag].into_iter().chain((0..=8).map(Tile::Open)).map(key) }
                    { undo(analysis, t, dispatcher) }
                </div>
            </>
        },
        ..Parts::default()
    }
}

pub fn undo(analysis: &Analysis, t: &Translator, dispatcher: &Dispatcher) -> Html {
    html! {
        <IconButton icon={Icon::Undo} label={t.text("undo")} enabled={analysis.can_undo()} onclick={dispatcher.on(AnalysisAction::Undo)} />
    }
}

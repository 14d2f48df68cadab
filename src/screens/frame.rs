//! What every sheet has around its content.

use std::mem;

use minesweeper_core::{ScreenAction, Sheet, State};
use minesweeper_engine::Shape;
use yew::prelude::*;

use crate::{
    components::{task_result, working},
    i18n::Translator,
    store::Dispatcher,
    ui::{Dialog, ScrollPositions},
};

/// A sheet that the player came in by has none.
fn parent(state: &State, sheet: Sheet) -> Option<Sheet> {
    let entrance = state.screen.came_from()?;
    Some(match sheet {
        Sheet::CustomLevel(shape) if shape != Shape::Square => Sheet::Shape(shape),
        Sheet::Game(..) => state.screen.list().unwrap_or(entrance),
        Sheet::Share(id, category) | Sheet::Race(id, category) => Sheet::Game(id, category),
        _ => entrance,
    })
}

pub fn frame(
    state: &State,
    sheet: Sheet,
    content: Html,
    scroll_positions: ScrollPositions,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Html {
    // With a key for each kind of sheet, none inherits the focus or an open fold from the last.
    let key = format!("{:?}", mem::discriminant(&sheet));
    html! {
        <Dialog
            title={t.sheet_title(sheet)}
            onback={parent(state, sheet).map(|parent| dispatcher.on(ScreenAction::OpenSheet(parent)))}
            onclose={dispatcher.on(ScreenAction::CloseSheet)}
            {scroll_positions}
        >
            <div {key}>{ content }</div>
            <div class="report" role="status">
                if state.is_working() {
                    { working(state.can_cancel_file_task(), t, dispatcher) }
                } else if let Some(result) = state.screen.sheet_result() {
                    { task_result(result, t, dispatcher) }
                }
            </div>
        </Dialog>
    }
}

/// Stands in for content that the history has not given.
pub fn missing(state: &State, t: &Translator) -> Html {
    if state.history.is_loading() {
        return loading(t);
    }
    let text = match state.history.answer() {
        Some(&Err(fault)) => t.fault(fault),
        _ => t.text("game-gone"),
    };
    html! { <p class="empty">{ text }</p> }
}

pub fn loading(t: &Translator) -> Html {
    html! { <p class="empty loading">{ t.text("loading") }</p> }
}

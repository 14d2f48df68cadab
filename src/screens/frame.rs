//! What every sheet has around its content.

use minesweeper_core::{ScreenAction, Sheet, State, TaskResult};
use minesweeper_engine::Shape;
use minesweeper_model::Fault;
use yew::prelude::*;

use crate::{
    components::{TaskResultText, Working},
    i18n::use_translator,
    store::use_dispatcher,
    ui::{Dialog, ScrollPositions},
};

#[derive(Properties, PartialEq)]
pub struct SheetFrameProps {
    sheet: Sheet,
    /// The sheet that the back arrow leads to.
    parent: Option<Sheet>,
    result: Option<TaskResult>,
    is_working: bool,
    can_cancel: bool,
    scroll_positions: ScrollPositions,
    content: Html,
}

impl SheetFrameProps {
    pub fn of(
        state: &State,
        sheet: Sheet,
        scroll_positions: ScrollPositions,
        content: Html,
    ) -> Self {
        Self {
            sheet,
            parent: parent(state, sheet),
            result: state.screen.sheet_result().cloned(),
            is_working: state.is_working(),
            can_cancel: state.can_cancel_file_task(),
            scroll_positions,
            content,
        }
    }
}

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

#[component]
pub fn SheetFrame(props: &SheetFrameProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    html! {
        <Dialog
            title={t.sheet_title(props.sheet)}
            onback={props.parent.map(|parent| dispatcher.on(ScreenAction::OpenSheet(parent)))}
            onclose={dispatcher.on(ScreenAction::CloseSheet)}
            scroll_positions={&props.scroll_positions}
        >
            <div>{ props.content.clone() }</div>
            <div class="report" role="status">
                if props.is_working {
                    <Working can_cancel={props.can_cancel} />
                } else if let Some(result) = props.result.clone() {
                    <TaskResultText {result} />
                }
            </div>
        </Dialog>
    }
}

#[derive(Properties, PartialEq)]
pub struct MissingProps {
    is_loading: bool,
    fault: Option<Fault>,
}

impl MissingProps {
    pub fn of(state: &State) -> Self {
        let fault = match state.history.answer() {
            Some(&Err(fault)) => Some(fault),
            _ => None,
        };
        Self { is_loading: state.history.is_loading(), fault }
    }
}

/// Stands in for content that the history has not given.
#[component]
pub fn Missing(&MissingProps { is_loading, fault }: &MissingProps) -> Html {
    let t = use_translator();
    let text = match fault {
        Some(fault) => t.fault(fault),
        None => t.text(if is_loading { "loading" } else { "game-gone" }),
    };
    html! { <p class={classes!("empty", is_loading.then_some("loading"))}>{ text }</p> }
}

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

fn parent(state: &State, sheet: Sheet) -> Option<Sheet> {
    let is_under_review = |id| state.replay_of(id).is_some();
    // A game that goes on has no figures yet.
    let has_figures = |id| state.game_at_hand(id).is_none_or(|game| game.outcome().is_some());
    match sheet {
        Sheet::NewGame | Sheet::Menu | Sheet::FinishedRace => None,
        Sheet::Game(id, _) if is_under_review(id) => None,
        Sheet::CustomLevel(Shape::Square) | Sheet::Shape(_) => Some(Sheet::NewGame),
        Sheet::CustomLevel(shape) => Some(Sheet::Shape(shape)),
        Sheet::EndlessPuzzles => Some(Sheet::Puzzles),
        Sheet::Level(_) => Some(Sheet::Statistics),
        Sheet::Game(_, category) => Some(state.screen.list().unwrap_or(Sheet::Level(category))),
        Sheet::Share(id, category) if has_figures(id) => Some(Sheet::Game(id, category)),
        Sheet::Race(id, category) => Some(Sheet::Game(id, category)),
        _ => Some(Sheet::Menu),
    }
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

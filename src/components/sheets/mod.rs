//! Everything but the board: a sheet on a phone, a dialog on a desktop.

mod backup;
mod best_times;
mod charts;
mod game_figures;
mod help;
mod learn;
mod level_picker;
mod loading;
mod menu;
mod new_game;
mod settings;
mod statistics;

use std::rc::Rc;

use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::{Dispatch, icon::Icon, widgets::icon_button};
use crate::{
    i18n::Msg,
    platform::page,
    state::{Action, Sheet, State},
};

/// What every sheet is given.
#[derive(Properties, PartialEq, Clone)]
pub struct Props {
    pub sheet: Sheet,
    pub state: Rc<State>,
    pub dispatch: Dispatch,
}

fn title(sheet: Sheet) -> Msg {
    match sheet {
        Sheet::NewGame => Msg::NewGame,
        Sheet::Menu => Msg::Menu,
        Sheet::Learn => Msg::Learn,
        Sheet::BestTimes => Msg::BestTimes,
        Sheet::Statistics(_) => Msg::Statistics,
        Sheet::Game(..) => Msg::GameFigures,
        Sheet::Settings => Msg::Settings,
        Sheet::Backup => Msg::Backup,
        Sheet::Help => Msg::Help,
    }
}

/// The sheet that the back arrow leads to.
fn parent(sheet: Sheet) -> Option<Sheet> {
    match sheet {
        Sheet::NewGame | Sheet::Menu => None,
        Sheet::Game(_, category) => Some(Sheet::Statistics(category)),
        _ => Some(Sheet::Menu),
    }
}

/// A modal `<dialog>`, so that the browser holds the focus in it and closes it on Escape.
#[component]
pub fn Sheets(props: &Props) -> Html {
    let Props { sheet, ref state, ref dispatch } = *props;
    let (dialog, heading) = (use_node_ref(), use_node_ref());
    use_effect_with(dialog.clone(), |dialog| {
        let dialog = dialog.cast::<HtmlDialogElement>().expect("it has just been rendered");
        let _ = dialog.show_modal();
        // Closing it, not only removing it, is what gives the focus back.
        move || dialog.close()
    });
    use_effect_with((title(sheet), heading.clone()), |(_, heading)| page::focus(heading.cast()));

    // Only the backdrop reports the dialog itself as its target. A press that began inside, such
    // as a drag of a slider, does not count.
    let pressed_outside = use_mut_ref(|| false);
    let is_outside =
        |event: &MouseEvent| event.target_unchecked_into::<Element>().tag_name() == "DIALOG";
    let onpointerdown = {
        let pressed_outside = pressed_outside.clone();
        move |event: PointerEvent| *pressed_outside.borrow_mut() = is_outside(&event)
    };
    let close = dispatch.on_click(Action::CloseSheet);
    let onclick = {
        let close = close.clone();
        move |event| {
            if pressed_outside.take() && is_outside(&event) {
                close.emit(event);
            }
        }
    };
    let onclose = {
        let dispatch = dispatch.clone();
        move |_| dispatch.send(Action::CloseSheet)
    };

    let language = state.language();
    let back = |parent| {
        icon_button(
            Icon::Back,
            language.text(Msg::Back),
            dispatch.on_click(Action::OpenSheet(parent)),
        )
    };
    let content = match sheet {
        Sheet::NewGame => html! { <new_game::NewGame ..props.clone() /> },
        Sheet::Menu => menu::menu(props),
        Sheet::BestTimes => html! { <best_times::BestTimes ..props.clone() /> },
        Sheet::Statistics(_) => html! { <statistics::LevelStatistics ..props.clone() /> },
        Sheet::Game(id, _) => html! { <game_figures::GameFigures {id} sheet={props.clone()} /> },
        Sheet::Settings => settings::settings(props),
        Sheet::Backup => html! { <backup::Backup ..props.clone() /> },
        Sheet::Learn => learn::learn(props),
        Sheet::Help => help::help(props),
    };
    html! {
        <dialog
            class="sheet"
            ref={dialog}
            aria-labelledby="sheet-title"
            {onpointerdown}
            {onclick}
            {onclose}
        >
            <div class="sheet-head">
                if let Some(parent) = parent(sheet) { { back(parent) } }
                <h2 id="sheet-title" tabindex="-1" ref={heading}>
                    { language.text(title(sheet)) }
                </h2>
                { icon_button(Icon::Close, language.text(Msg::Close), close) }
            </div>
            <div class="sheet-body"><div key={title(sheet) as usize}>{ content }</div></div>
        </dialog>
    }
}

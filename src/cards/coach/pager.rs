//! The buttons that turn the pages.

use minesweeper_core::{CoachAction, Story};
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    store::use_dispatcher,
    ui::{Icon, IconButton},
};

#[derive(Properties, PartialEq)]
pub struct PagerProps {
    #[prop_or_default]
    pub story: Option<Story>,
    /// The pages before this one are not paged through.
    #[prop_or_default]
    pub first: usize,
}

/// With no pages to turn, it only fills the row.
#[component]
pub fn Pager(&PagerProps { ref story, first }: &PagerProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let (index, count) =
        story.as_ref().map_or((0, 0), |story| (story.index(), story.pages().len()));
    let turn = |icon, label: String, to: usize| {
        html! {
            <IconButton
                {icon}
                {label}
                enabled={to != index}
                onclick={dispatcher.on(CoachAction::TurnToPage(to))}
            />
        }
    };
    html! {
        <div class="pager">
            if index >= first && count > first + 1 {
                { turn(Icon::Back, t.text("previous-step"), index.max(first + 1) - 1) }
                <span>{ format!("{}/{}", index + 1 - first, count - first) }</span>
                { turn(Icon::Forward, t.text("next-step"), (index + 1).min(count - 1)) }
            }
        </div>
    }
}

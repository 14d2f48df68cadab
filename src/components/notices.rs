//! Short messages over the top of the board.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{
    Dispatch,
    icon::Icon,
    widgets::{button, icon_button},
};
use crate::{
    i18n::{Language, Msg},
    state::{Action, Notice},
};

const BRIEF_MS: u32 = 2500;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub notice: Option<Notice>,
    pub language: Language,
    pub dispatch: Dispatch,
}

#[component]
pub fn Notices(&Props { notice, language, ref dispatch }: &Props) -> Html {
    let brief = notice.filter(|&notice| notice == Notice::NoFlagsLeft);
    use_effect_with((brief, dispatch.clone()), |(brief, dispatch)| {
        let dispatch = dispatch.clone();
        let timer = brief
            .map(|notice| Timeout::new(BRIEF_MS, move || dispatch.send(Action::Dismiss(notice))));
        || drop(timer)
    });
    let close = |notice| {
        icon_button(
            Icon::Close,
            language.text(Msg::Close),
            dispatch.on_click(Action::Dismiss(notice)),
        )
    };
    html! {
        <div class="notices" role="alert">
            if let Some(notice) = notice {
                <div class={classes!("notice", brief.map(|_| "brief"))}>
                    <p>{ language.notice(notice) }</p>
                    if let Some((label, action)) = answer(notice) {
                        { button("button answer", language.text(label), dispatch.on_click(action)) }
                    }
                    if brief.is_none() {
                        { close(notice) }
                    }
                </div>
            }
        </div>
    }
}

/// What the notice offers to do.
fn answer(notice: Notice) -> Option<(Msg, Action)> {
    match notice {
        Notice::GameLeft => Some((Msg::TakeBack, Action::TakeBack)),
        Notice::UpdateReady => Some((Msg::Update, Action::Update)),
        _ => None,
    }
}

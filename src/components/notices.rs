//! Short messages over the top of the board.

use gloo_timers::callback::Timeout;
use minesweeper_engine::Difficulty;
use yew::prelude::*;

use super::{
    Dispatch,
    icon::Icon,
    widgets::{button, icon_button},
};
use crate::{
    i18n::{Language, Msg},
    state::{Action, Fallback, Notice},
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
    let brief = notice.filter(|&notice| notice.is_brief());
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
    let answer =
        |(label, action)| button("button answer", language.text(label), dispatch.on_click(action));
    html! {
        <div class="notices" role="alert">
            if let Some(notice) = notice {
                <div class={classes!("notice", brief.map(|_| "brief"))}>
                    <p>{ language.notice(notice) }</p>
                    <div class="answers">{ for answers(notice).into_iter().map(answer) }</div>
                    if brief.is_none() { { close(notice) } }
                </div>
            }
        </div>
    }
}

/// What the notice offers to do.
fn answers(notice: Notice) -> Vec<(Msg, Action)> {
    let random = |first| (Msg::RandomBoard, Action::FallBack(Fallback::Random, first));
    match notice {
        Notice::GameLeft => vec![(Msg::TakeBack, Action::TakeBack)],
        Notice::UpdateReady => vec![(Msg::Update, Action::Update)],
        Notice::DealFailed(first) => {
            vec![(Msg::TryAgain, Action::FallBack(Fallback::Again, first)), random(first)]
        }
        Notice::NoBoard { level, first, difficulty } => {
            let tough = difficulty == Difficulty::Tough;
            let easier = [
                tough.then_some((Msg::AnyDifficultyBoard, Fallback::AnyDifficulty)),
                // A level can also be too sparse to be tough.
                Fallback::fewer_mines(level)
                    .filter(|_| !tough || usize::from(level.mines()) > level.size().area() / 4)
                    .map(|fewer| (Msg::FewerMines, fewer)),
            ];
            let offer = |(label, fallback)| (label, Action::FallBack(fallback, first));
            easier.into_iter().flatten().map(offer).chain([random(first)]).collect()
        }
        _ => Vec::new(),
    }
}

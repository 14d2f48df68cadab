//! Short messages over the top of the board.

use minesweeper_engine::Difficulty;
use yew::Html;

use super::{
    Props,
    icon::Icon,
    tag::{group, list, tag},
    widgets::{block, button, icon_button, paragraph, report},
};
use crate::{
    i18n::Msg,
    state::{Action, Fallback, Notice, Report},
};

pub fn notices(props: &Props) -> Html {
    let shown = props.state.notice().map(|shown| notice(shown, props));
    tag("div notices").attr("role", "alert").maybe(shown).end()
}

fn notice(notice: &Notice, props: &Props) -> Html {
    let language = props.state.language();
    let (class, words) = match notice {
        Notice::Report(told @ Report::Working) => ("notice working", report(told, language)),
        Notice::Report(told) => ("notice", block("", report(told, language))),
        _ => ("notice", paragraph("", &language.notice(notice))),
    };
    if notice.is_brief() {
        return block("notice brief", words);
    }
    let answer = |(label, action)| button("button answer", props.text(label), props.on(action));
    let answers = block("answers", list(&mut answers(notice).into_iter().map(answer)));
    let dismiss = props.on(Action::Dismiss(notice.clone()));
    block(class, group([words, answers, icon_button(Icon::Close, props.text(Msg::Close), dismiss)]))
}

/// What the notice offers to do.
fn answers(notice: &Notice) -> Vec<(Msg, Action)> {
    let random = |first| (Msg::RandomBoard, Action::FallBack(Fallback::Random, first));
    match *notice {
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

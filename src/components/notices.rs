//! Short messages on the stage.

use minesweeper_core::{
    Action, Fallback, FileAction, GameAction, Notice, ScreenAction, Sheet, State,
};
use minesweeper_engine::{Coord, Difficulty, Lesson};
use minesweeper_model::{Fault, Origin};
use yew::prelude::*;

use super::{task_result, working};
use crate::{
    i18n::{Translator, use_translator},
    platform::page,
    store::{Dispatcher, use_dispatcher},
    ui::{Button, Icon, IconButton},
};

#[derive(Properties, PartialEq)]
pub struct NoticesProps {
    notice: Option<Notice>,
    /// The player is waiting for something, and no sheet is open to say so.
    is_working: bool,
    can_cancel: bool,
    start: Option<Coord>,
}

impl NoticesProps {
    pub fn of(state: &State) -> Self {
        Self {
            notice: state.notice().cloned(),
            is_working: state.is_working() && state.screen.sheet().is_none(),
            can_cancel: state.can_cancel_file_task(),
            start: state.start_cell(),
        }
    }
}

#[component]
pub fn Notices(props: &NoticesProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let shown = match &props.notice {
        _ if props.is_working => html! {
            <div class="notice working">{ working(props.can_cancel, &t, &dispatcher) }</div>
        },
        Some(notice) if notice.is_brief() => html! {
            <div class="notice brief">
                { message(notice, &t, &dispatcher) }
                if let (Notice::Invitation(_) | Notice::StartHere, Some(start)) = (notice, props.start) {
                    <span class="unseen">{ format!(" {}.", t.row_and_column(start)) }</span>
                }
            </div>
        },
        Some(notice) => html! {
            <div class="notice">
                { message(notice, &t, &dispatcher) }
                <div class="answers">
                    for (label, action) in answers(notice, &t) {
                        <Button class="answer" {label} onclick={dispatcher.on(action)} />
                    }
                </div>
                <IconButton
                    icon={Icon::Close}
                    label={t.text("close")}
                    onclick={dispatcher.on(ScreenAction::Dismiss(notice.clone()))}
                />
            </div>
        },
        None => Html::default(),
    };
    let is_brief = !props.is_working && props.notice.as_ref().is_some_and(Notice::is_brief);
    html! { <div class={classes!("notices", is_brief.then_some("passing"))} role="alert">{ shown }</div> }
}

fn message(notice: &Notice, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let text = match *notice {
        Notice::Result(ref result) => {
            return html! { <div>{ task_result(result, t, dispatcher) }</div> };
        }
        Notice::Fault(fault) => t.fault(fault),
        Notice::NothingKept(fault) => t.format("nothing-kept", [("cause", t.cause(fault).into())]),
        Notice::NoFlagsLeft => t.text("no-flags-left"),
        Notice::FirstCellIsSafe => t.text("first-cell-is-safe"),
        Notice::NothingOpen => t.text("nothing-open"),
        Notice::Invitation(Origin::Daily(_)) => t.text("daily-invitation"),
        Notice::Invitation(Origin::Challenge(Some(time_ms))) => {
            t.format("challenge-invitation", [("time", t.seconds(time_ms).into())])
        }
        Notice::Invitation(_) | Notice::StartHere => t.text("start-here"),
        Notice::BoardSeenBefore { friend_ms: None } => t.text("board-seen-before"),
        Notice::BoardSeenBefore { friend_ms: Some(ms) } => {
            let friend = t.format("friend-took", [("time", t.seconds(ms).into())]);
            [t.text("board-seen-before"), friend].join(&t.text("coach-sentence-gap"))
        }
        Notice::OwnLink => t.text("own-link"),
        Notice::Rematch => t.text("rematch-note"),
        Notice::NewDay => t.text("new-day"),
        Notice::GameSetAside(_) => t.text("game-set-aside"),
        Notice::ShortLivedData => t.text("short-lived-data"),
        Notice::NotInLesson(Lesson::Flags) => t.text("only-flags"),
        Notice::NotInLesson(_) => {
            t.format("only-chords", [("press", page::device().plain_press().name().into())])
        }

        Notice::GameShelved(_) => t.text("game-shelved"),
        Notice::NoBoard { difficulty: Difficulty::Tough, .. } => t.text("no-tough-board"),
        Notice::NoBoard { .. } => t.text("no-board"),
        Notice::DealFailed(_) => t.text("deal-failed"),
        Notice::GuessRefused => t.text("guess-refused"),
        Notice::RulingFailed => t.text("ruling-failed"),
        Notice::WorkerRestarted => t.text("worker-restarted"),

        Notice::UpdateReady => t.text("update-ready"),
        Notice::ImportInterrupted => t.text("import-interrupted"),
    };
    html! { <p>{ text }</p> }
}

/// The buttons that a notice offers.
fn answers(notice: &Notice, t: &Translator) -> Vec<(String, Action)> {
    let deal_again = |fallbacks: &[Fallback], first: Coord| {
        let answer =
            |&fallback| (fallback_label(fallback, t), GameAction::FallBack(fallback, first).into());
        fallbacks.iter().map(answer).collect()
    };
    match *notice {
        Notice::NothingKept(_) | Notice::ShortLivedData => {
            vec![(t.text("export"), FileAction::ExportBackup.into())]
        }
        Notice::Fault(Fault::HistoryVanished) => {
            vec![(t.text("import"), ScreenAction::OpenSheet(Sheet::Files).into())]
        }
        Notice::GameShelved(id) | Notice::GameSetAside(id) => {
            vec![(t.text("take-back"), GameAction::TakeBack(id).into())]
        }
        Notice::UpdateReady => vec![(t.text("update"), ScreenAction::AcceptUpdate.into())],
        Notice::DealFailed(first) => deal_again(&[Fallback::Again, Fallback::Random], first),
        Notice::NoBoard { level, first, difficulty } => {
            deal_again(&Fallback::after_no_board(level, difficulty), first)
        }
        _ => Vec::new(),
    }
}

fn fallback_label(fallback: Fallback, t: &Translator) -> String {
    t.text(match fallback {
        Fallback::Again => "try-again",
        Fallback::AnyDifficulty => "any-difficulty-board",
        Fallback::FewerMines(_) => "fewer-mines",
        Fallback::Random => "random-board",
    })
}

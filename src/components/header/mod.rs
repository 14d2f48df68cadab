//! The row that sits on the board: the mines left, the level, and the time.

mod classic;
mod counters;
mod level_button;

use classic::Face;
use counters::{MineCounter, StarAtStake, Timer};
use level_button::{BoardKind, LevelButton};
use minesweeper_core::{Clock, GameAction, OnStage, Replay, ScreenAction, Sheet, State};
use minesweeper_engine::{Shape, Status};
use minesweeper_model::Theme;
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    platform::renders,
    store::use_dispatcher,
    ui::{Icon, IconButton},
};

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    mines_left: Option<i32>,
    clock: Clock,
    /// The clock of a drill or a run counts down from this.
    limit_ms: Option<u32>,
    /// A puzzle shows no clock, but whether its star can still be earned.
    keeps_star: Option<bool>,
    board: BoardKind,
    shape: Shape,
    beside_clock: Option<BesideClock>,
    /// The game's status, if the theme is the classic one, which shows it on a face.
    classic_face: Option<Status>,
}

#[derive(Clone, Copy, PartialEq)]
enum BesideClock {
    Pause {
        is_paused: bool,
        can_pause: bool,
    },
    /// Today's board, for a screen that has no room for its card.
    Today,
    /// The sheet with the figures of the game under review.
    Figures(Sheet),
}

impl HeaderProps {
    pub fn of(state: &State) -> Self {
        let (replay, status) = (state.table.replay(), state.board().status());
        let is_studying = state.table.study().is_some();
        let timed = state.table.working_out().filter(|shown| shown.workout().is_timed);
        let beside_clock = if let Some(shown) = timed {
            Some(BesideClock::Pause {
                is_paused: state.is_covered(),
                can_pause: shown.is_against_the_clock(),
            })
        } else if is_studying {
            let game = replay.map(Replay::attempt);
            game.map(|game| BesideClock::Figures(Sheet::Game(game.id, game.category())))
        } else if status == Status::Ready
            && matches!(OnStage::of(state), OnStage::Home | OnStage::Rules)
        {
            Some(BesideClock::Today)
        } else {
            let (is_paused, can_pause) = (state.is_paused(), state.is_in_play());
            Some(BesideClock::Pause { is_paused, can_pause })
        };
        Self {
            mines_left: state.mines_left(),
            clock: state.clock(),
            limit_ms: timed.map(|shown| shown.workout().limit_ms()),
            keeps_star: state.table.puzzle().map(|solving| !solving.attempt().help().is_given()),
            board: BoardKind::of(state),
            shape: state.board().size().shape(),
            beside_clock,
            classic_face: (state.settings.theme == Theme::Classic).then_some(status),
        }
    }
}

#[component]
pub fn Header(props: &HeaderProps) -> Html {
    renders::count("Header");
    let t = use_translator();
    let has_leds = props.classic_face.is_some();
    html! {
        <header class="header">
            <h1 class="unseen">{ t.text("app-title") }</h1>
            <MineCounter mines_left={props.mines_left} {has_leds} />
            <div class="middle">
                if let Some(status) = props.classic_face {
                    <Face {status} />
                }
                <LevelButton board={props.board} shape={props.shape} />
            </div>
            <div class="clock">
                if let Some(is_kept) = props.keeps_star {
                    <StarAtStake {is_kept} />
                } else {
                    <Timer clock={props.clock} limit_ms={props.limit_ms} {has_leds} />
                }
                if let Some(kind) = props.beside_clock {
                    <ClockButton {kind} />
                }
            </div>
        </header>
    }
}

#[derive(Properties, PartialEq)]
struct ClockButtonProps {
    kind: BesideClock,
}

#[component]
fn ClockButton(&ClockButtonProps { kind }: &ClockButtonProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let pause = |is_paused: bool, can_pause| {
        html! {
            <IconButton
                class="pause"
                icon={if is_paused { Icon::Play } else { Icon::Pause }}
                label={t.text(if is_paused { "resume" } else { "pause" })}
                enabled={is_paused || can_pause}
                onclick={dispatcher.on(GameAction::SetPaused(!is_paused))}
            />
        }
    };
    match kind {
        BesideClock::Pause { is_paused, can_pause } => pause(is_paused, can_pause),
        BesideClock::Today => html! {
            <>
                <IconButton
                    class="today-shortcut"
                    icon={Icon::Calendar}
                    label={t.text("todays-board")}
                    onclick={dispatcher.on(GameAction::PlayToday)}
                />
                { pause(false, false) }
            </>
        },
        BesideClock::Figures(sheet) => html! {
            <IconButton
                icon={Icon::Chart}
                label={t.text("game-figures")}
                onclick={dispatcher.on(ScreenAction::OpenSheet(sheet))}
            />
        },
    }
}

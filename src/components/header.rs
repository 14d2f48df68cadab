//! The mines left, the new-game and pause buttons, and the time.

use gloo_timers::callback::Timeout;
use minesweeper_core::{Clock, CoachAction, GameAction, Replay, ScreenAction, Sheet, State};
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    platform::clock::monotonic_ms,
    store::use_dispatcher,
    ui::{Icon, IconButton},
};

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    mines_left: i32,
    clock: Clock,
    is_paused: bool,
    /// A review, an exercise or an analysis is on the board.
    is_studying: bool,
    /// The sheet with the figures of the game under review.
    figures: Option<Sheet>,
}

impl HeaderProps {
    pub fn of(state: &State) -> Self {
        let replay = state.coach.replay();
        Self {
            mines_left: state.shown_game().mines_left(),
            clock: match state.coach.study() {
                Some(_) => Clock::stopped_at(replay.map_or(0, Replay::time_ms)),
                None => state.games.clock(),
            },
            is_paused: state.is_paused(),
            is_studying: state.coach.study().is_some(),
            figures: replay.map(Replay::attempt).map(|game| Sheet::Game(game.id, game.category())),
        }
    }
}

#[component]
pub fn Header(
    &HeaderProps { mines_left, clock, is_paused, is_studying, figures }: &HeaderProps,
) -> Html {
    let t = use_translator();
    html! {
        <header class="header">
            <h1 class="unseen">{ t.text("app-title") }</h1>
            <p class="counter">
                <span>{ t.text("mines-left") }</span>{ " " }<b id="mines-left">{ mines_left }</b>
            </p>
            if is_studying {
                <StudyButtons {figures} />
            } else {
                <GameButtons {is_paused} can_pause={clock.is_running()} />
            }
            <p class="counter">
                <span>{ t.text("time") }</span>{ " " }<b id="timer"><Seconds {clock} /></b>
            </p>
        </header>
    }
}

#[derive(Properties, PartialEq)]
struct GameButtonsProps {
    is_paused: bool,
    can_pause: bool,
}

#[component]
fn GameButtons(&GameButtonsProps { is_paused, can_pause }: &GameButtonsProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let label = t.text("new-game");
    html! {
        <div class="middle">
            <button type="button" class="button new-game" title={label.clone()} onclick={dispatcher.on(GameAction::NewGame)}>
                { Icon::Restart.html() }<span>{ label }</span>
            </button>
            <IconButton
                icon={if is_paused { Icon::Play } else { Icon::Pause }}
                label={t.text(if is_paused { "resume" } else { "pause" })}
                enabled={is_paused || can_pause}
                onclick={dispatcher.on(GameAction::SetPaused(!is_paused))}
            />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct StudyButtonsProps {
    figures: Option<Sheet>,
}

#[component]
fn StudyButtons(&StudyButtonsProps { figures }: &StudyButtonsProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let label = t.text("back-to-game");
    html! {
        <div class="middle">
            <button
                type="button"
                class="button new-game leave"
                title={label.clone()}
                onclick={dispatcher.on(CoachAction::LeaveStudy)}
            >
                { Icon::Back.html() }<span>{ label }</span>
            </button>
            if let Some(sheet) = figures {
                <IconButton
                    icon={Icon::Chart}
                    label={t.text("game-figures")}
                    onclick={dispatcher.on(ScreenAction::OpenSheet(sheet))}
                />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SecondsProps {
    clock: Clock,
}

/// Ticks by itself, so that a passing second renders nothing else.
#[component]
fn Seconds(&SecondsProps { clock }: &SecondsProps) -> Html {
    let elapsed_ms = clock.elapsed_ms(monotonic_ms());
    let redraw = use_force_update();
    use_effect(move || {
        let until_next_ms = 1000 - elapsed_ms % 1000;
        let tick =
            clock.is_running().then(|| Timeout::new(until_next_ms, move || redraw.force_update()));
        || drop(tick)
    });
    html! { { elapsed_ms / 1000 } }
}

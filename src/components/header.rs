//! Mines left, the new-game and pause buttons, and the time.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{Dispatch, icon::Icon, widgets::tool_button};
use crate::{
    i18n::{Language, Msg},
    platform,
    state::{Action, Clock, CoachAction},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub mines_left: i32,
    pub clock: Clock,
    pub paused: bool,
    /// A review or an exercise is on the board.
    pub studying: bool,
    pub language: Language,
    pub dispatch: Dispatch,
}

#[component]
pub fn Header(
    &Props { mines_left, clock, paused, studying, language, ref dispatch }: &Props,
) -> Html {
    let (main_icon, main, action) = match studying {
        true => (Icon::Back, Msg::BackToGame, Action::Coach(CoachAction::Leave)),
        false => (Icon::Restart, Msg::NewGame, Action::NewGame),
    };
    let toggle = dispatch.on_click(Action::SetPaused(!paused));
    let under_way = paused || clock.is_running();
    let (icon, pause) = if paused { (Icon::Play, Msg::Resume) } else { (Icon::Pause, Msg::Pause) };
    html! {
        <header class="header">
            <h1 class="unseen">{ language.text(Msg::Title) }</h1>
            { counter(language.text(Msg::MinesLeft), "mines-left", html! { {mines_left} }) }
            <div class="middle">
                <button
                    type="button"
                    key={usize::from(studying)}
                    class={if studying { "button new-game leave" } else { "button new-game" }}
                    title={language.text(main)}
                    onclick={dispatch.on_click(action)}
                >
                    { main_icon.html() }
                    <span>{ language.text(main) }</span>
                </button>
                <key="pause">
                    if !studying { { tool_button(icon, language.text(pause), under_way, toggle) } }
                </>
            </div>
            { counter(language.text(Msg::Time), "timer", html! { <Seconds {clock} /> }) }
        </header>
    }
}

fn counter(label: &'static str, id: &'static str, value: Html) -> Html {
    html! { <p class="counter"><span>{ label }</span>{ " " }<b {id}>{ value }</b></p> }
}

#[derive(Properties, PartialEq)]
struct SecondsProps {
    clock: Clock,
}

/// Ticks by itself, so that a passing second renders nothing else.
#[component]
fn Seconds(&SecondsProps { clock }: &SecondsProps) -> Html {
    let elapsed_ms = clock.elapsed_ms(platform::clock::now());
    let redraw = use_force_update();
    use_effect(move || {
        let tick = clock
            .is_running()
            .then(|| Timeout::new(1000 - elapsed_ms % 1000, move || redraw.force_update()));
        || drop(tick)
    });
    html! { { elapsed_ms / 1000 } }
}

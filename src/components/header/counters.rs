use gloo_timers::callback::Timeout;
use minesweeper_core::Clock;
use yew::prelude::*;

use super::classic::leds;
use crate::{
    i18n::use_translator,
    platform::{clock::monotonic_ms, renders},
    ui::Icon,
};

#[derive(Properties, PartialEq)]
pub struct MineCounterProps {
    /// An analysis may not know.
    pub mines_left: Option<i32>,
    pub has_leds: bool,
}

/// The number of mines that have no flag yet.
#[component]
pub fn MineCounter(&MineCounterProps { mines_left, has_leds }: &MineCounterProps) -> Html {
    let t = use_translator();
    let Some(mines_left) = mines_left else { return html! { <p /> } };
    html! {
        <p class="counter">
            { if has_leds { leds(mines_left.into()) } else { Icon::Flag.html() } }
            <span class="unseen">{ t.text("mines-left") }</span>
            <b id="mines-left" class={has_leds.then_some("unseen")}>{ mines_left }</b>
        </p>
    }
}

#[derive(Properties, PartialEq)]
pub struct TimerProps {
    pub clock: Clock,
    pub limit_ms: Option<u32>,
    pub has_leds: bool,
}

/// Ticks by itself, so that a passing second renders nothing else.
#[component]
pub fn Timer(&TimerProps { clock, limit_ms, has_leds }: &TimerProps) -> Html {
    renders::count("Timer");
    let (t, redraw) = (use_translator(), use_force_update());
    let elapsed_ms = clock.elapsed_ms(monotonic_ms());
    use_effect(move || {
        let until_next_ms = 1000 - elapsed_ms % 1000;
        let tick =
            clock.is_running().then(|| Timeout::new(until_next_ms, move || redraw.force_update()));
        || drop(tick)
    });
    let seconds = limit_ms
        .map_or(elapsed_ms / 1000, |limit_ms| limit_ms.saturating_sub(elapsed_ms).div_ceil(1000));
    html! {
        <p class={classes!("counter", limit_ms.map(|_| "countdown"))}>
            if has_leds {
                { leds(seconds.into()) }
            }
            <span class="unseen">{ t.text("time") }</span>
            <b id="timer" class={has_leds.then_some("unseen")}>{ seconds }</b>
        </p>
    }
}

#[derive(Properties, PartialEq)]
pub struct StarAtStakeProps {
    pub is_kept: bool,
}

#[component]
pub fn StarAtStake(&StarAtStakeProps { is_kept }: &StarAtStakeProps) -> Html {
    let t = use_translator();
    let label = t.text(if is_kept { "star-kept" } else { "star-gone" });
    html! {
        <p class={classes!("at-stake", is_kept.then_some("kept"))} title={label.clone()}>
            { Icon::Star.html() }
            <span class="unseen">{ label }</span>
        </p>
    }
}

//! The ways to move through a game under review.

use minesweeper_core::{Replay, ReviewAction};
use minesweeper_engine::Verdict;
use yew::prelude::*;

use super::pace_chart::pace_chart;
use crate::{
    i18n::Translator,
    store::Dispatcher,
    ui::{Icon, IconButton, input_of},
};

/// The timeline has room for this many ticks. Key moments of one kind that are nearer share one.
const TICKS: usize = 100;

/// The pace, the timeline and the speed, which lie between the board and the buttons.
pub fn scrubber(replay: &Replay, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let moves = replay.move_count();
    let kind = |index: usize| match replay.verdicts().get(index) {
        Some(Verdict::Mistake | Verdict::MisledChord) => "mistake",
        Some(verdict) if verdict.is_key() => "guess",
        _ => "pause",
    };
    let mut ticks = replay.key_moments();
    ticks.dedup_by_key(|&mut index| (kind(index), index * TICKS / moves));
    let oninput = dispatcher.callback(|event: InputEvent| {
        ReviewAction::Seek(input_of(&event).value_as_number() as usize)
    });
    let speed = match replay.speed().factor() {
        ..1.0 => "½×".into(),
        factor => format!("{}×", t.decimal(factor, 0)),
    };
    html! {
        <div class="scrubber">
            if !replay.shows_par() {
                { pace_chart(replay, t) }
            }
            <div class="timeline">
                <div aria-hidden="true">
                    for index in ticks {
                        <i class={kind(index)} style={format!("left:{}%", 100 * index / moves)} />
                    }
                </div>
                <input
                    type="range"
                    max={moves.to_string()}
                    value={replay.moves_shown().to_string()}
                    aria-label={t.text("timeline")}
                    aria-valuetext={t.moment(replay)}
                    {oninput}
                />
            </div>
            <button
                type="button"
                name="speed"
                class="button round"
                aria-label={t.format("replay-speed", [("speed", speed.clone().into())])}
                onclick={dispatcher.on(ReviewAction::ChangeSpeed)}
            >
                { speed }
            </button>
        </div>
    }
}

pub fn transport(replay: &Replay, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (shown, moves, is_playing) =
        (replay.moves_shown(), replay.move_count(), replay.is_playing());
    let seek = |icon, label: String, to: usize| {
        html! { <IconButton {icon} {label} enabled={to != shown} onclick={dispatcher.on(ReviewAction::Seek(to))} /> }
    };
    let moments = replay.key_moments();
    let previous_key = moments.iter().copied().rfind(|&index| index < shown).unwrap_or(0);
    // The summary comes first, so the ways forward lead from it to the game's start.
    let next_key = moments.into_iter().find(|&index| index > shown || replay.shows_summary());
    let next = if replay.shows_summary() { 0 } else { (shown + 1).min(moves) };
    html! {
        <div class="transport">
            { seek(Icon::First, t.text("previous-key-moment"), previous_key) }
            { seek(Icon::Back, t.text("previous-move"), shown.saturating_sub(1)) }
            <IconButton
                class="primary"
                icon={if is_playing { Icon::Pause } else { Icon::Play }}
                label={t.text(if is_playing { "pause-replay" } else { "play-replay" })}
                onclick={dispatcher.on(ReviewAction::SetPlaying(!is_playing))}
            />
            { seek(Icon::Forward, t.text("next-move"), next) }
            { seek(Icon::Last, t.text("next-key-moment"), next_key.unwrap_or(moves)) }
        </div>
    }
}

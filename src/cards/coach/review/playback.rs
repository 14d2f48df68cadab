//! The ways to move through a game under review.

use minesweeper_core::{Replay, ReviewAction};
use minesweeper_engine::Verdict;
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    store::use_dispatcher,
    ui::{Icon, IconButton, input_of},
};

/// The timeline has room for this many ticks. Key moments of one kind that are nearer share one.
const TICKS: usize = 100;

#[derive(Properties, PartialEq)]
pub struct TimelineProps {
    pub replay: Replay,
    /// What a screen reader says of the slider's place.
    pub title: AttrValue,
}

#[component]
pub fn Timeline(TimelineProps { replay, title }: &TimelineProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let moves = replay.move_count();
    let kind = |index: usize| match replay.verdicts()[index] {
        Verdict::Mistake | Verdict::MisledChord => "mistake",
        verdict if verdict.is_key() => "guess",
        _ => "pause",
    };
    let mut ticks: Vec<_> = replay.key_moments().collect();
    ticks.dedup_by_key(|&mut index| (kind(index), index * TICKS / moves));
    let oninput = dispatcher.callback(|event: InputEvent| {
        ReviewAction::Seek(input_of(&event).value_as_number() as usize)
    });
    html! {
        <div class="timeline">
            <div aria-hidden="true">
                for index in ticks {
                    <i
                        class={kind(index)}
                        style={format!("left:{:.2}%", 100.0 * index as f64 / moves as f64)}
                    />
                }
            </div>
            <input
                type="range"
                max={moves.to_string()}
                value={replay.moves_shown().to_string()}
                aria-label={t.text("timeline")}
                aria-valuetext={title}
                {oninput}
            />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct TransportProps {
    pub replay: Replay,
}

#[component]
pub fn Transport(TransportProps { replay }: &TransportProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let (shown, moves, is_playing) =
        (replay.moves_shown(), replay.move_count(), replay.is_playing());
    let seek = |icon, label: String, to: usize| {
        html! {
            <IconButton
                {icon}
                {label}
                enabled={to != shown}
                onclick={dispatcher.on(ReviewAction::Seek(to))}
            />
        }
    };
    let previous_key = replay.key_moments().rfind(|&index| index < shown).unwrap_or(0);
    let next_key = replay.key_moments().find(|&index| index > shown).unwrap_or(moves);
    let speed = match replay.speed().factor() {
        ..1.0 => "½×".into(),
        factor => format!("{}×", t.decimal(factor, 0)),
    };
    html! {
        <div class="transport">
            { seek(Icon::First, t.text("previous-key-moment"), previous_key) }
            { seek(Icon::Back, t.text("previous-move"), shown.saturating_sub(1)) }
            <IconButton
                icon={if is_playing { Icon::Pause } else { Icon::Play }}
                label={t.text(if is_playing { "pause-replay" } else { "play-replay" })}
                onclick={dispatcher.on(ReviewAction::SetPlaying(!is_playing))}
            />
            { seek(Icon::Forward, t.text("next-move"), (shown + 1).min(moves)) }
            { seek(Icon::Last, t.text("next-key-moment"), next_key) }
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

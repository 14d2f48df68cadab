//! A finished race: the player's game and the ghost's, replayed on one clock.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use minesweeper_core::State;
use minesweeper_engine::Game;
use minesweeper_model::{Ghost, Rival};
use yew::prelude::*;

use crate::{
    components::small_board,
    i18n::{dotted, use_translator},
    platform::page,
    ui::{Icon, IconButton, input_of},
};

const FRAME_MS: u32 = 50;
/// A longer race is sped up to last this long.
const LONGEST_PLAYBACK_MS: u32 = 20_000;

#[derive(Properties, PartialEq)]
pub struct RaceReplayProps {
    pub game: Rc<Game>,
    pub ghost: Rc<Ghost>,
}

impl RaceReplayProps {
    /// Returns `None` while the race goes on, as the ghost's board would give away safe cells.
    pub fn of(state: &State) -> Option<Self> {
        let attempt = state.sheet_game().filter(|attempt| attempt.status().is_over())?;
        Some(Self { game: attempt.game.clone(), ghost: attempt.ghost.clone()? })
    }
}

#[component]
pub fn RaceReplay(RaceReplayProps { game, ghost }: &RaceReplayProps) -> Html {
    let t = use_translator();
    let rival_game = use_memo((game.clone(), ghost.clone()), |(game, ghost)| {
        ghost.game(game.layout().expect("a game that has ended was dealt"))
    });
    let end_ms = game.time_ms().max(ghost.time_ms());
    let now_ms = use_state(|| 0);
    let wants_to_play = use_state(|| !page::prefers_reduced_motion());
    let is_playing = *wants_to_play && *now_ms < end_ms;
    use_effect_with((is_playing, *now_ms), {
        let (now_ms, step_ms) =
            (now_ms.clone(), FRAME_MS.max(end_ms / (LONGEST_PLAYBACK_MS / FRAME_MS)));
        move |&(is_playing, at_ms)| {
            let advance = move || now_ms.set(end_ms.min(at_ms.saturating_add(step_ms)));
            let frame = is_playing.then(|| Timeout::new(FRAME_MS, advance));
            || drop(frame)
        }
    });
    let onclick = {
        let (now_ms, wants_to_play) = (now_ms.clone(), wants_to_play.clone());
        move |_| {
            wants_to_play.set(!is_playing);
            if *now_ms == end_ms {
                now_ms.set(0);
            }
        }
    };
    let oninput = {
        let now_ms = now_ms.clone();
        move |event: InputEvent| {
            wants_to_play.set(false);
            now_ms.set(input_of(&event).value_as_number() as u32);
        }
    };
    let is_wide = game.size().width() > game.size().height();
    html! {
        <>
            <div class={classes!("racers", is_wide.then_some("stacked"))}>
                <Racer rival={None} {game} end_ms={game.time_ms()} now_ms={*now_ms} />
                <Racer
                    rival={ghost.rival()}
                    game={rival_game}
                    end_ms={ghost.time_ms()}
                    now_ms={*now_ms}
                />
            </div>
            <div class="race-clock">
                <IconButton
                    icon={if is_playing { Icon::Pause } else { Icon::Play }}
                    label={t.text(if is_playing { "pause-replay" } else { "play-replay" })}
                    {onclick}
                />
                <input
                    type="range"
                    step="any"
                    max={end_ms.to_string()}
                    value={now_ms.to_string()}
                    aria-label={t.text("time")}
                    aria-valuetext={t.tenths(*now_ms)}
                    {oninput}
                />
                <b>{ t.tenths(*now_ms) }</b>
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RacerProps {
    /// The player's own game has none.
    rival: Option<Rival>,
    game: Rc<Game>,
    /// A ghost has no wrong flags, so its game can be over a little before this.
    end_ms: u32,
    now_ms: u32,
}

#[component]
fn Racer(&RacerProps { rival, ref game, end_ms, now_ms }: &RacerProps) -> Html {
    let t = use_translator();
    let moves = game.moves().partition_point(|timed| timed.time_ms <= now_ms);
    let (cleared, picture) = &*use_memo((game.clone(), moves, t.clone()), |(game, moves, t)| {
        let position = game.rewound(*moves);
        (t.share_cleared(&position), small_board(&position))
    });
    let time = (now_ms >= end_ms).then(|| t.seconds(end_ms));
    html! {
        <figure>
            <figcaption>
                <b>{ t.racer(rival) }</b>{ " " }
                { dotted([Some(cleared.clone()), time]) }
            </figcaption>
            { picture.clone() }
        </figure>
    }
}

//! The player's progress beside a ghost's. It shows how much the ghost has cleared, and never where.

use std::rc::Rc;

use gloo_timers::callback::Interval;
use minesweeper_core::{Clock, State};
use minesweeper_engine::Game;
use minesweeper_model::{Ghost, Pace, Rival, percent_cleared};
use yew::prelude::*;

use crate::{i18n::use_translator, platform::clock::monotonic_ms};

const TICK_MS: u32 = 200;
/// A smaller lead than this would be shown as 0.0 s.
const TIED_MS: i64 = 50;

#[derive(Properties, PartialEq)]
pub struct RaceCardProps {
    ghost: Rc<Ghost>,
    game: Rc<Game>,
    clock: Clock,
}

impl RaceCardProps {
    pub fn of(state: &State) -> Option<Self> {
        let current = state.games.current();
        Some(Self {
            ghost: current.ghost.clone()?,
            game: current.game.clone(),
            clock: state.games.clock(),
        })
    }
}

#[component]
pub fn RaceCard(RaceCardProps { ghost, game, clock }: &RaceCardProps) -> Html {
    let (t, redraw) = (use_translator(), use_force_update());
    use_effect_with(clock.is_running(), |&is_running| {
        let ticks = is_running.then(|| Interval::new(TICK_MS, move || redraw.force_update()));
        || drop(ticks)
    });
    // A daily board has no mines until its first click.
    let pace = use_memo((ghost.clone(), game.layout().is_some()), |(ghost, _)| {
        game.layout().map(|layout| Pace::of(ghost, layout))
    });

    let now_ms = clock.elapsed_ms(monotonic_ms());
    let pace = pace.as_ref().as_ref().filter(|_| game.open_count() > 0);
    let ghost_percent = pace.map_or(0, |pace| pace.percent_cleared_at(now_ms));
    let lead_ms = pace.map(|pace| pace.lead_ms(game.open_count(), now_ms));
    let gap = |ms: i64| t.tenths(ms.unsigned_abs() as u32).into();
    let (lead, text) = match lead_ms {
        None => ("tied", t.format("to-beat", [("time", t.seconds(ghost.time_ms()).into())])),
        Some(ms @ TIED_MS..) => ("ahead", t.format("ahead-by", [("time", gap(ms))])),
        Some(ms) if ms <= -TIED_MS => ("behind", t.format("behind-by", [("time", gap(ms))])),
        Some(_) => ("tied", t.text("neck-and-neck")),
    };
    html! {
        <section class="card race" aria-label={t.text("race")}>
            <p class="lead" data-lead={lead}>{ text }</p>
            <Lane rival={None} percent={percent_cleared(game)} />
            <Lane rival={ghost.rival()} percent={ghost_percent} />
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct LaneProps {
    /// The player's own lane has none.
    rival: Option<Rival>,
    percent: u8,
}

#[component]
fn Lane(&LaneProps { rival, percent }: &LaneProps) -> Html {
    let name = use_translator().racer(rival);
    html! {
        <div
            class={classes!("lane", rival.map(|_| "ghost"))}
            role="progressbar"
            aria-label={name.clone()}
            aria-valuenow={percent.to_string()}
        >
            <span>{ name }</span>
            <span class="track"><i style={format!("width:{percent}%")} /></span>
        </div>
    }
}

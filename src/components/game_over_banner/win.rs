use std::{cmp::Ordering, rc::Rc};

use minesweeper_core::{NextStep, ReviewAction, ScreenAction, Sheet, State, Strip, usual_ms};
use minesweeper_engine::Game;
use minesweeper_model::RaceResult;
use yew::prelude::*;

use super::{
    badge::Badge,
    broken_records::{BrokenRecords, BrokenRecordsProps},
    next_step::next_step_button,
};
use crate::{
    components::verdict_strip,
    i18n::{Translator, use_translator},
    platform::page,
    store::{Dispatcher, use_dispatcher},
    ui::Icon,
};

#[derive(Clone, Properties, PartialEq)]
pub struct WinCardProps {
    game: Rc<Game>,
    shows_speed_figures: bool,
    usual_ms: Option<u32>,
    pub badge: Option<Badge>,
    /// The solver gives this a moment after the game has ended.
    strip: Option<Strip>,
    broken_records: Option<BrokenRecordsProps>,
    pub race: Option<RaceResult>,
    /// The sheet that replays the race, if it had a ghost.
    replay_both: Option<Sheet>,
    figures: Sheet,
    next_step: Option<NextStep>,
}

impl WinCardProps {
    pub fn of(state: &State) -> Self {
        let (current, shows_speed_figures) = (state.games.current(), state.shows_speed_figures());
        let race = current.race_result();
        Self {
            game: current.game.clone(),
            shows_speed_figures,
            usual_ms: usual_ms(state),
            badge: Badge::of(state)
                .filter(|badge| shows_speed_figures || !matches!(badge, Badge::OffBest { .. })),
            strip: state.results.strip(current.id).cloned(),
            broken_records: BrokenRecordsProps::of(state).filter(|_| shows_speed_figures),
            race,
            replay_both: current
                .ghost
                .is_some()
                .then(|| Sheet::Race(current.id, current.category())),
            figures: Sheet::Game(current.id, current.category()),
            // A race leads on to its replay and its answer.
            next_step: NextStep::after_win(state, page::is_upright_phone())
                .filter(|_| race.is_none()),
        }
    }
}

#[component]
pub fn WinCard(props: &WinCardProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let stats = use_memo(props.game.clone(), |game| game.stats().unwrap_or_default());
    // A race can be won by less than a second.
    let is_exact = props.shows_speed_figures || props.race.is_some();
    html! {
        <>
            <h2>{ Badge::title_of_win(props.badge, &t) }</h2>
            if let Some(badge) = props.badge {
                <p class={classes!("badge", badge.is_gold().then_some("gold"))}>
                    { badge.text(&t) }
                </p>
            }
            <button
                type="button"
                class="figures"
                title={t.text("game-figures")}
                aria-haspopup="dialog"
                onclick={dispatcher.on(ScreenAction::OpenSheet(props.figures))}
            >
                <b>{ if is_exact { t.seconds(stats.time_ms) } else { t.whole_seconds(stats.time_ms) } }</b>{ " " }
                if props.shows_speed_figures {
                    <span class="speed">
                        <span>{ format!("{} {} ", t.text("speed"), t.ratio_if_known(stats.bbbv_per_second())) }</span>
                        <span>{ format!("{} {}", t.text("efficiency"), t.percent_if_known(stats.efficiency())) }</span>
                    </span>
                } else if let Some(usual_ms) = props.usual_ms {
                    <span>{ beside_usual(stats.time_ms, usual_ms, &t) }</span>
                }
                { Icon::Next.html() }
            </button>
            if let Some(broken_records) = props.broken_records.clone() {
                <BrokenRecords ..broken_records />
            }
            if let Some(race) = props.race {
                { rival_row(race, props.replay_both, &t, &dispatcher) }
            }
            <button
                type="button"
                class="verdicts"
                onclick={dispatcher.on(ReviewAction::OpenCurrent)}
            >
                if let Some(strip) = &props.strip {
                    { verdict_strip(strip, &t) }
                } else {
                    <span class="strip" />
                }
                <span class="onward">{ " " }{ t.text("review") }{ Icon::Next.html() }</span>
            </button>
            if let Some(step) = &props.next_step {
                { next_step_button(step, &t, &dispatcher) }
            }
            <button
                type="button"
                class="other-level"
                aria-haspopup="dialog"
                onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::NewGame))}
            >
                { t.text("level-short") }{ Icon::More.html() }
            </button>
        </>
    }
}

fn beside_usual(time_ms: u32, usual_ms: u32, t: &Translator) -> String {
    let (own, usual) = (time_ms / 1000, usual_ms / 1000);
    let gap = t.whole_seconds(own.abs_diff(usual) * 1000);
    match own.cmp(&usual) {
        Ordering::Less => t.format("quicker-than-usual", [("time", gap.into())]),
        Ordering::Equal => t.text("usual-time"),
        Ordering::Greater => t.format("slower-than-usual", [("time", gap.into())]),
    }
}

fn rival_row(
    race: RaceResult,
    replay_both: Option<Sheet>,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Html {
    let time = html! {
        <span>{ t.racer(Some(race.rival)) }{ " " }<b>{ t.seconds(race.rival_ms) }</b></span>
    };
    html! {
        if let Some(sheet) = replay_both {
            <button
                type="button"
                class="rival"
                aria-haspopup="dialog"
                onclick={dispatcher.on(ScreenAction::OpenSheet(sheet))}
            >
                { time }
                <span class="onward">{ " " }{ t.text("replay-both") }{ Icon::Next.html() }</span>
            </button>
        } else {
            <p class="rival">{ time }</p>
        }
    }
}

use std::rc::Rc;

use minesweeper_core::{ReviewAction, ScreenAction, Sheet, Strip};
use minesweeper_engine::Game;
use minesweeper_model::RaceResult;
use yew::prelude::*;

use super::{
    badge::Badge,
    broken_records::{BrokenRecords, BrokenRecordsProps},
};
use crate::{components::VerdictStrip, i18n::use_translator, store::use_dispatcher, ui::Icon};

#[derive(Properties, PartialEq)]
pub struct WinCardProps {
    pub game: Rc<Game>,
    pub badge: Option<Badge>,
    pub strip: Option<Strip>,
    pub broken_records: Option<BrokenRecordsProps>,
    pub race: Option<RaceResult>,
    pub replay_both: Option<Sheet>,
    pub figures: Sheet,
}

#[component]
pub fn WinCard(props: &WinCardProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let stats = use_memo(props.game.clone(), |game| game.stats().unwrap_or_default());
    let speed = t.ratio_if_known(stats.bbbv_per_second());
    let efficiency = t.percent_if_known(stats.efficiency());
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
                <b>{ t.seconds(stats.time_ms) }</b>{ " " }
                <span>
                    <span>{ format!("{} {speed} ", t.text("speed")) }</span>
                    <span>{ format!("{} {efficiency}", t.text("efficiency")) }</span>
                </span>
                { Icon::Next.html() }
            </button>
            if let Some(broken_records) = props.broken_records.clone() {
                <BrokenRecords ..broken_records />
            }
            if let Some(race) = props.race {
                <RivalRow {race} replay_both={props.replay_both} />
            }
            <button
                type="button"
                class="verdicts"
                onclick={dispatcher.on(ReviewAction::OpenCurrent)}
            >
                if let Some(strip) = props.strip.clone() {
                    <VerdictStrip {strip} />
                } else {
                    <span class="strip" />
                }
                <span class="onward">{ " " }{ t.text("review") }{ Icon::Next.html() }</span>
            </button>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RivalRowProps {
    race: RaceResult,
    replay_both: Option<Sheet>,
}

#[component]
fn RivalRow(&RivalRowProps { race, replay_both }: &RivalRowProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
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

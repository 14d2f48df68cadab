use std::rc::Rc;

use minesweeper_core::{ReviewAction, ScreenAction, Sheet, Strip};
use minesweeper_engine::Game;
use yew::prelude::*;

use super::badge::Badge;
use crate::{components::VerdictStrip, i18n::use_translator, store::use_dispatcher, ui::Icon};

#[derive(Properties, PartialEq)]
pub struct WinCardProps {
    pub game: Rc<Game>,
    pub badge: Option<Badge>,
    pub strip: Option<Strip>,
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
            <h2>{ t.text("won") }</h2>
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

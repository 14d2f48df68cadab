//! One level's figures, best times, charts and games.

use std::rc::Rc;

use minesweeper_core::State;
use minesweeper_model::{BestTime, Category, Fault, GameId, Summary, statistics::Statistics};
use yew::prelude::*;

use super::{
    best_times::BestTimesTable,
    charts::{spread_chart, trend_chart},
    game_list::GameList,
    played,
};
use crate::{
    i18n::{NO_FIGURE, Translator, use_translator},
    ui::Pair,
};

#[derive(Properties, PartialEq)]
pub struct LevelStatisticsProps {
    /// `None` stands for the games that set no records.
    category: Option<Category>,
    /// The games of every category, oldest first.
    all: Rc<Vec<Summary>>,
    /// Why some games are missing, if they are.
    skipped: Option<Fault>,
    best_times: Vec<BestTime>,
    current: GameId,
}

impl LevelStatisticsProps {
    pub fn of(state: &State, category: Option<Category>) -> Option<Self> {
        let (all, skipped) = played(state)?;
        let best_times = category.map(|category| state.records.best_times().of(category).to_vec());
        let current = state.games.current().id;
        Some(Self { category, all, skipped, best_times: best_times.unwrap_or_default(), current })
    }
}

#[component]
pub fn LevelStatistics(props: &LevelStatisticsProps) -> Html {
    let t = use_translator();
    let games = props.all.iter().filter(|game| game.category() == props.category);
    let games: Rc<Vec<_>> = Rc::new(games.copied().collect());
    let figures = (props.category.is_some() && !games.is_empty()).then(|| Statistics::of(&games));
    html! {
        <>
            if let Some(fault) = props.skipped {
                <p class="note error">{ t.fault(fault) }</p>
            }
            if props.category.is_none() {
                <p class="note">{ t.text("unranked-note") }</p>
            }
            if let Some(figures) = &figures {
                { tiles(figures, &t) }
            }
            if !props.best_times.is_empty() {
                <h3>{ t.text("best-times") }</h3>
                <BestTimesTable times={props.best_times.clone()} current={props.current} />
            } else if games.is_empty() {
                <p class="empty">{ t.text("no-games") }</p>
            }
            if let Some(figures) = &figures {
                { charts(figures, &t) }
            }
            if !games.is_empty() {
                <h3>{ t.text("game-list") }</h3>
                <GameList {games} names_levels={props.category.is_none()} />
            }
        </>
    }
}

fn tiles(figures: &Statistics, t: &Translator) -> Html {
    let time = |time_ms: Option<u32>| time_ms.map_or(NO_FIGURE.into(), |ms| t.seconds(ms));
    let win_rate = t.percent(figures.wins as f64 / figures.games as f64, 1);
    html! {
        <dl class="tiles">
            <Pair name={t.text("games")} value={t.count(figures.games)} />
            <Pair name={t.text("win-rate")} value={win_rate} />
            <Pair name={t.text("streak")} value={t.count(figures.streak)} />
            <Pair name={t.text("best-streak")} value={t.count(figures.best_streak)} />
            <Pair name={t.text("best-time")} value={time(figures.best_ms)} />
            <Pair name={t.text("median-time")} value={time(figures.median_ms)} />
        </dl>
    }
}

fn charts(figures: &Statistics, t: &Translator) -> Html {
    let speed = |thousandths: u32| t.decimal(f64::from(thousandths) / 1000.0, 2);
    html! {
        if figures.times.points.len() < 2 {
            <p class="note charts-later">{ t.text("charts-later") }</p>
        } else {
            <h3>{ t.text("time-trend") }</h3>
            { trend_chart(&figures.times, &|ms| t.tenths(ms), t) }
            <h3>{ t.text("speed-trend") }</h3>
            { trend_chart(&figures.speeds, &speed, t) }
            <h3>{ t.text("spread") }</h3>
            { spread_chart(&figures.spread, t) }
        }
    }
}

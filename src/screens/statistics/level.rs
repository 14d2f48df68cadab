//! One level's figures, best times, charts and games.

use std::rc::Rc;

use minesweeper_core::{State, games_of};
use minesweeper_model::{
    BestTime, Category, Fault, GameId, LuckyLimit, Summary, Training, game_list::Arrangement,
    personal_bests::current_streak, statistics::Statistics,
};
use yew::prelude::*;

use super::{
    best_times::best_times_table,
    charts::{spread_chart, trend_chart},
    game_list::game_list,
    insights::insights,
    played,
    records::records,
};
use crate::{
    i18n::{NO_FIGURE, Translator, use_translator},
    store::use_dispatcher,
    ui::pair,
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
    training: Rc<Training>,
    arrangement: Arrangement,
    extensions: usize,
}

impl LevelStatisticsProps {
    pub fn of(state: &State, category: Option<Category>) -> Option<Self> {
        let (all, skipped) = played(state)?;
        let best_times = category.map(|category| state.records.best_times().of(category).to_vec());
        let current = state.games.current().id;
        Some(Self {
            category,
            all,
            skipped,
            best_times: best_times.unwrap_or_default(),
            current,
            training: state.records.training().clone(),
            arrangement: state.screen.game_list,
            extensions: state.screen.list_extensions,
        })
    }
}

#[component]
pub fn LevelStatistics(props: &LevelStatisticsProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let games = games_of(&props.all, props.category);
    let lucky_limit = *use_memo(props.category, |category| category.map(LuckyLimit::of));
    let digests = props.category.map_or(&[][..], |category| props.training.digests(category));
    let was_lucky =
        |game: &&Summary| lucky_limit.is_some_and(|lucky_limit| lucky_limit.was_lucky(game));
    let lucky: Vec<_> = games.iter().filter(was_lucky).map(|game| game.id).collect();
    let figures = (props.category.is_some() && !games.is_empty()).then(|| Statistics::of(&games));
    html! {
        <>
            if let Some(fault) = props.skipped {
                <p class="note error">{ t.fault(fault) }</p>
            }
            if props.category.is_none() {
                <p class="note">{ t.text("unranked-note") }</p>
            }
            if let Some((figures, lucky_limit)) = figures.as_ref().zip(lucky_limit) {
                { tiles(figures, current_streak(&games), &t) }
                { insights(digests, &t, &dispatcher) }
                <h3>{ t.text("records") }</h3>
                { records(&games, lucky_limit, &t, &dispatcher) }
            }
            if !props.best_times.is_empty() {
                <h3>{ t.text("best-times") }</h3>
                { best_times_table(&props.best_times, &lucky, props.current, &t) }
            } else if games.is_empty() {
                <p class="empty">{ t.text("no-games") }</p>
            }
            if let Some(figures) = &figures {
                { charts(figures, &t) }
            }
            if !games.is_empty() {
                <h3>{ t.text("game-list") }</h3>
                { game_list(&games, props.arrangement, props.extensions, lucky_limit, &t, &dispatcher) }
            }
        </>
    }
}

fn tiles(figures: &Statistics, streak: usize, t: &Translator) -> Html {
    let median = figures.median_ms.map_or(NO_FIGURE.into(), |ms| t.seconds(ms));
    let win_rate = t.percent(figures.wins as f64 / figures.games as f64, 1);
    html! {
        <dl class="tiles">
            { pair(t.text("games"), t.count(figures.games)) }
            { pair(t.text("win-rate"), win_rate) }
            { pair(t.text("streak"), t.count(streak)) }
            { pair(t.text("median-time"), median) }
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

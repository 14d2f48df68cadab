//! One level's figures, best times, charts and games.

use std::rc::Rc;

use minesweeper_core::{State, games_of};
use minesweeper_model::{
    BestTime, Category, Fault, GameId, LuckyLimit, Summary, Training,
    game_list::Arrangement,
    personal_bests::{PersonalBests, current_streak},
    statistics::Statistics,
};
use yew::prelude::*;

use super::{
    best_times::BestTimesTable,
    charts::{spread_chart, trend_chart},
    game_list::GameList,
    insights::insights,
    played,
    records::Records,
};
use crate::{
    i18n::{NO_FIGURE, Translator, use_translator},
    store::use_dispatcher,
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
    let games = Rc::new(games_of(&props.all, props.category));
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
                <Records
                    bests={PersonalBests::of(&games)}
                    {lucky_limit}
                    is_reading={games.iter().any(Summary::lacks_clicks)}
                />
            }
            if !props.best_times.is_empty() {
                <h3>{ t.text("best-times") }</h3>
                <BestTimesTable times={props.best_times.clone()} {lucky} current={props.current} />
            } else if games.is_empty() {
                <p class="empty">{ t.text("no-games") }</p>
            }
            if let Some(figures) = &figures {
                { charts(figures, &t) }
            }
            if !games.is_empty() {
                <h3>{ t.text("game-list") }</h3>
                <GameList {games} arrangement={props.arrangement} extensions={props.extensions} {lucky_limit} />
            }
        </>
    }
}

fn tiles(figures: &Statistics, streak: usize, t: &Translator) -> Html {
    let median = figures.median_ms.map_or(NO_FIGURE.into(), |ms| t.seconds(ms));
    let win_rate = t.percent(figures.wins as f64 / figures.games as f64, 1);
    html! {
        <dl class="tiles">
            <Pair name={t.text("games")} value={t.count(figures.games)} />
            <Pair name={t.text("win-rate")} value={win_rate} />
            <Pair name={t.text("streak")} value={t.count(streak)} />
            <Pair name={t.text("median-time")} value={median} />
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

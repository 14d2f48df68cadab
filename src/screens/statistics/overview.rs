//! One level's figures, charts and games.

use std::rc::Rc;

use minesweeper_core::{LookupAnswer, ScreenAction, Sheet, State};
use minesweeper_model::{Category, Fault, Summary, statistics};
use yew::prelude::*;

use super::{
    category_picker::CategoryPicker,
    charts::{spread_chart, trend_chart},
    game_list::GameList,
};
use crate::{
    i18n::{NO_FIGURE, Translator, use_translator},
    platform::page,
    store::use_dispatcher,
    ui::Pair,
};

#[derive(Properties, PartialEq)]
pub struct StatisticsProps {
    /// `None` stands for the games that set no records.
    category: Option<Category>,
    /// The games of every category, oldest first.
    all: Rc<Vec<Summary>>,
    /// Why some games are missing, if they are.
    skipped: Option<Fault>,
}

impl StatisticsProps {
    pub fn of(state: &State, category: Option<Category>) -> Option<Self> {
        let LookupAnswer::Summaries { games, skipped } = state.history.answer()? else {
            return None;
        };
        Some(Self { category, all: games.clone(), skipped: *skipped })
    }
}

#[component]
pub fn Statistics(&StatisticsProps { category, ref all, skipped }: &StatisticsProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let games: Rc<[Summary]> =
        all.iter().filter(|game| game.category() == category).copied().collect();
    html! {
        <>
            <CategoryPicker
                chosen={category}
                played={all.iter().map(Summary::category).collect::<Vec<_>>()}
                onchange={dispatcher.callback(|category| ScreenAction::OpenSheet(Sheet::Statistics(category)))}
            />
            if let Some(fault) = skipped {
                <p class="note error">{ t.fault(fault) }</p>
            }
            if games.is_empty() {
                <p class="empty">{ t.text("no-games") }</p>
                if all.is_empty() && page::is_installed_on_ios() {
                    <p class="note">{ t.text("separate-storage") }</p>
                }
            } else {
                if category.is_some() {
                    { figures_and_charts(&statistics::Statistics::of(&games), &t) }
                } else {
                    <p class="note">{ t.text("unranked-note") }</p>
                }
                <h3>{ t.text("game-list") }</h3>
                <GameList {games} />
            }
        </>
    }
}

fn figures_and_charts(figures: &statistics::Statistics, t: &Translator) -> Html {
    let time = |time_ms: Option<u32>| time_ms.map_or(NO_FIGURE.into(), |ms| t.seconds(ms));
    let speed = |thousandths: u32| t.decimal(f64::from(thousandths) / 1000.0, 2);
    html! {
        <>
            <dl class="tiles">
                <Pair name={t.text("games")} value={t.count(figures.games)} />
                <Pair name={t.text("win-rate")} value={t.percent(figures.wins as f64 / figures.games as f64, 1)} />
                <Pair name={t.text("streak")} value={t.count(figures.streak)} />
                <Pair name={t.text("best-streak")} value={t.count(figures.best_streak)} />
                <Pair name={t.text("best-time")} value={time(figures.best_ms)} />
                <Pair name={t.text("median-time")} value={time(figures.median_ms)} />
            </dl>
            if figures.times.points.len() < 2 {
                <p class="note">{ t.text("charts-later") }</p>
            } else {
                <h3>{ t.text("time-trend") }</h3>
                { trend_chart(&figures.times, &|ms| t.tenths(ms), t) }
                <h3>{ t.text("speed-trend") }</h3>
                { trend_chart(&figures.speeds, &speed, t) }
                <h3>{ t.text("spread") }</h3>
                { spread_chart(&figures.spread, t) }
            }
        </>
    }
}

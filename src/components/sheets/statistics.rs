//! One level's figures, charts and games.

use yew::prelude::*;

use super::{Props, charts, level_picker::level_picker, loading::use_loaded};
use crate::{
    components::{
        icon::Icon,
        widgets::{button, paragraph},
    },
    i18n::{Language, Msg, NO_FIGURE, count, decimal},
    platform::{history, page},
    state::{Action, Sheet, Statistics, Summary},
};

const GAMES_AT_FIRST: usize = 10;
const MORE_GAMES: usize = 50;

#[component]
pub fn LevelStatistics(props: &Props) -> Html {
    let Props { sheet, state, dispatch } = props;
    let language = state.language();
    let listed = use_state(|| GAMES_AT_FIRST);
    let loaded = use_loaded(history::summaries(), language);
    let loaded = match loaded {
        Ok(loaded) => loaded,
        Err(instead) => return instead,
    };
    let (all, skipped) = &*loaded;
    let chosen = if let Sheet::Statistics(category) = *sheet { category } else { None };
    let games: Vec<_> = all.iter().filter(|game| game.category() == chosen).copied().collect();

    let choose =
        dispatch.callback().reform(|category| Action::OpenSheet(Sheet::Statistics(category)));
    let show_more = {
        let listed = listed.clone();
        Callback::from(move |_| listed.set(*listed + MORE_GAMES))
    };
    html! {
        <>
            { level_picker(chosen, all.iter().map(Summary::category).collect(), choose, language) }
            if let Some(fault) = *skipped { { paragraph("note error", language.fault(fault)) } }
            if games.is_empty() {
                { paragraph("empty", language.text(Msg::NoGames)) }
                // Only iOS has this property, and there it tells whether the app is installed.
                if all.is_empty() && page::supports(&page::window().navigator(), "standalone") {
                    { paragraph("note", language.text(Msg::SeparateStorage)) }
                }
            } else {
                if chosen.is_some() {
                    { overview(&Statistics::of(&games), language) }
                } else {
                    { paragraph("note", language.text(Msg::UnrankedWhy)) }
                }
                <h3>
                    { language.text(Msg::GameList) }
                </h3>
                <div class="games">
                    { for games.iter().rev().take(*listed).map(|game| game_row(game, props)) }
                    if games.len() > *listed {
                        { button("button", language.text(Msg::ShowMore), show_more) }
                    }
                </div>
            }
        </>
    }
}

fn overview(statistics: &Statistics, language: Language) -> Html {
    let seconds = |ms: u32| language.fill(Msg::Seconds, &[&decimal(f64::from(ms) / 1000.0, 1)]);
    let speed = |thousandths: u32| decimal(f64::from(thousandths) / 1000.0, 2);
    let time = |ms: Option<u32>| ms.map_or(NO_FIGURE.into(), |ms| language.seconds(ms));
    let figures = [
        (Msg::Games, count(statistics.games)),
        (Msg::WinRate, decimal(100.0 * statistics.wins as f64 / statistics.games as f64, 1) + "%"),
        (Msg::Streak, count(statistics.streak)),
        (Msg::BestStreak, count(statistics.best_streak)),
        (Msg::BestTime, time(statistics.best_ms)),
        (Msg::MedianTime, time(statistics.median_ms)),
    ];
    let tile =
        |(label, value)| html! { <div><dt>{ language.text(label) }</dt><dd>{ value }</dd></div> };
    html! {
        <>
            <dl class="tiles">{ for figures.map(tile) }</dl>
            if statistics.times.points.len() < 2 {
                { paragraph("note", language.text(Msg::ChartsLater)) }
            } else {
                { charts::trend(Msg::TimeTrend, &statistics.times, &seconds, language) }
                { charts::trend(Msg::SpeedTrend, &statistics.speeds, &speed, language) }
                { charts::spread(&statistics.spread, language) }
            }
        </>
    }
}

fn game_row(game: &Summary, Props { state, dispatch, .. }: &Props) -> Html {
    let language = state.language();
    let date = page::date(game.date, language);
    let about = match language.standing(game.standing) {
        Some(standing) => format!("{date} · {standing} · {}", language.size(game.size)),
        None => date,
    };
    html! {
        <button
            type="button"
            onclick={dispatch.on_click(Action::OpenSheet(Sheet::Game(game.id, game.category())))}
        >
            <span>
                <b class={game.outcome.is_win().then_some("win")}>
                    { language.outcome(game.outcome) }
                </b>
                { " " }
                <small>{ about }</small>
            </span>
            { " " }
            { language.seconds(game.time_ms) }
            { Icon::Next.html() }
        </button>
    }
}

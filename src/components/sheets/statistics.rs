//! One level's figures, charts and games.

use yew::Html;

use super::{charts, level_picker::level_picker};
use crate::{
    components::{
        Props,
        icon::Icon,
        tag::{group, list, tag},
        widgets::{button, heading, pair, paragraph, pressable},
    },
    i18n::{Language, Msg, NO_FIGURE, count, decimal, dotted},
    platform::page,
    state::{Action, Category, Found, Sheet, Statistics, Summary},
};

const GAMES_AT_FIRST: usize = 10;
const MORE_GAMES: usize = 50;

/// `None` until the history has answered.
pub fn statistics(chosen: Option<Category>, props: &Props) -> Option<Html> {
    let Some(Ok(Found::Summaries(all, skipped))) = &props.state.found else { return None };
    let language = props.state.language();
    let games: Vec<_> = all.iter().filter(|game| game.category() == chosen).copied().collect();

    let mut parts = Vec::new();
    if let Some(fault) = *skipped {
        parts.push(paragraph("note error", language.fault(fault)));
    }
    if games.is_empty() {
        parts.push(paragraph("empty", props.text(Msg::NoGames)));
        // Only iOS has this property, and there it tells whether the app is installed.
        if all.is_empty() && page::supports(&page::window().navigator(), "standalone") {
            parts.push(paragraph("note", props.text(Msg::SeparateStorage)));
        }
    } else {
        parts.push(match chosen {
            Some(_) => overview(&Statistics::of(&games), language),
            None => paragraph("note", props.text(Msg::UnrankedWhy)),
        });
        parts.push(heading(props.text(Msg::GameList)));
        parts.push(game_list(&games, props));
    }
    let mut played = all.iter().map(Summary::category);
    Some(group([level_picker(chosen, &mut played, Sheet::Statistics, props), group(parts)]))
}

fn overview(statistics: &Statistics, language: Language) -> Html {
    let time = |ms: Option<u32>| ms.map_or(NO_FIGURE.into(), |ms| language.seconds(ms));
    let tile = |label, value: String| pair(language.text(label).into(), value.into());
    let win_rate = 100.0 * statistics.wins as f64 / statistics.games as f64;
    let tiles = tag("dl tiles")
        .child(tile(Msg::Games, count(statistics.games)))
        .child(tile(Msg::WinRate, decimal(win_rate, 1) + "%"))
        .child(tile(Msg::Streak, count(statistics.streak)))
        .child(tile(Msg::BestStreak, count(statistics.best_streak)))
        .child(tile(Msg::BestTime, time(statistics.best_ms)))
        .child(tile(Msg::MedianTime, time(statistics.median_ms)));
    if statistics.times.points.len() < 2 {
        return group([tiles.end(), paragraph("note", language.text(Msg::ChartsLater))]);
    }
    let speed = |thousandths: u32| decimal(f64::from(thousandths) / 1000.0, 2);
    group([
        tiles.end(),
        charts::trend(Msg::TimeTrend, &statistics.times, &|ms| language.tenths(ms), language),
        charts::trend(Msg::SpeedTrend, &statistics.speeds, &speed, language),
        charts::spread(&statistics.spread, language),
    ])
}

fn game_list(games: &[Summary], props: &Props) -> Html {
    let listed = GAMES_AT_FIRST + props.state.more_games * MORE_GAMES;
    let more = || button("button", props.text(Msg::ShowMore), props.on(Action::ShowMoreGames));
    let mut rows = games.iter().rev().take(listed).map(|game| game_row(game, props));
    tag("div games").child(list(&mut rows)).maybe((games.len() > listed).then(more)).end()
}

fn game_row(game: &Summary, props: &Props) -> Html {
    let language = props.state.language();
    let (standing, size) = (language.standing(game.standing), language.size(game.size));
    let about =
        dotted(&[Some(&page::date(game.date, language)), standing, standing.and(Some(&size))]);
    let outcome =
        tag(if game.outcome.is_win() { "b win" } else { "b" }).text(language.outcome(game.outcome));
    pressable("", props.opens(Sheet::Game(game.id, game.category())))
        .with(tag("span").with(outcome).text(" ").with(tag("small").text(&about)))
        .text(" ")
        .text(&language.seconds(game.time_ms))
        .child(Icon::Next.html())
        .end()
}

//! The daily boards. Each weekday has a level of its own, so each has its own figures.

use minesweeper_core::State;
use minesweeper_model::{DailyEnd, Day, Standing, statistics::median};
use yew::prelude::*;

use super::{game_list::game_list, played};
use crate::{
    i18n::{NO_FIGURE, Translator},
    store::Dispatcher,
};

pub fn daily_statistics(state: &State, t: &Translator, dispatcher: &Dispatcher) -> Option<Html> {
    let ((all, _), results) = (played(state)?, state.records.dailies().all());
    let row = |day: Day| {
        let ended = || {
            results.iter().filter(|result| {
                result.day.weekday() == day.weekday() && result.end != DailyEnd::Unfinished
            })
        };
        let wins = ended().filter(|result| result.end == DailyEnd::Won).count();
        let times = Vec::from_iter(ended().filter_map(|result| result.own_time_ms()));
        let time = |ms: Option<u32>| ms.map_or(NO_FIGURE.into(), |ms| t.seconds(ms));
        html! {
            <tr>
                <td>
                    { t.weekday(day) }{ " " }
                    <small>{ t.format("won-of", [("wins", wins.into()), ("games", ended().count().into())]) }</small>
                </td>
                <td><b>{ time(times.iter().min().copied()) }</b></td>
                <td>{ time(median(times.clone())) }</td>
            </tr>
        }
    };
    let monday = Day::FIRST.start_of_week(0);
    let games = Vec::from_iter(all.iter().copied().filter(|game| game.standing == Standing::Daily));
    Some(html! {
        <>
            <table class="table weekdays">
                <thead>
                    <tr>
                        <th>{ t.text("first-tries") }</th>
                        <th>{ t.text("best-time") }</th>
                        <th>{ t.text("median-time") }</th>
                    </tr>
                </thead>
                <tbody>{ for (0..7).map(|days| row(monday.plus(days))) }</tbody>
            </table>
            if !games.is_empty() {
                <h3>{ t.text("game-list") }</h3>
                { game_list(&games, state.screen.game_list, state.screen.list_extensions, None, t, dispatcher) }
            }
        </>
    })
}

//! The daily boards. Each weekday has a level of its own, so each has its own figures.

use std::rc::Rc;

use minesweeper_core::State;
use minesweeper_model::{
    Dailies, DailyEnd, Day, Standing, Summary, game_list::Arrangement, statistics::median,
};
use yew::prelude::*;

use super::{game_list::GameList, played};
use crate::i18n::{NO_FIGURE, use_translator};

#[derive(Properties, PartialEq)]
pub struct DailyStatisticsProps {
    dailies: Rc<Dailies>,
    all: Rc<Vec<Summary>>,
    arrangement: Arrangement,
    extensions: usize,
}

impl DailyStatisticsProps {
    pub fn of(state: &State) -> Option<Self> {
        Some(Self {
            dailies: state.records.dailies().clone(),
            all: played(state)?.0,
            arrangement: state.screen.game_list,
            extensions: state.screen.list_extensions,
        })
    }
}

#[component]
pub fn DailyStatistics(props: &DailyStatisticsProps) -> Html {
    let (t, results) = (use_translator(), props.dailies.all());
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
    let games =
        Vec::from_iter(props.all.iter().copied().filter(|game| game.standing == Standing::Daily));
    html! {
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
                <GameList games={Rc::new(games)} arrangement={props.arrangement} extensions={props.extensions} lucky_limit={None} />
            }
        </>
    }
}

//! One level's ten best times.

use minesweeper_model::{BestTime, GameId};
use yew::prelude::*;

use crate::i18n::use_translator;

#[derive(Properties, PartialEq)]
pub struct BestTimesTableProps {
    pub times: Vec<BestTime>,
    /// The games whose boards had an unusually low 3BV.
    pub lucky: Vec<GameId>,
    /// The game on the board, whose row is marked.
    pub current: GameId,
}

#[component]
pub fn BestTimesTable(BestTimesTableProps { times, lucky, current }: &BestTimesTableProps) -> Html {
    let t = use_translator();
    html! {
        <table class="table">
            <thead>
                <tr>
                    <th>{ t.text("rank") }</th>
                    <th>{ t.text("time") }</th>
                    <th>{ t.text("date") }</th>
                </tr>
            </thead>
            <tbody>
                for (time, place) in times.iter().zip(1..) {
                    <tr aria-current={(time.id == *current).to_string()}>
                        <td>{ t.count(place) }</td>
                        <td>
                            if lucky.contains(&time.id) {
                                <small class="lucky">{ t.text("lucky") }</small>{ " " }
                            }
                            <b>{ t.seconds(time.time_ms) }</b>
                        </td>
                        <td>{ t.date(time.date) }</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}

//! One level's best times: all ten in a table, or the first few beside a desktop's board.

use std::rc::Rc;

use minesweeper_core::{ScreenAction, Sheet, State};
use minesweeper_model::{BestTime, BestTimes, Category, GameId};
use yew::prelude::*;

use crate::{i18n::use_translator, store::use_dispatcher, ui::Icon};

const TIMES_ON_CARD: usize = 3;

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

#[derive(Properties, PartialEq)]
pub struct BestTimesCardProps {
    category: Category,
    all: Rc<BestTimes>,
}

impl BestTimesCardProps {
    /// Returns `None` if the level in play has no times, or if the coach needs the room.
    pub fn of(state: &State) -> Option<Self> {
        let (category, all) = (state.games.current().category()?, state.records.best_times());
        let is_shown = !state.coach.is_open() && !all.of(category).is_empty();
        is_shown.then(|| Self { category, all: all.clone() })
    }
}

#[component]
pub fn BestTimesCard(&BestTimesCardProps { category, ref all }: &BestTimesCardProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let onclick = dispatcher.on(ScreenAction::OpenSheet(Sheet::Level(Some(category))));
    html! {
        <button type="button" class="card bests" aria-haspopup="dialog" {onclick}>
            <span class="eyebrow">{ t.text("best-times") }{ Icon::Next.html() }</span>
            for time in all.of(category).iter().take(TIMES_ON_CARD) {
                <span>
                    { " " }<b>{ t.seconds(time.time_ms) }</b>
                    { " " }<small>{ t.date(time.date) }</small>
                </span>
            }
        </button>
    }
}

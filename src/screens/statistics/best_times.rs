//! The ten best times, one level at a time.

use std::rc::Rc;

use minesweeper_core::{ScreenAction, Sheet, State};
use minesweeper_model::{Category, GameId};
use yew::prelude::*;

use super::category_picker::CategoryPicker;
use crate::{i18n::use_translator, store::use_dispatcher, ui::ReformSome};

#[derive(Properties, PartialEq)]
pub struct BestTimesProps {
    category: Category,
    all: Rc<minesweeper_model::BestTimes>,
    /// The game on the board, whose row is marked.
    current: GameId,
}

impl BestTimesProps {
    pub fn of(state: &State, category: Category) -> Self {
        Self {
            category,
            all: state.records.best_times().clone(),
            current: state.games.current().id,
        }
    }
}

#[component]
pub fn BestTimes(&BestTimesProps { category, ref all, current }: &BestTimesProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let open = dispatcher.callback(|category| ScreenAction::OpenSheet(Sheet::BestTimes(category)));
    html! {
        <>
            <CategoryPicker
                chosen={category}
                played={all.all().iter().map(|time| Some(time.category)).collect::<Vec<_>>()}
                onchange={open.reform_some(|category| category)}
            />
            if all.of(category).is_empty() {
                <p class="empty">{ t.text("no-best-times") }</p>
            } else {
                <table class="table">
                    <thead>
                        <tr><th>{ t.text("rank") }</th><th>{ t.text("time") }</th><th>{ t.text("date") }</th></tr>
                    </thead>
                    <tbody>
                        for (time, place) in all.of(category).iter().zip(1..) {
                            <tr aria-current={(time.id == current).to_string()}>
                                <td>{ t.count(place) }</td>
                                <td><b>{ t.seconds(time.time_ms) }</b></td>
                                <td>{ t.date(time.date) }</td>
                            </tr>
                        }
                    </tbody>
                </table>
            }
        </>
    }
}

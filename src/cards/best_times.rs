//! The first few best times of the level in play, beside a desktop's board.

use std::rc::Rc;

use minesweeper_core::{ScreenAction, Sheet, State};
use minesweeper_model::{BestTimes, Category};
use yew::prelude::*;

use crate::{i18n::use_translator, store::use_dispatcher, ui::Icon};

const TIMES_ON_CARD: usize = 3;

#[derive(Properties, PartialEq)]
pub struct BestTimesCardProps {
    category: Category,
    all: Rc<BestTimes>,
    is_exact: bool,
}

impl BestTimesCardProps {
    /// Returns `None` if the level in play has no times, or if the coach needs the room.
    pub fn of(state: &State) -> Option<Self> {
        let (category, all) = (state.games.current().category()?, state.records.best_times());
        let is_shown = !state.is_coach_open() && !all.of(category).is_empty();
        is_shown.then(|| Self { category, all: all.clone(), is_exact: state.shows_speed_figures() })
    }
}

#[component]
pub fn BestTimesCard(
    &BestTimesCardProps { category, ref all, is_exact }: &BestTimesCardProps,
) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let onclick = dispatcher.on(ScreenAction::OpenSheet(Sheet::Level(Some(category))));
    html! {
        <button type="button" class="card bests" aria-haspopup="dialog" {onclick}>
            <span class="eyebrow">{ t.text("best-times") }{ Icon::Next.html() }</span>
            for time in all.of(category).iter().take(TIMES_ON_CARD) {
                <span>
                    { " " }<b>{ if is_exact { t.seconds(time.time_ms) } else { t.whole_seconds(time.time_ms) } }</b>
                    { " " }<small>{ t.date(time.date) }</small>
                </span>
            }
        </button>
    }
}

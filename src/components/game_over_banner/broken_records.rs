//! The records that a ranked win broke, and whether its board was a lucky one.

use std::rc::Rc;

use minesweeper_core::{State, games_of};
use minesweeper_model::{Category, GameId, LuckyLimit, Summary, personal_bests::broken_by_last};
use yew::prelude::*;

use crate::{i18n::use_translator, ui::Icon};

#[derive(Clone, Properties, PartialEq)]
pub struct BrokenRecordsProps {
    id: GameId,
    category: Category,
    played: Rc<Vec<Summary>>,
}

impl BrokenRecordsProps {
    pub fn of(state: &State) -> Option<Self> {
        let (current, played) = (state.games.current(), state.history.summaries.games()?);
        // With part of the history missing, a win could claim a record that it does not hold.
        let category =
            current.category().filter(|_| state.history.summaries.skipped().is_none())?;
        Some(Self { id: current.id, category, played: played.clone() })
    }
}

#[component]
pub fn BrokenRecords(
    &BrokenRecordsProps { id, category, ref played }: &BrokenRecordsProps,
) -> Html {
    let t = use_translator();
    let lucky_limit = use_memo(category, |&category| LuckyLimit::of(category));
    let games = games_of(played, Some(category));
    let Some(index) = games.iter().rposition(|game| game.id == id) else { return Html::default() };
    let (records, is_lucky) =
        (broken_by_last(&games[..=index]), lucky_limit.was_lucky(&games[index]));
    html! {
        if !records.is_empty() || is_lucky {
            <ul class="broken-records">
                for record in records {
                    <li class="record">
                        { Icon::Trophy.html() }
                        <span class="unseen">{ t.text("new-record") }{ " " }</span>
                        { t.record(record) }
                    </li>
                }
                if is_lucky {
                    <li title={t.text("lucky-note")}>
                        { t.format("lucky-board", [("bbbv", games[index].solved_bbbv.into())]) }
                    </li>
                }
            </ul>
        }
    }
}

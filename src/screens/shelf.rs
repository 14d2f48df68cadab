//! The unfinished games, any of which can be taken back.

use minesweeper_core::{GameAction, State};
use minesweeper_model::{Attempt, Origin};
use yew::prelude::*;

use crate::{
    i18n::{Translator, dotted},
    store::Dispatcher,
    ui::{Icon, MenuItem},
};

pub fn shelf(state: &State, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let games = state.games.shelf();
    if games.is_empty() {
        return html! { <p class="empty">{ t.text("shelf-empty") }</p> };
    }
    html! {
        <>
            <p class="about">{ t.text("shelf-note") }</p>
            <div class="menu shelf">
                for game in games {
                    <MenuItem
                        key={game.id.to_string()}
                        icon={if game.origin.day().is_some() { Icon::Calendar } else { Icon::Play }}
                        label={name(game, t)}
                        note={details(game, t)}
                        onclick={dispatcher.on(GameAction::TakeBack(game.id))}
                    />
                }
            </div>
        </>
    }
}

fn name(attempt: &Attempt, t: &Translator) -> String {
    let level = t.level_of(&attempt.game);
    match attempt.origin {
        Origin::Daily(day) => dotted([t.standing(attempt.standing()), Some(t.day_in_full(day))]),
        Origin::Challenge(_) => dotted([Some(t.text("challenge")), Some(level)]),
        Origin::Own => dotted([Some(level), t.standing(attempt.standing())]),
    }
}

fn details(attempt: &Attempt, t: &Translator) -> String {
    let share = t.share_cleared(&attempt.game);
    dotted([
        Some(t.format("shelf-cleared", [("share", share.into())])),
        Some(t.tenths(attempt.time_ms)),
        Some(t.date(attempt.date)),
        (attempt.abandoned && attempt.has_progress() && attempt.category().is_some())
            .then(|| t.text("shelf-given-up")),
    ])
}

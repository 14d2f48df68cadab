//! Who won, when a friend's link is for a board that the player has played.

use minesweeper_core::{GameAction, LinkAction};
use minesweeper_model::{FinishedRace, Rival};
use yew::prelude::*;

use super::race::RaceReplay;
use crate::{
    i18n::{dotted, use_translator},
    store::use_dispatcher,
    ui::{Button, Icon, MenuItem, pair},
};

#[derive(Properties, PartialEq)]
pub struct FinishedRaceSheetProps {
    pub race: FinishedRace,
}

#[component]
pub fn FinishedRaceSheet(FinishedRaceSheetProps { race }: &FinishedRaceSheetProps) -> Html {
    let (t, dispatcher, shows_replay) = (use_translator(), use_dispatcher(), use_state(|| false));
    let (FinishedRace { own, friend }, result) = (race, race.result());
    let is_ahead = result.is_some_and(|result| result.order().is_lt());
    let winner = match result {
        Some(result) => t.winner(result),
        None => t.format("friend-wins", [("time", t.seconds(friend.time_ms).into())]),
    };
    let own_end = match own.outcome() {
        Some(outcome) if !outcome.is_win() => t.outcome(outcome),
        _ if own.help.is_given() => t.text("assisted"),
        _ => t.seconds(own.game.time_ms()),
    };
    let board = own.origin.day().map_or_else(|| t.level_of(&own.game), |day| t.day_in_full(day));
    let show_replay = {
        let shows_replay = shows_replay.setter();
        move |_| shows_replay.set(true)
    };

    html! {
        <>
            <div class="feature finished-race" data-race={if is_ahead { "ahead" } else { "behind" }}>
                <div>
                    <p class="eyebrow">{ dotted([own.origin.day().map(|_| t.text("daily")), Some(board)]) }</p>
                    <h3>{ winner }</h3>
                </div>
                <dl class="tiles">
                    { pair(t.racer(None), own_end) }
                    { pair(t.racer(Some(Rival::Friend)), t.seconds(friend.time_ms)) }
                </dl>
                <Button class="primary wide" label={t.text("rematch")} onclick={dispatcher.on(GameAction::Rematch)} />
            </div>
            if let Some(ghost) = friend.ghost.clone().filter(|_| *shows_replay) {
                <RaceReplay game={&own.game} {ghost} />
            }
            <div class="menu">
                if let Some(result) = result.filter(|_| own.friends_time() == Some(friend.time_ms)) {
                    <MenuItem icon={Icon::Share} label={t.text("send-it-back")} onclick={dispatcher.on(LinkAction::SendBack(t.sent_back(result)))} />
                }
                if friend.ghost.is_some() && !*shows_replay {
                    <MenuItem icon={Icon::Play} label={t.text("replay-both")} onclick={show_replay} />
                }
                <MenuItem icon={Icon::Restart} label={t.text("practise-again")} onclick={dispatcher.on(GameAction::PractiseRace)} />
            </div>
        </>
    }
}

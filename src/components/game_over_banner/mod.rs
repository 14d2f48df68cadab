//! The result of a finished game.

mod badge;
mod broken_records;
mod loss;
mod win;

use std::rc::Rc;

pub use badge::Badge;
use broken_records::BrokenRecordsProps;
use loss::LossCard;
use minesweeper_core::{Sheet, State, Strip};
use minesweeper_engine::{Game, Loss, Status};
use minesweeper_model::{RaceResult, Rival};
use win::WinCard;
use yew::prelude::*;

use crate::i18n::use_translator;

#[derive(Properties, PartialEq)]
pub struct GameOverBannerProps {
    game: Rc<Game>,
    /// The solver gives this or the strip a moment after the game has ended.
    loss: Option<Loss>,
    strip: Option<Strip>,
    badge: Option<Badge>,
    broken_records: Option<BrokenRecordsProps>,
    race: Option<RaceResult>,
    /// The sheet that replays the race, if it had a ghost.
    replay_both: Option<Sheet>,
    /// The time of the friend who was raced.
    friend_ms: Option<u32>,
    /// The sheet with all the game's figures.
    figures: Sheet,
}

impl GameOverBannerProps {
    pub fn of(state: &State) -> Self {
        let current = state.games.current();
        Self {
            game: current.game.clone(),
            loss: state.results.loss(current.id).cloned(),
            strip: state.results.strip(current.id).cloned(),
            badge: Badge::of(state),
            broken_records: BrokenRecordsProps::of(state),
            race: current.race_result(),
            replay_both: current
                .ghost
                .is_some()
                .then(|| Sheet::Race(current.id, current.category())),
            friend_ms: current
                .rival()
                .filter(|&(rival, _)| rival == Rival::Friend)
                .map(|(_, ms)| ms),
            figures: Sheet::Game(current.id, current.category()),
        }
    }
}

#[component]
pub fn GameOverBanner(props: &GameOverBannerProps) -> Html {
    let t = use_translator();
    let GameOverBannerProps {
        ref game,
        ref loss,
        ref strip,
        ref broken_records,
        badge,
        race,
        replay_both,
        friend_ms,
        figures,
    } = *props;
    let is_won = game.status() == Status::Won;
    html! {
        <section
            id="result"
            class={classes!("card", "result", if is_won { "win" } else { "loss" })}
            aria-label={if is_won { Badge::title_of_win(badge, &t) } else { t.text("lost") }}
            data-race={race.map(|race| if race.order().is_lt() { "ahead" } else { "behind" })}
        >
            if is_won {
                <WinCard
                    {game}
                    {badge}
                    strip={strip.clone()}
                    broken_records={broken_records.clone()}
                    {race}
                    {replay_both}
                    {figures}
                />
            } else {
                <LossCard loss={loss.clone()} {friend_ms} {figures} />
            }
        </section>
    }
}

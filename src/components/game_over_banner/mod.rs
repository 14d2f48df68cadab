//! The result of a finished game.

mod badge;
mod loss;
mod win;

use std::rc::Rc;

use badge::Badge;
use loss::LossCard;
use minesweeper_core::{Sheet, State, Strip};
use minesweeper_engine::{Game, Loss, Status};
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
            figures: Sheet::Game(current.id, current.category()),
        }
    }
}

#[component]
pub fn GameOverBanner(props: &GameOverBannerProps) -> Html {
    let t = use_translator();
    let GameOverBannerProps { ref game, ref loss, ref strip, badge, figures } = *props;
    let is_won = game.status() == Status::Won;
    html! {
        <section
            id="result"
            class={classes!("card", "result", if is_won { "win" } else { "loss" })}
            aria-label={t.text(if is_won { "won" } else { "lost" })}
            data-race={badge.and_then(Badge::race)}
        >
            if is_won {
                <WinCard {game} {badge} strip={strip.clone()} {figures} />
            } else {
                <LossCard loss={loss.clone()} {figures} />
            }
        </section>
    }
}

//! The result of a finished game.

mod badge;
mod broken_records;
mod loss;
mod next_step;
mod win;

pub use badge::Badge;
use loss::{LossCard, loss_card};
use minesweeper_core::State;
use minesweeper_engine::Status;
use win::{WinCard, WinCardProps};
use yew::prelude::*;

use crate::{i18n::use_translator, store::use_dispatcher};

#[derive(Properties, PartialEq)]
pub struct GameOverBannerProps {
    ending: Ending,
}

#[derive(Clone, PartialEq)]
enum Ending {
    Won(WinCardProps),
    Lost(LossCard),
}

impl GameOverBannerProps {
    pub fn of(state: &State) -> Self {
        let ending = match state.games.current().status() {
            Status::Won => Ending::Won(WinCardProps::of(state)),
            _ => Ending::Lost(LossCard::of(state)),
        };
        Self { ending }
    }
}

#[component]
pub fn GameOverBanner(GameOverBannerProps { ending }: &GameOverBannerProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    match ending.clone() {
        Ending::Won(win) => html! {
            <section
                id="result"
                class="card result win"
                aria-label={Badge::title_of_win(win.badge, &t)}
                data-race={win.race.map(|race| if race.order().is_lt() { "ahead" } else { "behind" })}
            >
                <WinCard ..win />
            </section>
        },
        Ending::Lost(loss) => html! {
            <section id="result" class="card result loss" aria-label={t.text("lost")}>
                { loss_card(&loss, &t, &dispatcher) }
            </section>
        },
    }
}

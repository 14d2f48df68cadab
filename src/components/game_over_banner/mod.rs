//! The result of a finished game.

mod badge;
mod broken_records;
mod loss;
mod next_step;
mod win;

pub use badge::Badge;
use loss::{LossCard, LossCardProps};
use minesweeper_core::State;
use minesweeper_engine::Status;
use win::{WinCard, WinCardProps};
use yew::prelude::*;

use crate::i18n::use_translator;

#[derive(Properties, PartialEq)]
pub struct GameOverBannerProps {
    ending: Ending,
}

#[derive(Clone, PartialEq)]
enum Ending {
    Won(WinCardProps),
    Lost(LossCardProps),
}

impl GameOverBannerProps {
    pub fn of(state: &State) -> Self {
        let ending = match state.games.current().status() {
            Status::Won => Ending::Won(WinCardProps::of(state)),
            _ => Ending::Lost(LossCardProps::of(state)),
        };
        Self { ending }
    }
}

#[component]
pub fn GameOverBanner(GameOverBannerProps { ending }: &GameOverBannerProps) -> Html {
    let t = use_translator();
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
                <LossCard ..loss />
            </section>
        },
    }
}

//! The result of a finished game.

use std::rc::Rc;

use minesweeper_engine::Status;
use yew::prelude::*;

use super::{Dispatch, icon::Icon, widgets::button};
use crate::{
    i18n::{Msg, percent, ratio},
    state::{Action, CoachAction, Sheet, State},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
    pub dispatch: Dispatch,
}

#[component]
pub fn GameOverBanner(Props { state, dispatch }: &Props) -> Html {
    let (game, language) = (&state.attempt.game, state.language());
    let stats = use_memo(game.clone(), |game| game.stats().unwrap_or_default());
    let figure = |label, value: String| format!("{} {value}", language.text(label));
    let figures = [
        language.seconds(game.time_ms()),
        match game.status() {
            Status::Won => figure(Msg::Speed, ratio(stats.bbbv_per_second())),
            _ => figure(Msg::Bbbv, format!("{}/{}", stats.solved_bbbv, stats.bbbv)),
        },
        figure(Msg::Efficiency, percent(stats.efficiency())),
    ];
    let play_again = dispatch.on_click(Action::PlayAgain);
    let details = Action::OpenSheet(Sheet::Game(state.attempt.id, state.attempt.category()));
    let (class, title) = match game.status() {
        Status::Won => ("banner won", language.text(Msg::Won)),
        _ => ("banner lost", language.text(Msg::Lost)),
    };
    html! {
        <section {class} aria-label={title}>
            <div class="result">
                <h2 aria-live="polite">
                    { state.coach.loss.and_then(|verdict| language.loss(verdict)).unwrap_or_else(|| title.into()) }
                    if state.attempt.standing.is_assisted() && game.status() == Status::Won {
                        { " " }
                        <span class="place">{ language.text(Msg::Assisted) }</span>
                    }
                    if let Some(place) = state.best_times.place(state.attempt.id) {
                        { " " }
                        <span class={classes!("place", (place == 1).then_some("best"))}>
                            { language.place(place) }
                        </span>
                    }
                </h2>
                <button
                    type="button"
                    class="figures"
                    title={language.text(Msg::GameFigures)}
                    aria-haspopup="dialog"
                    onclick={dispatch.on_click(details)}
                >
                    <span>{ for figures.map(|figure| html! { <span>{figure}{" "}</span> }) }</span>
                    { Icon::Next.html() }
                </button>
            </div>
            if game.status() == Status::Lost {
                { button("button show-me", language.text(Msg::ShowMe), dispatch.on_click(Action::Coach(CoachAction::ShowMe))) }
            }
            { button("button primary", language.text(Msg::PlayAgain), play_again) }
        </section>
    }
}

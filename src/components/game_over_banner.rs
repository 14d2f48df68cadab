//! The result of a finished game.

use std::rc::Rc;

use minesweeper_engine::Status;
use yew::prelude::*;

use super::{Dispatch, widgets::button};
use crate::{
    i18n::Msg,
    state::{Action, State},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
    pub dispatch: Dispatch,
}

#[component]
pub fn GameOverBanner(Props { state, dispatch }: &Props) -> Html {
    let (game, language) = (&state.attempt.game, state.language());
    let (class, title) = match game.status() {
        Status::Won => ("banner won", language.text(Msg::Won)),
        _ => ("banner lost", language.text(Msg::Lost)),
    };
    html! {
        <section {class} aria-label={title}>
            <div class="result">
                <h2>
                    { title }
                    if let Some(place) = state.best_times.place(state.attempt.id) {
                        { " " }
                        <span class={classes!("place", (place == 1).then_some("best"))}>
                            { language.place(place) }
                        </span>
                    }
                </h2>
                <p>{ language.seconds(game.time_ms()) }</p>
            </div>
            { button("button primary", language.text(Msg::PlayAgain), dispatch.on_click(Action::PlayAgain)) }
        </section>
    }
}

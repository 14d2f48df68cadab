use minesweeper_core::GameAction;
use yew::prelude::*;

use crate::{i18n::Translator, store::Dispatcher, ui::Icon};

/// Lies over a paused board, so that the tap that resumes cannot reach a cell. It has no tab stop:
/// any key that plays on the board resumes too, and so does the header's button.
pub fn pause_cover(t: &Translator, dispatcher: &Dispatcher) -> Html {
    html! {
        <div class="pause-cover" onclick={dispatcher.on(GameAction::SetPaused(false))}>
            <p>{ t.text("paused") }</p>
            <span class="button primary" aria-hidden="true">
                { Icon::Play.html() }{ t.text("resume") }
            </span>
        </div>
    }
}

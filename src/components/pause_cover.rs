//! Lies over a paused board, so that the tap that resumes cannot reach a cell.

use yew::prelude::*;

use super::{Dispatch, icon::Icon};
use crate::{
    i18n::{Language, Msg},
    state::Action,
};

pub fn pause_cover(language: Language, dispatch: &Dispatch) -> Html {
    // No tab stop: any key that plays on the board resumes too, and so does the header's button.
    html! {
        <div class="pause-cover" onclick={dispatch.on_click(Action::SetPaused(false))}>
            <p>{ language.text(Msg::Paused) }</p>
            <span class="button primary" aria-hidden="true">
                { Icon::Play.html() }
                { language.text(Msg::Resume) }
            </span>
        </div>
    }
}

//! The app's name, and the way to its main screens: a bar on a phone, and a rail on a desktop.

use minesweeper_core::{ScreenAction, Sheet, State};
use minesweeper_model::Day;
use yew::prelude::*;

use crate::{i18n::use_translator, store::use_dispatcher, ui::Icon};

#[derive(Properties, PartialEq)]
pub struct PlacesProps {
    today: Day,
}

impl PlacesProps {
    pub fn of(state: &State) -> Self {
        Self { today: state.today }
    }
}

#[component]
pub fn Places(&PlacesProps { today }: &PlacesProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let link = |icon: Icon, label: String, sheet| {
        let onclick = dispatcher.on(ScreenAction::OpenSheet(sheet));
        html! {
            <button type="button" title={label.clone()} aria-haspopup="dialog" {onclick}>
                { icon.html() }<span>{ label }</span>
            </button>
        }
    };
    html! {
        <nav class="places">
            <p class="brand" aria-hidden="true"><i /><span>{ t.text("app-title") }</span></p>
            { link(Icon::Calendar, t.text("today"), Sheet::Daily(today)) }
            { link(Icon::Puzzle, t.text("puzzles"), Sheet::Puzzles) }
            { link(Icon::Cap, t.text("learn"), Sheet::Learn) }
            <div class="lesser">
                { link(Icon::Chart, t.text("statistics"), Sheet::Statistics) }
                { link(Icon::Folder, t.text("files-short"), Sheet::Files) }
                { link(Icon::Sliders, t.text("settings"), Sheet::Settings) }
                { link(Icon::Question, t.text("help-short"), Sheet::Help) }
            </div>
        </nav>
    }
}

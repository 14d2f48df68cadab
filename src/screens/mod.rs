//! Everything beside the game screen, with a folder or a file for each feature.
//!
//! All but the coach's panel are sheets. To add one, give [`Sheet`] a variant, and the compiler
//! then asks for its title in `i18n/names.rs` and its content here.

mod coach;
mod daily;
mod data;
mod frame;
mod help;
mod learn;
mod menu;
mod new_game;
mod open_file;
mod settings;
mod share;
mod shelf;
mod statistics;

pub use coach::{CoachPanel, CoachPanelProps};
use frame::{Missing, MissingProps, SheetFrame, SheetFrameProps};
use minesweeper_core::{Sheet, State};
use yew::prelude::*;

/// The sheet that is open, if one is.
pub fn open_sheet(state: &State) -> Html {
    let Some(sheet) = state.screen.sheet() else { return Html::default() };
    html! {
        <SheetFrame ..SheetFrameProps::of(state, sheet, content(state, sheet)) />
    }
}

fn content(state: &State, sheet: Sheet) -> Html {
    // A sheet that reads the history has no props until the history has answered.
    let missing = || html! { <Missing ..MissingProps::of(state) /> };
    match sheet {
        Sheet::NewGame => html! { <new_game::NewGame ..new_game::NewGameProps::of(state) /> },
        Sheet::Menu => html! { <menu::Menu ..menu::MenuProps::of(state) /> },
        Sheet::Shelf => html! { <shelf::Shelf ..shelf::ShelfProps::of(state) /> },
        Sheet::Daily(day) => html! { <daily::Daily ..daily::DailyProps::of(state, day) /> },
        Sheet::OpenFile => html! { <open_file::OpenFile ..open_file::OpenFileProps::of(state) /> },
        Sheet::Learn => html! { <learn::Learn progress={state.records.progress()} /> },
        Sheet::BestTimes(category) => {
            html! { <statistics::BestTimes ..statistics::BestTimesProps::of(state, category) /> }
        }
        Sheet::Statistics(category) => match statistics::StatisticsProps::of(state, category) {
            Some(props) => html! { <statistics::Statistics ..props /> },
            None => missing(),
        },
        Sheet::Game(_, category) => match statistics::GameFiguresProps::of(state, category) {
            Some(props) => html! { <statistics::GameFigures ..props /> },
            None => missing(),
        },
        Sheet::Share(..) => match share::ShareProps::of(state) {
            Some(props) => html! { <share::Share ..props /> },
            None => missing(),
        },
        Sheet::Settings => html! { <settings::SettingsSheet settings={state.settings.clone()} /> },
        Sheet::Data => html! { <data::Data /> },
        Sheet::Help => html! { <help::Help one_click_chord={state.settings.one_click_chord} /> },
    }
}

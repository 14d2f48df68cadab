//! The sheets, with a folder or a file for each.
//!
//! To add one, give [`Sheet`] a variant, and the compiler then asks for its title in
//! `i18n/names.rs` and its content here. A sheet is a plain function of the state, unless it needs
//! hooks: every Yew component adds its own copy of Yew's machinery to the download.

mod any_board;
mod daily;
mod files;
mod finished_race;
mod frame;
mod help;
mod learn;
mod menu;
mod new_game;
mod puzzles;
mod race;
mod settings;
mod share;
mod shelf;
mod statistics;

use minesweeper_core::{Sheet, State};
use yew::prelude::*;

use crate::{i18n::Translator, store::Dispatcher, ui::ScrollPositions};

/// The sheet that is open, if one is. Once there is no way back to a sheet, its place is forgotten.
pub fn open_sheet(
    state: &State,
    scroll_positions: ScrollPositions,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Html {
    let Some(sheet) = state.screen.sheet() else {
        if state.list_behind_review().is_none() {
            scroll_positions.take();
        }
        return Html::default();
    };
    frame::frame(
        state,
        sheet,
        content(state, sheet, t, dispatcher),
        scroll_positions,
        t,
        dispatcher,
    )
}

fn content(state: &State, sheet: Sheet, t: &Translator, dispatcher: &Dispatcher) -> Html {
    // A sheet that reads the history has no content until the history has answered.
    let missing = || frame::missing(state, t);
    match sheet {
        Sheet::NewGame => new_game::new_game(state, t, dispatcher),
        Sheet::Shape(shape) => new_game::shape_sheet(state, shape, t, dispatcher),
        Sheet::CustomLevel(shape) => {
            html! { <new_game::CustomLevel ..new_game::CustomLevelProps::of(state, shape) /> }
        }
        Sheet::Menu => menu::menu(state, t, dispatcher),
        Sheet::Shelf => shelf::shelf(state, t, dispatcher),
        Sheet::Daily(_) | Sheet::Puzzles | Sheet::Learn if !state.has_records() => {
            frame::loading(t)
        }
        Sheet::Daily(day) => daily::daily(state, day, t, dispatcher),
        Sheet::Puzzles => html! { <puzzles::Campaign ..puzzles::CampaignProps::of(state) /> },
        Sheet::EndlessPuzzles => html! { <puzzles::Endless ..puzzles::EndlessProps::of(state) /> },
        Sheet::Learn => learn::learn(state, t, dispatcher),
        Sheet::Statistics => statistics::overview(state, t, dispatcher).unwrap_or_else(missing),
        Sheet::DailyStatistics => {
            statistics::daily_statistics(state, t, dispatcher).unwrap_or_else(missing)
        }
        Sheet::Level(category) => match statistics::LevelStatisticsProps::of(state, category) {
            Some(props) => html! { <statistics::LevelStatistics ..props /> },
            None => missing(),
        },
        Sheet::Game(_, category) => {
            statistics::game_figures(state, category, t, dispatcher).unwrap_or_else(missing)
        }
        Sheet::Share(..) => share::share(state, t, dispatcher).unwrap_or_else(missing),
        Sheet::Race(..) => match race::RaceReplayProps::of(state) {
            Some(props) => html! { <race::RaceReplay ..props /> },
            None => missing(),
        },
        Sheet::FinishedRace => match state.screen.finished_race().cloned() {
            Some(race) => html! { <finished_race::FinishedRaceSheet {race} /> },
            None => missing(),
        },
        Sheet::Settings => settings::settings(&state.settings, t, dispatcher),
        Sheet::Files => html! { <files::Files ..files::FilesProps::of(state) /> },
        Sheet::AnyBoard => any_board::ways_in(state.table.has_left_draft(), t, dispatcher),
        Sheet::Sides => {
            state.table.analysis().map_or_else(missing, |it| any_board::sides(it, t, dispatcher))
        }
        Sheet::Corners => {
            state.picture().map_or_else(missing, |it| any_board::corners(it.crop, t, dispatcher))
        }
        Sheet::Help => help::help(state, t),
    }
}

//! The sheets, with a folder or a file for each.
//!
//! To add one, give [`Sheet`] a variant, and the compiler then asks for its title in
//! `i18n/names.rs` and its content here.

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

use frame::{Missing, MissingProps, SheetFrame, SheetFrameProps};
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
    html! { <SheetFrame ..SheetFrameProps::of(state, sheet, scroll_positions, content(state, sheet, t, dispatcher)) /> }
}

fn content(state: &State, sheet: Sheet, t: &Translator, dispatcher: &Dispatcher) -> Html {
    // A sheet that reads the history has no props until the history has answered.
    let missing = || html! { <Missing ..MissingProps::of(state) /> };
    match sheet {
        Sheet::NewGame => html! { <new_game::NewGame ..new_game::NewGameProps::of(state) /> },
        Sheet::Shape(shape) => {
            html! { <new_game::ShapeSheet ..new_game::ShapeSheetProps::of(state, shape) /> }
        }
        Sheet::CustomLevel(shape) => {
            html! { <new_game::CustomLevel ..new_game::CustomLevelProps::of(state, shape) /> }
        }
        Sheet::Menu => html! { <menu::Menu ..menu::MenuProps::of(state) /> },
        Sheet::Shelf => html! { <shelf::Shelf ..shelf::ShelfProps::of(state) /> },
        Sheet::Daily(day) => html! { <daily::Daily ..daily::DailyProps::of(state, day) /> },
        Sheet::Puzzles => html! { <puzzles::Campaign ..puzzles::CampaignProps::of(state) /> },
        Sheet::EndlessPuzzles => html! { <puzzles::Endless ..puzzles::EndlessProps::of(state) /> },
        Sheet::Learn => {
            html! { <learn::Learn progress={state.records.progress()} training={state.records.training()} /> }
        }
        Sheet::Statistics => match statistics::OverviewProps::of(state) {
            Some(props) => html! { <statistics::Overview ..props /> },
            None => missing(),
        },
        Sheet::DailyStatistics => match statistics::DailyStatisticsProps::of(state) {
            Some(props) => html! { <statistics::DailyStatistics ..props /> },
            None => missing(),
        },
        Sheet::Level(category) => match statistics::LevelStatisticsProps::of(state, category) {
            Some(props) => html! { <statistics::LevelStatistics ..props /> },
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
        Sheet::Race(..) => match race::RaceReplayProps::of(state) {
            Some(props) => html! { <race::RaceReplay ..props /> },
            None => missing(),
        },
        Sheet::FinishedRace => match state.screen.finished_race().cloned() {
            Some(race) => html! { <finished_race::FinishedRaceSheet {race} /> },
            None => missing(),
        },
        Sheet::Settings => html! { <settings::SettingsSheet settings={state.settings.clone()} /> },
        Sheet::Files => html! { <files::Files ..files::FilesProps::of(state) /> },
        Sheet::AnyBoard => any_board::ways_in(state.table.left_draft().is_some(), t, dispatcher),
        Sheet::Sides => {
            state.table.analysis().map_or_else(missing, |it| any_board::sides(it, t, dispatcher))
        }
        Sheet::Corners => {
            state.picture().map_or_else(missing, |it| any_board::corners(it.crop, t, dispatcher))
        }
        Sheet::Help => {
            html! { <help::Help shape={state.board().size().shape()} handling={state.handling()} /> }
        }
    }
}

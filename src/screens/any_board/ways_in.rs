//! A screenshot, the clipboard, or an empty board.

use minesweeper_core::{AnalysisAction, ScreenAction, Sheet};
use minesweeper_engine::Preset;
use yew::prelude::*;

use crate::{
    i18n::Translator,
    platform::{files, pictures},
    store::Dispatcher,
    ui::{Button, Icon, MenuItem, ReformSome, picked_file},
};

/// The line that leads here.
pub fn link(t: &Translator, dispatcher: &Dispatcher) -> Html {
    html! {
        <div class="menu any-board">
            <MenuItem
                icon={Icon::Picture}
                label={t.sheet_title(Sheet::AnyBoard)}
                note={t.text("any-board-note")}
                onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::AnyBoard))}
            />
        </div>
    }
}

pub fn ways_in(has_last_board: bool, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let empty_board = |preset: Preset| {
        let size = preset.level().size();
        html! { <Button label={t.size(size)} onclick={dispatcher.on(AnalysisAction::Begin(size))} /> }
    };
    let onchange = dispatcher.callback(files::opening).reform_some(picked_file);
    html! {
        <>
            <p class="about">{ t.text("any-board-about") }</p>
            <label class="button primary wide choose-picture">
                { Icon::Picture.html() }
                { t.text("choose-picture") }
                <input type="file" accept="image/*" {onchange} />
            </label>
            <Button class="wide" label={t.text("paste-picture")} onclick={|_| pictures::paste_from_clipboard()} />
            if has_last_board {
                <Button class="wide" label={t.text("last-board")} onclick={dispatcher.on(AnalysisAction::Resume)} />
            }
            <p class="note">{ t.text("picture-stays") }</p>
            <h3>{ t.text("by-hand") }</h3>
            <div class="buttons">
                { for [Preset::Beginner, Preset::Intermediate, Preset::Expert].map(empty_board) }
            </div>
            <p class="note">{ t.text("by-hand-note") }</p>
        </>
    }
}

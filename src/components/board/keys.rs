//! Key events, as input for the board.

use minesweeper_core::input::{BoardKey, Input, latin_key};
use web_sys::KeyboardEvent;

use crate::platform::page;

/// A key that was pressed while a cell has the focus.
pub fn on_board(event: &KeyboardEvent) -> Option<Input> {
    // A key that has just started this game must not also play in it.
    let key = read(event).filter(|_| !event.default_prevented())?;
    event.prevent_default();
    Some(Input::Key(key))
}

/// The cell that Tab has reached may be out of view.
pub fn tab_into_board(event: &KeyboardEvent) -> Option<Input> {
    (event.key() == "Tab").then_some(Input::Key(BoardKey::STAY))
}

/// Which keys reach the board while the focus is elsewhere.
#[derive(Clone, Copy)]
pub struct Reach {
    pub zooms: bool,
    /// This holds only while the mouse is on a cell.
    pub plays: bool,
}

/// Where nothing else has a use for them, the arrows lead to the board, and the keys that play
/// act on the cell under the mouse. Enter stays with the button that has the focus.
pub fn elsewhere(event: &KeyboardEvent, reach: Reach) -> Option<Input> {
    let is_taken = event.default_prevented()
        || page::target_matches(event, "input, textarea")
        || matches!(page::document().query_selector("dialog"), Ok(Some(_)));
    match read(event).filter(|_| !is_taken)? {
        BoardKey::Step(_) if event.key().starts_with("Arrow") => Some(Input::Key(BoardKey::STAY)),
        BoardKey::Open | BoardKey::Flag | BoardKey::Survey(_)
            if reach.plays && event.key() != "Enter" =>
        {
            on_board(event)
        }
        BoardKey::Zoom(_) if reach.zooms => on_board(event),
        _ => None,
    }
}

fn read(event: &KeyboardEvent) -> Option<BoardKey> {
    let ctrl = event.ctrl_key() || event.meta_key();
    BoardKey::read(latin_key(&event.key(), &event.code()), ctrl, event.repeat())
        .filter(|_| !event.alt_key())
}

//! Taking over from the starter, which plays a first visit's board until the page has loaded.

use minesweeper_model::{Attempt, storage::Stored};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `first-board.js` defines it. That script is inline, so it cannot be imported.
    #[wasm_bindgen(js_name = leaveFirstBoard)]
    async fn leave_first_board() -> JsValue;
}

/// Waits until nothing presses the starter's board, and returns its game, if there is one.
pub async fn take_over() -> Option<Attempt> {
    Attempt::from_json(&leave_first_board().await.as_string()?).ok()
}

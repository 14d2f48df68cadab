//! Showing the player's picture.

use minesweeper_core::FileHandle;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use super::files::blob_of;

#[wasm_bindgen(raw_module = "./page/exchange.js")]
extern "C" {
    #[wasm_bindgen(js_name = showPicture)]
    fn show_picture(picture: Option<&Blob>);
    /// Call it during a click. What the clipboard holds then arrives like anything that is pasted.
    #[wasm_bindgen(js_name = pasteFromClipboard)]
    pub fn paste_from_clipboard();
}

/// Gives the style sheets `picture` in place of the last.
pub fn show(picture: &Option<FileHandle>) {
    show_picture(picture.as_ref().map(blob_of));
}

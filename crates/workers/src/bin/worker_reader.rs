//! The worker that reads pictures.

use js_sys::{Function, Uint8Array};
use minesweeper_reader::Picture;
use minesweeper_workers::reader;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = mayDecode)]
pub fn may_decode(file: &[u8]) -> bool {
    reader::check_size(file).is_ok()
}

/// There are no `pixels` if the picture was not to be decoded, or if the browser could not do that.
#[wasm_bindgen]
pub fn serve(
    request: &[u8],
    post: &Function,
    file: Option<Vec<u8>>,
    pixels: Option<Vec<u8>>,
    width: Option<u32>,
) {
    let picture = pixels.as_deref().zip(width).map(|(rgba, width)| {
        let height = (rgba.len() as u32 / 4).checked_div(width).unwrap_or(0);
        Picture { width, height, rgba }
    });
    reader::serve(request, file.as_deref(), picture, &mut |reply| {
        let _ = post.call1(&JsValue::NULL, &Uint8Array::from(reply));
    });
}

fn main() {}

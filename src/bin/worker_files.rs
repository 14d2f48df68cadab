//! The file worker's wasm. `assets/worker-start.js` loads it and passes it the page's task.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn serve(request: &[u8], post: &Function, file: &[u8]) {
    let answer = minesweeper::serve_files(request, file);
    let _ = post.call1(&JsValue::NULL, &Uint8Array::from(&*answer));
}

fn main() {}

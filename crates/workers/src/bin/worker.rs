//! The solver's worker.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn serve(request: &[u8], post: &Function) {
    minesweeper_workers::solver::serve(request, &mut |reply| {
        let _ = post.call1(&JsValue::NULL, &Uint8Array::from(reply));
    });
}

fn main() {}

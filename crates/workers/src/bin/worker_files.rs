//! The file worker.

use js_sys::{Date, Function, Uint8Array};
use minesweeper_model::Timestamp;
use wasm_bindgen::prelude::*;

/// There is no `file` if the task needs none, or if the browser could not read it.
#[wasm_bindgen]
pub fn serve(request: &[u8], post: &Function, file: Option<Vec<u8>>) {
    minesweeper_workers::files::serve(request, file.as_deref(), local_time, &mut |reply| {
        let _ = post.call1(&JsValue::NULL, &Uint8Array::from(reply));
    });
}

fn local_time(time: Timestamp) -> String {
    let at = Date::new(&(time.ms() as f64).into());
    let (year, month, day) = (at.get_full_year(), at.get_month() + 1, at.get_date());
    let (hours, minutes, seconds) = (at.get_hours(), at.get_minutes(), at.get_seconds());
    format!("{year:04}-{month:02}-{day:02} {hours:02}:{minutes:02}:{seconds:02}")
}

fn main() {}

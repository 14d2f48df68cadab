//! Time and entropy.

use js_sys::Date;
use minesweeper_core::Now;
use minesweeper_model::{Day, Timestamp};
use wasm_bindgen::{JsCast, closure::Closure};
use yew::Callback;

use super::page::window;

pub fn now() -> Now {
    let date = Date::new_0();
    let time_ms = date.get_time();
    let local_ms = time_ms - date.get_timezone_offset() * 60_000.0;
    // One second past the next local midnight. Adding 24 hours would miss it when the clocks change.
    date.set_hours(24);
    date.set_minutes(0);
    date.set_seconds(1);
    Now {
        monotonic_ms: monotonic_ms(),
        date: Timestamp::from_ms(time_ms as u64),
        today: Day((local_ms / Day::MS as f64) as i32),
        since_midnight_ms: (local_ms % Day::MS as f64) as u32,
        until_tomorrow_ms: (date.get_time() - time_ms) as u32,
        entropy: getrandom::u64().expect("every browser with wasm has `crypto`"),
    }
}

/// Milliseconds on the same scale as an event's time stamp.
pub fn monotonic_ms() -> f64 {
    window().performance().expect("every browser with wasm has `performance`").now()
}

pub fn timestamp() -> Timestamp {
    Timestamp::from_ms(Date::now() as u64)
}

/// Calls back once, with the time of the next frame.
pub fn on_next_frame(callback: Callback<f64>) {
    let once = Closure::once_into_js(move |time: f64| callback.emit(time));
    let _ = window().request_animation_frame(once.unchecked_ref());
}

//! Time and entropy.

use wasm_bindgen::{JsCast, closure::Closure};
use yew::Callback;

use super::page::window;
use crate::state::Moment;

/// Milliseconds on the monotonic clock, on the same scale as an event's time stamp.
pub fn now() -> f64 {
    window().performance().expect("every browser with wasm has `performance`").now()
}

pub fn moment() -> Moment {
    let entropy = getrandom::u64().expect("every browser with wasm has `crypto`");
    Moment { now: now(), date: js_sys::Date::now() as u64, entropy }
}

/// Calls back once, with the time of the next frame.
pub fn on_next_frame(callback: Callback<f64>) {
    let once = Closure::once_into_js(move |time: f64| callback.emit(time));
    let _ = window().request_animation_frame(once.unchecked_ref());
}

//! Time and entropy.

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

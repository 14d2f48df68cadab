//! Time and entropy.

use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, closure::Closure};
use yew::Callback;

use super::page::window;
use crate::state::{Day, Moment};

/// Milliseconds on the monotonic clock, on the same scale as an event's time stamp.
pub fn now() -> f64 {
    window().performance().expect("every browser with wasm has `performance`").now()
}

/// Milliseconds since 1970.
pub fn date() -> u64 {
    js_sys::Date::now() as u64
}

/// `YYYY-MM-DD HH:MM:SS` in the player's zone, which every spreadsheet reads as a date.
pub fn local_time(date: u64) -> String {
    let at = js_sys::Date::new(&(date as f64).into());
    let (day, time) = (
        [at.get_full_year(), at.get_month() + 1, at.get_date()],
        [at.get_hours(), at.get_minutes(), at.get_seconds()],
    );
    format!(
        "{:04}-{:02}-{:02} {:02}:{:02}:{:02}",
        day[0], day[1], day[2], time[0], time[1], time[2]
    )
}

pub fn moment() -> Moment {
    let entropy = getrandom::u64().expect("every browser with wasm has `crypto`");
    let at = js_sys::Date::new_0();
    let local_ms = at.get_time() - at.get_timezone_offset() * 60_000.0;
    let today = Day((local_ms / Day::MS as f64) as i32);
    Moment { now: now(), date: at.get_time() as u64, today, entropy }
}

/// Until a second past the player's next midnight.
pub fn until_tomorrow_ms() -> u32 {
    let at = js_sys::Date::new_0();
    let now = at.get_time();
    // By the hour, since a day on which the clocks change is not 24 of them.
    at.set_hours(24);
    at.set_minutes(0);
    at.set_seconds(1);
    (at.get_time() - now) as u32
}

/// Calls back once, with the time of the next frame.
pub fn on_next_frame(callback: Callback<f64>) {
    let once = Closure::once_into_js(move |time: f64| callback.emit(time));
    let _ = window().request_animation_frame(once.unchecked_ref());
}

/// Calls back once the next frame is on screen.
pub fn after_next_paint(callback: impl FnOnce() + 'static) {
    let once = Closure::once_into_js(move || _ = Timeout::new(0, callback).forget());
    let _ = window().request_animation_frame(once.unchecked_ref());
}

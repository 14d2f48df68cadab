//! What happens on a panic, and how a reload gets past it.
//!
//! The first reload tries everything again. After a second crash in a row the saved game is set
//! aside, and after a third the tab starts without reading storage at all.

use std::cell::Cell;

use gloo_storage::{SessionStorage, Storage};
use web_sys::Event;

use super::page::{has_session_storage, window};

const CRASHES_KEY: &str = "minesweeper:crashes";

thread_local! {
    static CRASHES_BEFORE: u32 = take_crash_count();
    static HAS_PLAYED: Cell<bool> = const { Cell::new(false) };
    static HAS_CRASHED: Cell<bool> = const { Cell::new(false) };
}

/// A panic leaves the app unfit to run, so `boot.js` shows the notice.
pub fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        HAS_CRASHED.set(true);
        let in_a_row = if HAS_PLAYED.get() { 1 } else { crashes_before().saturating_add(1) };
        if has_session_storage() {
            let _ = SessionStorage::set(CRASHES_KEY, in_a_row);
        }
        tell_boot_script("minesweeper-crash");
    }));
}

pub fn report_not_loaded() {
    tell_boot_script("minesweeper-not-loaded");
}

pub fn has_crashed() -> bool {
    HAS_CRASHED.get()
}

pub fn suspects_the_saved_game() -> bool {
    crashes_before() == 2
}

pub fn is_in_safe_mode() -> bool {
    crashes_before() > 2
}

/// Call this once a move has been drawn. A later crash is then a new one, and not the same again.
pub fn note_move_drawn() {
    HAS_PLAYED.set(true);
}

/// How many loads of this tab in a row crashed before this one.
fn crashes_before() -> u32 {
    CRASHES_BEFORE.with(|&crashes| crashes)
}

/// The count is removed, so that a load that does not crash ends the run.
fn take_crash_count() -> u32 {
    if !has_session_storage() {
        return 0;
    }
    let count = SessionStorage::get(CRASHES_KEY).unwrap_or(0);
    SessionStorage::delete(CRASHES_KEY);
    count
}

fn tell_boot_script(event: &str) {
    let _ = Event::new(event).and_then(|event| window().dispatch_event(&event));
}

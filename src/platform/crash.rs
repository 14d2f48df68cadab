//! What happens on a panic, and how a reload gets past it.
//!
//! The first reload tries everything again. After a second crash in a row the saved game is set
//! aside, and after a third the tab starts without reading storage at all.

use std::cell::Cell;

use web_sys::Event;

use super::{page, tab};

thread_local! {
    /// How many loads in a row crashed before this one. Reading it takes it, so that a load that
    /// does not crash ends the run.
    static EARLIER: u32 = tab::take_crashes();
    static HEALTHY: Cell<bool> = const { Cell::new(false) };
    static CRASHED: Cell<bool> = const { Cell::new(false) };
}

fn earlier() -> u32 {
    EARLIER.with(|&crashes| crashes)
}

/// A panic leaves the app unfit to run, so `boot.js` shows the notice.
pub fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        CRASHED.set(true);
        tab::set_crashes(if HEALTHY.get() { 1 } else { earlier().saturating_add(1) });
        if let Ok(event) = Event::new("minesweeper-crash") {
            let _ = page::window().dispatch_event(&event);
        }
    }));
}

/// Timers and listeners outlive a panic, but must no longer touch storage.
pub fn has_crashed() -> bool {
    CRASHED.get()
}

pub fn suspects_the_saved_game() -> bool {
    earlier() == 2
}

pub fn in_safe_mode() -> bool {
    earlier() > 2
}

/// Call once a move has been drawn: a later crash is then a new one, not the same again.
pub fn note_health() {
    HEALTHY.set(true);
}

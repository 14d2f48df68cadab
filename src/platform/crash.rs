//! What happens on a panic, and how a reload gets past it.
//!
//! The first reload tries everything again. After a second crash the saved game is set aside, and
//! after a third the tab starts without reading storage at all.

use std::cell::Cell;

use web_sys::Event;

use super::{page::window, tab};

thread_local! {
    /// This tab's crashes before this load.
    static EARLIER: u32 = tab::crashes();
    static CRASHED: Cell<bool> = const { Cell::new(false) };
}

/// A panic leaves the app unfit to run, so `boot.js` shows the notice.
pub fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        if !CRASHED.replace(true) {
            tab::set_crashes(tab::crashes().saturating_add(1));
        }
        if let Ok(event) = Event::new("minesweeper-crash") {
            let _ = window().dispatch_event(&event);
        }
    }));
}

/// Timers and listeners outlive a panic, but must no longer touch storage.
pub fn has_crashed() -> bool {
    CRASHED.get()
}

pub fn suspects_the_saved_game() -> bool {
    EARLIER.with(|&crashes| crashes == 2)
}

pub fn in_safe_mode() -> bool {
    EARLIER.with(|&crashes| crashes > 2)
}

/// Call when a game ends or another begins, which shows that the trouble is over.
pub fn forget_crashes() {
    if tab::crashes() > 0 {
        tab::set_crashes(0);
    }
}

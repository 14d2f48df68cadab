//! What happens on a panic.

use web_sys::Event;

use super::page::window;

/// A panic stops the wasm for good, so `boot.js` shows the notice.
pub fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        if let Ok(event) = Event::new("minesweeper-crash") {
            let _ = window().dispatch_event(&event);
        }
    }));
}

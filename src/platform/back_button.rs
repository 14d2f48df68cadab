//! The browser's Back button.

use wasm_bindgen::JsValue;

use super::page::window;

/// Keeps one entry in the browser's history while a sheet or a study is open, so that Back closes that
/// instead of leaving the app.
#[derive(Default)]
pub struct BackButton {
    layer_open: bool,
    /// We have gone back ourselves, and the browser has yet to say so.
    leaving: bool,
}

impl BackButton {
    pub fn follow(&mut self, layer_open: bool) {
        self.layer_open = layer_open;
        let Ok(history) = window().history() else { return };
        match (layer_open, on_our_entry()) {
            _ if self.leaving => {}
            (true, false) => drop(history.push_state(&JsValue::TRUE, "")),
            (false, true) => self.leaving = history.back().is_ok(),
            _ => {}
        }
    }

    /// Call on `popstate`. Returns whether the player went back from a sheet or a study.
    pub fn popped(&mut self) -> bool {
        let by_player = !std::mem::take(&mut self.leaving);
        let closes = by_player && self.layer_open;
        self.follow(self.layer_open && !closes);
        closes
    }
}

fn on_our_entry() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == JsValue::TRUE)
}

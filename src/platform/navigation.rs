//! The address bar and the Back button.

use wasm_bindgen::JsValue;

use super::page::window;
use crate::state::{Link, LinkError};

/// Reads the link in the address and removes it, so that a reload does not follow it again.
pub fn take_link() -> Option<Result<Link, LinkError>> {
    let location = window().location();
    let hash = location.hash().ok()?;
    let fragment = hash.strip_prefix('#')?;
    if let (Ok(history), Ok(href)) = (window().history(), location.href()) {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", href.split('#').next());
    }
    Some(Link::read(&unescaped(fragment)))
}

/// A stray `%` is left for the link's reader to point out.
pub fn unescaped(text: &str) -> String {
    js_sys::decode_uri_component(text).map_or_else(|_| text.into(), String::from)
}

/// Keeps one entry in the browser's history while a sheet or a study is open, so that Back closes that
/// instead of leaving the app.
#[derive(Default)]
pub struct BackButton {
    sheet_open: bool,
    /// We have gone back ourselves, and the browser has yet to say so.
    leaving: bool,
}

impl BackButton {
    pub fn follow(&mut self, sheet_open: bool) {
        self.sheet_open = sheet_open;
        let Ok(history) = window().history() else { return };
        match (sheet_open, on_sheet_entry()) {
            _ if self.leaving => {}
            (true, false) => drop(history.push_state(&JsValue::TRUE, "")),
            (false, true) => self.leaving = history.back().is_ok(),
            _ => {}
        }
    }

    /// Call on `popstate`. Returns whether the player went back from a sheet.
    pub fn popped(&mut self) -> bool {
        let by_player = !std::mem::take(&mut self.leaving);
        let closes = by_player && self.sheet_open;
        self.follow(self.sheet_open && !closes);
        closes
    }
}

fn on_sheet_entry() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == JsValue::TRUE)
}

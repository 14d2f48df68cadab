//! Vibration.

use super::page::{matches_media, supports, window};

/// Desktop Chrome has the function but no motor, so a touch screen is required too.
pub fn exist() -> bool {
    supports(&window().navigator(), "vibrate") && matches_media("(any-pointer: coarse)")
}

/// `pattern` alternates milliseconds of buzz and of rest.
pub fn vibrate(pattern: &[u8]) {
    if !pattern.is_empty() && exist() {
        let pattern: js_sys::Array =
            pattern.iter().map(|&ms| wasm_bindgen::JsValue::from(ms)).collect();
        window().navigator().vibrate_with_pattern(&pattern);
    }
}

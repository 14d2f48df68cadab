//! Vibration.

use js_sys::Array;
use wasm_bindgen::JsValue;

use super::page::{matches_media, supports, window};

/// Desktop Chrome has the function but no motor, so a touch screen is required too.
pub fn can_vibrate() -> bool {
    supports(&window().navigator(), "vibrate") && matches_media("(any-pointer: coarse)")
}

pub(super) fn vibrate(pattern: &[u8]) {
    if can_vibrate() {
        let pattern: Array = pattern.iter().map(|&ms| JsValue::from(ms)).collect();
        window().navigator().vibrate_with_pattern(&pattern);
    }
}

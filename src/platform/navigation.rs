//! Links in the address bar.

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

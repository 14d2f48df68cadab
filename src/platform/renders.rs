//! Tells a test or a benchmark what has rendered, which the page itself does not show.

use js_sys::{Array, Reflect};
use wasm_bindgen::JsCast;

use super::page::window;

thread_local! {
    /// There is one only if a script has set `window.renders` to an array before the app starts.
    static LOG: Option<Array> = Reflect::get(&window(), &"renders".into()).ok().and_then(|log| log.dyn_into().ok());
}

pub fn count(component: &str) {
    LOG.with(|log| log.as_ref().map(|log| log.push(&component.into())));
}

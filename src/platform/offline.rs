//! The service worker, from the page's side.

use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::page::{supports, window};

/// A debug build goes without, so that `trunk serve` always shows the newest code.
pub fn register() {
    let navigator = window().navigator();
    if !cfg!(debug_assertions) && supports(&navigator, "serviceWorker") {
        let registering = JsFuture::from(navigator.service_worker().register("./sw.js"));
        // If it is refused, the app works all the same while there is a network.
        spawn_local(async { drop(registering.await) });
    }
}

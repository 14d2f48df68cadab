//! The page: Yew components over the core's state, and the browser behind its commands.
//! `docs/architecture.md` shows how the parts fit.

mod app;
mod cards;
mod components;
mod i18n;
mod platform;
mod screens;
mod store;
mod ui;

use app::{App, AppProps};
use platform::{Platform, crash, page};
use store::Store;

/// This allocator is smaller and faster than the default one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    crash::report_panics();
    wasm_bindgen_futures::spawn_local(start());
}

async fn start() {
    let platform = Platform::open();
    let language = platform.stored_language();
    let (translator, launch) =
        futures::future::join(i18n::load_any(language.as_deref()), platform.launch()).await;
    let Some(translator) = translator else { return crash::report_not_loaded() };
    let root = page::document().get_element_by_id("app").expect("index.html has #app");
    let store = Store::launch(launch, platform);
    yew::Renderer::<App>::with_root_and_props(root, AppProps { store, translator }).render();
}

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
use minesweeper_core::Launch;
use platform::{Platform, crash, first_board, page};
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
    let Some(translator) = i18n::load_any(language.as_deref()).await else {
        return crash::report_not_loaded();
    };
    let handed_over = first_board::take_over().await;
    let launch = Launch { handed_over, ..platform.launch().await };
    let root = page::document().get_element_by_id("app").expect("index.html has #app");
    let store = Store::launch(launch, platform);
    let first_rooms = app::measure_rooms(&store.state());
    yew::Renderer::<App>::with_root_and_props(root, AppProps { store, translator, first_rooms })
        .render();
}

//! The Minesweeper app. `docs/architecture.md` shows how the parts fit.

mod components;
mod files;
mod i18n;
mod input;
mod platform;
pub mod round_trip;
mod state;
mod stored;
mod worker;

pub use platform::file_worker::serve as serve_files;
pub use worker::serve;

/// A third of the size of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Starts the app in the page's `#app` element.
pub fn start() {
    platform::crash::report_panics();
    let root = platform::page::element("app").expect("index.html has #app");
    yew::Renderer::<components::App>::with_root(root).render();
}

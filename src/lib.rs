//! The Minesweeper app. `docs/architecture.md` shows how the parts fit.

mod components;
mod i18n;
mod input;
mod platform;
mod state;
mod stored;
mod worker;

pub use worker::serve;

/// Starts the app in the page's `#app` element.
pub fn start() {
    platform::crash::report_panics();
    let root = platform::page::element("app").expect("index.html has #app");
    yew::Renderer::<components::App>::with_root(root).render();
}

//! The service worker, new releases and installing.

use minesweeper_core::{Action, ScreenAction};
use wasm_bindgen::prelude::*;
use yew::Callback;

#[wasm_bindgen(raw_module = "./page/offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchReleases)]
    fn watch_releases(report: JsValue);
    #[wasm_bindgen(js_name = switchRelease)]
    pub(super) fn switch_release();
}

#[wasm_bindgen(raw_module = "./page/install.js")]
extern "C" {
    #[wasm_bindgen(js_name = canInstall)]
    pub fn can_install() -> bool;
    pub(super) fn install();
}

pub(super) fn listen(send: Callback<Action>) {
    let report = move |is_in_charge| send.emit(ScreenAction::ReleaseReady { is_in_charge }.into());
    watch_releases(Closure::<dyn Fn(bool)>::new(report).into_js_value());
}

//! The functions of `assets/page/`. Glue between browser events and promises is a fifth of the size
//! in JavaScript, and some of it must run before the wasm is there.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Worker};
use yew::Callback;

#[wasm_bindgen(js_namespace = workers)]
extern "C" {
    #[wasm_bindgen(catch, js_name = solver)]
    pub fn start_solver() -> Result<Worker, JsValue>;
    #[wasm_bindgen(catch, js_name = askFiles)]
    pub fn ask_files(request: &[u8], file: Option<&Blob>) -> Result<Promise, JsValue>;
}

#[wasm_bindgen(js_namespace = offline)]
extern "C" {
    #[wasm_bindgen(js_name = watch)]
    pub fn watch_releases(report: JsValue);
    #[wasm_bindgen(js_name = switchRelease)]
    pub fn switch_release(report: JsValue);
    #[wasm_bindgen(js_name = canInstall)]
    pub fn can_install() -> bool;
    pub fn install();
}

#[wasm_bindgen(js_namespace = exchange)]
extern "C" {
    #[wasm_bindgen(js_name = listen)]
    pub fn listen_for_incoming(take: JsValue);
    pub fn download(name: &str, file: &Blob);
    pub fn share(words: &str, fragment: &str) -> Promise;
}

#[wasm_bindgen(js_namespace = speaker)]
extern "C" {
    #[wasm_bindgen(js_name = prepare)]
    pub fn prepare_sound();
    #[wasm_bindgen(js_name = wake)]
    pub fn wake_sound();
    #[wasm_bindgen(catch, js_name = play)]
    pub fn play_sound(cue: &str) -> Result<(), JsValue>;
}

/// For the scripts to call as often as they like.
pub fn function(callback: Callback<JsValue>) -> JsValue {
    Closure::<dyn Fn(JsValue)>::new(move |value| callback.emit(value)).into_js_value()
}

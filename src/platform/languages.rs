//! The languages of this build, and their files. `languages.js` does the work.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page/languages.js")]
extern "C" {
    #[derive(Clone)]
    pub type Language;
    /// The name of its folder in `locales/`.
    #[wasm_bindgen(method, getter)]
    pub fn tag(this: &Language) -> String;
    /// What its own readers call it.
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Language) -> String;
    /// The tag that numbers and dates follow. It has the player's region, if the browser gives one.
    #[wasm_bindgen(method, getter)]
    pub fn locale(this: &Language) -> String;

    pub fn all() -> Vec<Language>;
    /// The chosen language, then those that the browser asks for, and then the rest.
    #[wasm_bindgen(js_name = inOrderOfPreference)]
    pub fn in_order_of_preference(chosen: Option<&str>) -> Vec<Language>;
    /// From 1 for Monday to 7 for Sunday.
    #[wasm_bindgen(js_name = firstWeekday)]
    pub fn first_weekday(locale: &str) -> u8;

    #[wasm_bindgen(catch, js_name = download)]
    async fn download_messages(tag: &str) -> Result<JsValue, JsValue>;
}

/// The language's messages, which are also kept for use offline.
pub async fn download(language: &Language) -> Option<String> {
    download_messages(&language.tag()).await.ok()?.as_string()
}

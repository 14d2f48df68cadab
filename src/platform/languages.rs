//! The languages of this build, and their files.

use serde::{Deserialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use super::page::document;

#[wasm_bindgen(raw_module = "./page/languages.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = download)]
    async fn download_messages(tag: &str) -> Result<JsValue, JsValue>;
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Language {
    /// The name of its folder in `locales/`.
    pub tag: String,
    /// What its own readers call it.
    pub name: String,
    /// The tag that numbers and dates follow. It has the player's region, if the browser gives one.
    #[serde(default)]
    pub locale: String,
}

/// The build writes this list into the page.
pub fn all() -> Vec<Language> {
    let list = document().get_element_by_id("languages");
    parse(list.and_then(|list| list.text_content()))
}

/// The chosen language, then those that the browser asks for, and then the rest.
pub fn in_order_of_preference(chosen: Option<&str>) -> Vec<Language> {
    // `boot.js` has matched each of the browser's locales to one of our tags.
    let root = document().document_element();
    let browser: Vec<(String, String)> =
        parse(root.and_then(|root| root.get_attribute("data-browser-languages")));
    let rank = |tag: &str| browser.iter().position(|(ours, _)| ours == tag);

    let mut languages = all();
    for language in &mut languages {
        language.locale = rank(&language.tag).map_or(&language.tag, |at| &browser[at].1).clone();
    }
    languages.sort_by_key(|Language { tag, .. }| {
        (Some(&**tag) != chosen, rank(tag).unwrap_or(usize::MAX))
    });
    languages
}

/// The language's messages, which are also kept for use offline.
pub async fn download(language: &Language) -> Option<String> {
    download_messages(&language.tag).await.ok()?.as_string()
}

fn parse<T: DeserializeOwned>(json: Option<String>) -> Vec<T> {
    json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

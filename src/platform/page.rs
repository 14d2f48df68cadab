//! The document, and what the browser says of its user.

use js_sys::{Date, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Element, HtmlElement, Window};

use crate::{
    i18n::{Language, Msg},
    state::Theme,
};

pub fn window() -> Window {
    web_sys::window().expect("the app runs in a page")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

pub fn element(id: &str) -> Option<Element> {
    document().get_element_by_id(id)
}

pub fn focused() -> Option<Element> {
    document().active_element().filter(|element| Some(element) != document().body().as_deref())
}

pub fn focus(element: Option<Element>) {
    if let Some(element) = element.and_then(|element| element.dyn_into::<HtmlElement>().ok()) {
        let _ = element.focus();
    }
}

/// For when the element that held the focus has gone.
pub fn focus_board_if_lost() {
    if focused().is_none() {
        focus(document().query_selector("[role=gridcell][tabindex='0']").ok().flatten());
    }
}

/// web-sys throws on calling what the browser lacks, so optional features are looked up first.
pub fn supports(object: &JsValue, feature: &str) -> bool {
    Reflect::get(object, &feature.into()).is_ok_and(|value| value.is_truthy())
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion)")
}

fn language_tags() -> impl Iterator<Item = String> {
    window().navigator().languages().into_iter().filter_map(|tag| tag.as_string())
}

pub fn browser_language() -> Language {
    language_tags().find_map(|tag| Language::for_tag(&tag)).unwrap_or(Language::English)
}

/// A date in `language`, in the order that the player's region uses for it.
pub fn date(date: u64, language: Language) -> String {
    let own = language_tags().find(|tag| Language::for_tag(tag) == Some(language));
    let valid =
        |tag: &&str| tag.len() <= 5 && tag.bytes().all(|b| b.is_ascii_alphabetic() || b == b'-');
    let options = Object::new();
    let _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    let tag = own.as_deref().filter(valid).unwrap_or(language.tag());
    Date::new(&(date as f64).into()).to_locale_date_string(tag, &options).into()
}

pub fn set_language(language: Language) {
    document().set_title(language.text(Msg::Title));
    set_on_root("lang", language.tag());
}

/// `boot.js` watches this, and turns it into the palette to use.
pub fn set_theme(theme: Theme) {
    set_on_root("data-theme", theme.name());
}

fn set_on_root(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

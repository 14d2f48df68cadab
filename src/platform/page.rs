//! The document, and what the browser says of its user.

use js_sys::{Date, JSON, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Element, Event, HtmlElement, Node, Window};

use crate::{
    i18n::{Language, Msg},
    state::{Day, Theme},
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

pub fn holds_focus(node: Option<Node>) -> bool {
    node.is_some_and(|node| node.contains(focused().as_deref()))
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

/// Whether the event's keys or text belong to something that is typed in.
pub fn is_in_field(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches("textarea,input[inputmode]") == Ok(true))
}

/// web-sys throws on calling what the browser lacks, so optional features are looked up first.
pub fn supports(object: &JsValue, feature: &str) -> bool {
    Reflect::get(object, &feature.into()).is_ok_and(|value| value.is_truthy())
}

/// Of something that the browser has thrown.
pub fn error_name(error: &JsValue) -> String {
    Reflect::get(error, &"name".into()).ok().and_then(|name| name.as_string()).unwrap_or_default()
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
    localised(date as f64, r#"{"dateStyle":"medium"}"#, language)
}

/// `parts` are options of `Intl.DateTimeFormat`, as the inside of a JSON object.
pub fn day(day: Day, parts: &str, language: Language) -> String {
    localised(
        f64::from(day.0) * Day::MS as f64,
        &format!(r#"{{{parts},"timeZone":"UTC"}}"#),
        language,
    )
}

fn localised(date: f64, options: &str, language: Language) -> String {
    let own = language_tags().find(|tag| Language::for_tag(tag) == Some(language));
    let valid =
        |tag: &&str| tag.len() <= 5 && tag.bytes().all(|b| b.is_ascii_alphabetic() || b == b'-');
    let tag = own.as_deref().filter(valid).unwrap_or(language.tag());
    Date::new(&date.into())
        .to_locale_date_string(tag, &JSON::parse(options).unwrap_or_default())
        .into()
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

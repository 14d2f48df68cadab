//! The document, the focus, and what the browser says of its user.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use js_sys::Reflect;
use minesweeper_core::input::{InputDevice, Point};
use minesweeper_model::Theme;
use minesweeper_surface::is_from_voice_over;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Element, Event, HtmlElement, Node, PointerEvent, Window};

/// Selects the elements that are typed in.
pub const TEXT_FIELD: &str = "textarea, input[inputmode]";

thread_local! {
    static LAST_DEVICE: Cell<Option<InputDevice>> = const { Cell::new(None) };
    static IS_TOUCHING: Cell<bool> = const { Cell::new(false) };
}

pub fn window() -> Window {
    web_sys::window().expect("the app runs in a page")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// gloo throws where storage is blocked, so ask this first.
pub fn has_session_storage() -> bool {
    matches!(window().session_storage(), Ok(Some(_)))
}

pub fn window_size() -> Point {
    let length = |value: Result<JsValue, _>| value.ok().and_then(|value| value.as_f64());
    let (width, height) = (length(window().inner_width()), length(window().inner_height()));
    Point::new(width.unwrap_or_default(), height.unwrap_or_default())
}

/// Gives the shell of `index.html` this layout, and returns its board's space in pixels and its stage's in em.
pub fn measure_shell(style: &str, study: Option<&str>) -> Option<[Point; 2]> {
    let shell = document().query_selector(".shell").ok()??;
    shell.set_attribute("style", style).ok()?;
    if let Some(study) = study {
        shell.set_attribute("data-study", study).ok()?;
    }
    let room = shell.query_selector(".minefield").ok()??.get_bounding_client_rect();
    Some([
        Point::new(room.width(), room.height()),
        size_in_em(&shell.query_selector(".stage").ok()??)?,
    ])
}

/// Listens on the window, ahead of every element, and may cancel the event.
pub fn listen_forever(name: &'static str, listener: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), name, options, listener).forget();
}

pub fn target_matches(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches(selector) == Ok(true))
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

/// Reads the address's `#fragment` and removes it, so that a reload does not follow it again.
pub fn take_fragment() -> Option<String> {
    let href = window().location().href().ok()?;
    let (address, fragment) = href.split_once('#').filter(|(_, fragment)| !fragment.is_empty())?;
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
    }
    Some(fragment.into())
}

/// web-sys throws on calling what the browser lacks, so optional features are looked up first.
pub fn supports(object: &JsValue, feature: &str) -> bool {
    Reflect::get(object, &feature.into()).is_ok_and(|value| value.is_truthy())
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Whether `desktop.css` may apply, and so show the cards that other layouts hide.
pub fn may_be_desktop() -> bool {
    matches_media("(orientation: landscape) and (width >= 71em)")
}

pub fn is_upright_phone() -> bool {
    matches_media("(orientation: portrait) and (width < 600px)")
}

/// An element's size in units of the root's font size, which is how the layouts are chosen.
pub fn size_in_em(element: &Element) -> Option<Point> {
    let style = window().get_computed_style(&document().document_element()?).ok()??;
    let em: f64 = style.get_property_value("font-size").ok()?.strip_suffix("px")?.parse().ok()?;
    let rect = element.get_bounding_client_rect();
    Some(Point::new(rect.width() / em, rect.height() / em))
}

/// Tells the style sheets in which halves of the board the coach's marks lie.
pub fn set_marked_halves(is_left: bool, is_low: bool) {
    let [across, down] =
        [if is_left { "left" } else { "right" }, if is_low { "low" } else { "high" }];
    set_on_root("data-marks", &format!("{across} {down}"));
}

/// Whether the player has turned motion off, here or in the system.
pub fn prefers_reduced_motion() -> bool {
    let motion = document().document_element().and_then(|root| root.get_attribute("data-motion"));
    motion.as_deref() == Some("off") || matches_media("(prefers-reduced-motion)")
}

pub fn set_motion(is_on: bool) {
    set_on_root("data-motion", if is_on { "on" } else { "off" });
}

/// Only iOS has `navigator.standalone`.
pub fn is_installed_on_ios() -> bool {
    supports(&window().navigator(), "standalone")
}

pub fn set_language(tag: &str, title: &str) {
    document().set_title(title);
    set_on_root("lang", tag);
}

/// `palette.js` watches this, and turns it into the palette to use.
pub fn set_theme(theme: Theme) {
    set_on_root("data-theme", &theme.to_string());
}

/// A pen counts as a finger.
pub fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() != "mouse"
}

pub fn watch_devices() {
    listen_forever("pointerdown", |event| {
        let Some(event) = event.dyn_ref::<PointerEvent>() else { return };
        let device = if is_touch(event) { InputDevice::Touch } else { InputDevice::Mouse };
        // A desktop has no dig/flag switch until a finger or a pen has been used.
        if LAST_DEVICE.replace(Some(device)) != Some(device) && device == InputDevice::Touch {
            set_on_root("data-touched", "");
        }
        IS_TOUCHING.set(device == InputDevice::Touch && !is_from_voice_over(event));
    });
    listen_forever("keydown", |_| IS_TOUCHING.set(false));
}

/// What the player pointed with last, or else what the browser expects them to use.
pub fn device() -> InputDevice {
    let expected =
        || if matches_media("(pointer: coarse)") { InputDevice::Touch } else { InputDevice::Mouse };
    LAST_DEVICE.get().unwrap_or_else(expected)
}

/// Whether the last input came from a finger, which has no use for the focus.
pub fn is_touching() -> bool {
    IS_TOUCHING.get()
}

fn set_on_root(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

pub fn focus_sheet_or_board() {
    match document().get_element_by_id("sheet-title") {
        None => focus_board(),
        title => focus(title),
    }
}

pub fn focus_board() {
    focus(document().query_selector(".cell[tabindex='0']").ok().flatten());
}

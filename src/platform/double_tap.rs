//! Swallows the events that the core's [`DoubleTapGuard`] finds stray.

use std::{cell::RefCell, rc::Rc};

use minesweeper_core::input::{DoubleTapGuard, Point, Target};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::page;

pub fn guard() {
    let guard = Rc::new(RefCell::new(DoubleTapGuard::default()));
    for name in ["pointerdown", "click", "keydown"] {
        let guard = guard.clone();
        page::listen_forever(name, move |event| {
            if is_stray(&mut guard.borrow_mut(), event) == Some(true) {
                event.stop_immediate_propagation();
                event.prevent_default();
            }
        });
    }
}

fn is_stray(guard: &mut DoubleTapGuard, event: &Event) -> Option<bool> {
    let target = target_of(&event.target()?.dyn_into().ok()?);
    if let Some(key) = event.dyn_ref::<KeyboardEvent>() {
        return Some(guard.key(&target, &key.key(), event.time_stamp()));
    }
    let pointer: &MouseEvent = event.dyn_ref()?;
    let at = Point::new(pointer.client_x().into(), pointer.client_y().into());
    Some(if event.type_() == "click" {
        guard.click(target, at, event.time_stamp(), pointer.detail())
    } else {
        let is_touch = page::is_touch(event.dyn_ref()?);
        guard.press(&target, at, event.time_stamp(), is_touch)
    })
}

fn target_of(element: &Element) -> Target {
    let within = |selector| element.closest(selector).ok().flatten();
    if within(".surface").is_some() {
        return Target::Board;
    }
    if within(".controls .hint").is_some() {
        return Target::Hint;
    }
    let Some(button) = within("button") else { return Target::Other };
    // A button whose words change as it is pressed again and again has a `name` that does not.
    let label = button.get_attribute("name").or_else(|| button.get_attribute("aria-label"));
    Target::Button(label.or_else(|| button.text_content()).unwrap_or_default())
}

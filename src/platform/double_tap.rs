//! The coach's buttons make way for the board, or for other buttons, as soon as they are pressed.
//! The second half of a double tap must not reach whatever has come under the finger.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::page;

const GUARDED: &str = ".coach button, .after-game, .leave";
const SOON_MS: f64 = 400.0;
const NEAR_PX: i32 = 24;

/// The last click on a guarded button.
struct First {
    click: MouseEvent,
    /// Its words then. The same words may be pressed as fast as anyone likes.
    label: Option<String>,
}

#[derive(Default)]
struct Guard {
    first: Option<First>,
    /// A finger is down for the second time. Unlike a mouse, it may not count its own clicks.
    second_touch: bool,
}

pub fn guard() {
    let guard = std::rc::Rc::new(RefCell::new(Guard::default()));
    for name in ["pointerdown", "click"] {
        let guard = guard.clone();
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = move |event: &Event| {
            if guard.borrow_mut().is_stray(event) == Some(true) {
                event.stop_propagation();
                event.prevent_default();
            }
        };
        EventListener::new_with_options(&page::window(), name, options, listener).forget();
    }
}

impl Guard {
    fn is_stray(&mut self, event: &Event) -> Option<bool> {
        let (pointer, target) =
            (event.dyn_ref::<MouseEvent>()?, event.target()?.dyn_into::<Element>().ok()?);
        let button = target.closest("button").ok()?;
        let label = button
            .as_ref()
            .and_then(|button| button.get_attribute("aria-label").or(button.text_content()));
        let first = self.first.as_ref().filter(|first| first.label != label);
        if event.type_() == "pointerdown" {
            let is_second = first.is_some_and(|First { click, .. }| {
                let moved = (pointer.client_x() - click.client_x())
                    .abs()
                    .max((pointer.client_y() - click.client_y()).abs());
                event.time_stamp() - click.time_stamp() < SOON_MS && moved <= NEAR_PX
            });
            self.second_touch =
                is_second && event.dyn_ref::<PointerEvent>()?.pointer_type() != "mouse";
            return Some(is_second && button.is_none());
        }
        if first.is_some() && (pointer.detail() > 1 || std::mem::take(&mut self.second_touch)) {
            return Some(true);
        }
        let is_guarded = pointer.detail() > 0
            && button.is_some_and(|button| button.matches(GUARDED) == Ok(true));
        self.first = is_guarded.then(|| First { click: pointer.clone(), label });
        None
    }
}

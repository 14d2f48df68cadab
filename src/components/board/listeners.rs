//! The board's one set of listeners, which turn DOM events into [`Input`]s.

use std::{cell::Cell, rc::Rc};

use gloo_events::{EventListener, EventListenerOptions};
use minesweeper_engine::Coord;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    Element, Event, EventTarget, KeyboardEvent, MouseEvent, PointerEvent, ResizeObserver,
    WheelEvent,
};
use yew::Callback;

use crate::{
    input::{BoardKey, Buttons, FingerEvent, Input, Point},
    platform::page,
};

/// A `click` or a focus this soon after a press is that press's echo.
const ECHO_MS: f64 = 700.0;
/// Longer than the double-click time of any system.
const DOUBLE_CLICK_MS: f64 = 5000.0;
const WHEEL_LINE: f64 = 32.0;

/// Listens until it is dropped.
pub struct Listeners {
    _listeners: Vec<EventListener>,
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
}

struct Surface {
    element: Element,
    /// Its top left corner, kept because asking for it forces a layout.
    corner: Cell<Point>,
    last_press: Cell<f64>,
    last_mouse_down: Cell<f64>,
}

impl Listeners {
    /// Also sends the element's size at once.
    pub fn attach(element: Element, send: &Callback<Input>) -> Self {
        let surface = Rc::new(Surface {
            element,
            corner: Cell::default(),
            last_press: Cell::new(f64::MIN),
            last_mouse_down: Cell::new(f64::MIN),
        });
        let on = |target: &EventTarget,
                  name: &'static str,
                  read: fn(&Surface, &Event) -> Option<Input>| {
            let (surface, send) = (surface.clone(), send.clone());
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(target, name, options, move |event| {
                if let Some(input) = read(&surface, event) {
                    send.emit(input);
                }
            })
        };
        let element = &surface.element;
        let mut listeners = vec![
            on(element, "wheel", |surface, event| Some(surface.wheel(event.dyn_ref()?))),
            on(element, "keydown", |_, _| Some(Input::KeysInUse)),
            on(element, "keydown", |_, event| key(event.dyn_ref()?)),
            on(element, "focusin", |surface, event| {
                Some(Input::Focused { cell: target_cell(event)?, show: !surface.is_echo(event) })
            }),
            on(element, "click", |surface, event| {
                target_cell(event).filter(|_| !surface.is_echo(event)).map(Input::Activated)
            }),
            on(element, "mousedown", |surface, event| surface.mouse_down(event.dyn_ref()?)),
            on(element, "keyup", |_, event| {
                (event.dyn_ref::<KeyboardEvent>()?.key() == "Tab")
                    .then_some(Input::Key(BoardKey::STAY))
            }),
            on(&page::window(), "keydown", |_, event| arrow_elsewhere(event.dyn_ref()?)),
            on(&page::window(), "pointerdown", |_, event| {
                (!event.dyn_ref::<PointerEvent>()?.is_primary()).then_some(Input::AnotherFinger)
            }),
            on(&page::window(), "blur", |_, _| Some(Input::Interrupted)),
        ];
        for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
            listeners.push(on(element, name, |surface, event| surface.pointer(event.dyn_ref()?)));
        }
        // Refusing `touchend` stops double-tap zoom and the mouse events that mimic a tap.
        for name in ["contextmenu", "touchend", "selectstart", "dragstart"] {
            listeners.push(on(element, name, |_, event| refuse(event)));
        }

        send.emit(Input::Resized(surface.measure()));
        let on_resize = Closure::<dyn Fn()>::new({
            let (surface, send) = (surface.clone(), send.clone());
            move || send.emit(Input::Resized(surface.measure()))
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref())
            .expect("the callback is a function");
        observer.observe(element);
        Self { _listeners: listeners, observer, _on_resize: on_resize }
    }
}

impl Drop for Listeners {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

impl Surface {
    fn measure(&self) -> Point {
        let rect = self.element.get_bounding_client_rect();
        self.corner.set(Point::new(rect.left(), rect.top()));
        Point::new(rect.width(), rect.height())
    }

    /// A touch names the element that it began on wherever it goes, so only coordinates count.
    fn place(&self, event: &MouseEvent) -> Point {
        Point::new(event.client_x().into(), event.client_y().into()) - self.corner.get()
    }

    fn is_echo(&self, event: &Event) -> bool {
        event.time_stamp() - self.last_press.get() < ECHO_MS
    }

    fn pointer(&self, event: &PointerEvent) -> Option<Input> {
        let (id, time, bits) = (event.pointer_id(), event.time_stamp(), event.buttons());
        let kind = match event.type_().as_str() {
            "pointerdown" => {
                self.measure();
                // The cell under a finger may leave the page as the board pans.
                let _ = self.element.set_pointer_capture(id);
                FingerEvent::Down { first: event.is_primary() }
            }
            "pointermove" => FingerEvent::Move,
            "pointerup" => FingerEvent::Up,
            _ => FingerEvent::Cancel,
        };
        let (at, by_mouse) = (self.place(event), event.pointer_type() == "mouse");
        // A screen reader may mimic a press with no button held; its `click` is no echo.
        let pressed =
            bits != 0 || (kind == FingerEvent::Up && self.element.has_pointer_capture(id));
        if pressed {
            self.last_press.set(time);
        }
        Some(match kind {
            _ if !by_mouse => Input::Finger { id, event: kind, at, time },
            FingerEvent::Cancel => Input::Interrupted,
            FingerEvent::Move if event.button() < 0 => {
                Input::MouseMoved { at, any_held: bits != 0 }
            }
            _ => {
                let [left, right, middle] = [1, 2, 4].map(|bit| bits & bit != 0);
                Input::MouseButtons {
                    at,
                    held: Buttons {
                        left,
                        right,
                        middle,
                        ctrl: event.ctrl_key(),
                        shift: event.shift_key(),
                    },
                }
            }
        })
    }

    fn mouse_down(&self, event: &MouseEvent) -> Option<Input> {
        // The middle button would start to scroll, or paste. And a focus that is on the board
        // but shows no ring need not follow the mouse.
        let unseen_focus = page::focused()
            .is_some_and(|focused| focused.matches("[data-x]:not(:focus-visible)") == Ok(true));
        if event.button() == 1 || unseen_focus {
            event.prevent_default();
        }
        // The second half of a double click on something that has since made way for the board.
        let since = event.time_stamp() - self.last_mouse_down.replace(event.time_stamp());
        (event.detail() > 1 && since > DOUBLE_CLICK_MS).then_some(Input::Interrupted)
    }

    fn wheel(&self, event: &WheelEvent) -> Input {
        event.prevent_default();
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { WHEEL_LINE };
        let by = Point::new(event.delta_x(), event.delta_y()) * unit;
        let by = if event.shift_key() && by.x == 0.0 { Point::new(by.y, 0.0) } else { by };
        Input::Wheel { at: self.place(event), by, zoom: event.ctrl_key() || event.meta_key() }
    }
}

fn key(event: &KeyboardEvent) -> Option<Input> {
    let key = BoardKey::read(&event.key(), event.ctrl_key() || event.meta_key(), event.repeat());
    let key = key.filter(|_| !event.alt_key())?;
    event.prevent_default();
    Some(Input::Key(key))
}

/// Where nothing else has a use for the arrows, they lead to the board.
fn arrow_elsewhere(event: &KeyboardEvent) -> Option<Input> {
    let plain_arrow = event.key().starts_with("Arrow") && !event.alt_key() && !event.meta_key();
    let wanted = plain_arrow
        && !event.default_prevented()
        && page::focused().is_none_or(|focused| focused.tag_name() != "INPUT")
        && matches!(page::document().query_selector("dialog"), Ok(None));
    wanted.then_some(Input::Key(BoardKey::STAY))
}

fn refuse(event: &Event) -> Option<Input> {
    if event.cancelable() {
        event.prevent_default();
    }
    None
}

fn target_cell(event: &Event) -> Option<Coord> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let read = |name| target.get_attribute(name)?.parse().ok();
    Some(Coord::new(read("data-x")?, read("data-y")?))
}

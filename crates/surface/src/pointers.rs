//! The events of fingers, pens, the mouse and screen readers, as input for the board.

use std::{cell::Cell, rc::Rc};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{document, window};
use minesweeper_core::input::{Buttons, FingerEvent, Input, Point};
use minesweeper_engine::Coord;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventInit, EventTarget, MouseEvent, PointerEvent, WheelEvent};

/// A `click` or a focus this soon after a press comes from that press.
const ECHO_MS: f64 = 700.0;
const WHEEL_LINE: f64 = 32.0;
// The bits of `MouseEvent.buttons`.
const LEFT: u16 = 1;
const RIGHT: u16 = 2;
const MIDDLE: u16 = 4;

/// The element that the board moves about in.
pub struct Surface {
    element: Element,
    /// Its top left corner is kept, because asking for that forces a layout.
    corner: Cell<Point>,
    last_press_ms: Cell<f64>,
    /// The pointer that went down last, if it is VoiceOver's. Its coordinates may lie in another
    /// cell, so its `click` plays instead.
    voice_over: Cell<Option<i32>>,
}

impl Surface {
    pub fn new(element: Element) -> Self {
        Self {
            element,
            corner: Cell::default(),
            last_press_ms: Cell::new(f64::MIN),
            voice_over: Cell::default(),
        }
    }

    /// Sends the input of every pointer, until the listeners are dropped. They are not passive, so that
    /// they can keep the browser from scrolling, zooming or opening a menu.
    pub fn listen(self: &Rc<Self>, send: impl Fn(Input) + Clone + 'static) -> Vec<EventListener> {
        let on =
            |target: &EventTarget, name: &'static str, read: fn(&Self, &Event) -> Option<Input>| {
                let (surface, send) = (self.clone(), send.clone());
                let options = EventListenerOptions::enable_prevent_default();
                EventListener::new_with_options(target, name, options, move |event| {
                    if let Some(input) = read(&surface, event) {
                        send(input);
                    }
                })
            };
        let (element, window) = (&self.element, &window());
        let mut listeners = vec![
            on(element, "wheel", |surface, event| Some(surface.wheel(event.dyn_ref()?))),
            on(element, "mousedown", |surface, event| surface.mouse_down(event.dyn_ref()?)),
            on(element, "pointerleave", |_, _| Some(Input::MouseLeft)),
            on(element, "touchstart", Self::touch),
            on(element, "touchend", Self::touch),
            on(element, "click", Self::click),
            on(window, "blur", |_, _| Some(Input::Interrupted)),
            on(window, "pointerdown", |_, event| {
                (!event.dyn_ref::<PointerEvent>()?.is_primary()).then_some(Input::AnotherFinger)
            }),
        ];
        for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
            listeners.push(on(element, name, |surface, event| surface.pointer(event.dyn_ref()?)));
        }
        for name in ["contextmenu", "selectstart", "dragstart"] {
            listeners.push(on(element, name, |_, event| refuse(event)));
        }
        listeners
    }

    /// Has `first-board.js` send again the pointer events that came while no board was listening.
    pub fn catch_up(&self) {
        let bubbling = EventInit::new();
        bubbling.set_bubbles(true);
        let _ = Event::new_with_event_init_dict("minesweeper-listening", &bubbling)
            .and_then(|event| self.element.dispatch_event(&event));
    }

    /// Returns the element's size.
    pub fn measure(&self) -> Point {
        let rect = self.element.get_bounding_client_rect();
        self.corner.set(Point::new(rect.left(), rect.top()));
        Point::new(rect.width(), rect.height())
    }

    fn pointer(&self, event: &PointerEvent) -> Option<Input> {
        let (id, time, buttons) = (event.pointer_id(), event.time_stamp(), event.buttons());
        let phase = match event.type_().as_str() {
            "pointerdown" => FingerEvent::Down { first: event.is_primary() },
            "pointermove" => FingerEvent::Move,
            "pointerup" => FingerEvent::Up,
            _ => FingerEvent::Cancel,
        };
        if let FingerEvent::Down { .. } = phase {
            self.begin_press(event);
        }
        if self.voice_over.get() == Some(id) {
            return None;
        }
        // A screen reader may mimic a press with no button held. Its `click` is then no echo.
        if buttons != 0 || phase == FingerEvent::Up && self.element.has_pointer_capture(id) {
            self.last_press_ms.set(time);
        }
        let at = self.place(event);
        Some(match event.pointer_type().as_str() {
            "mouse" => mouse(event, phase, at, buttons),
            // A pen's barrel button is its right button.
            "pen" if buttons & RIGHT != 0 || event.button() == 2 => {
                mouse(event, phase, at, buttons & RIGHT)
            }
            _ => Input::Finger { id, event: phase, at, time },
        })
    }

    /// A pointer is judged here alone, because iOS can send a real finger's release with no size.
    fn begin_press(&self, event: &PointerEvent) {
        self.voice_over.set(is_from_voice_over(event).then(|| event.pointer_id()));
        self.last_press_ms.set(f64::MIN);
        if self.voice_over.get().is_none() {
            self.measure();
            // The cell under a finger may leave the page as the board pans.
            let _ = self.element.set_pointer_capture(event.pointer_id());
        }
    }

    /// Refusing a finger's touches stops iOS's magnifier, double-tap zoom, and the mouse events that
    /// mimic a tap. WebKit would then send no `click`, which is all that VoiceOver plays by.
    fn touch(&self, event: &Event) -> Option<Input> {
        if self.voice_over.get().is_none() && event.cancelable() {
            event.prevent_default();
        }
        None
    }

    /// The middle button would start to scroll, or paste. And a focus that is on the board but
    /// shows no ring need not follow the mouse.
    fn mouse_down(&self, event: &MouseEvent) -> Option<Input> {
        let is_unseen =
            |focused: Element| focused.matches("[data-x]:not(:focus-visible)") == Ok(true);
        if event.button() == 1 || document().active_element().is_some_and(is_unseen) {
            event.prevent_default();
        }
        None
    }

    /// A click that follows no press is from a screen reader or a switch device.
    fn click(&self, event: &Event) -> Option<Input> {
        target_cell(event).filter(|_| !self.is_echo(event)).map(Input::Activated)
    }

    /// Once the focus has gone to a button, Space is for that button and not for the mouse's cell.
    pub fn focus(&self, event: &Event) -> Option<Input> {
        let focused = |cell| Input::Focused { cell, show: !self.is_echo(event) };
        Some(target_cell(event).map_or(Input::MouseLeft, focused))
    }

    fn wheel(&self, event: &WheelEvent) -> Input {
        event.prevent_default();
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { WHEEL_LINE };
        let by = Point::new(event.delta_x(), event.delta_y()) * unit;
        let by = if event.shift_key() && by.x == 0.0 { Point::new(by.y, 0.0) } else { by };
        Input::Wheel { at: self.place(event), by, zoom: event.ctrl_key() || event.meta_key() }
    }

    /// A touch names the element that it began on wherever it goes, so only coordinates count.
    fn place(&self, event: &MouseEvent) -> Point {
        Point::new(event.client_x().into(), event.client_y().into()) - self.corner.get()
    }

    fn is_echo(&self, event: &Event) -> bool {
        event.time_stamp() - self.last_press_ms.get() < ECHO_MS
    }
}

/// VoiceOver's double tap is a touch under a pixel wide, which web-sys reads as 0. Some Android
/// devices give real fingers no size.
pub fn is_from_voice_over(event: &PointerEvent) -> bool {
    let has_no_size = event.width() == 0 && event.height() == 0;
    let is_android =
        || window().navigator().user_agent().is_ok_and(|agent| agent.contains("Android"));
    event.pointer_type() == "touch" && has_no_size && !is_android()
}

fn refuse(event: &Event) -> Option<Input> {
    event.prevent_default();
    None
}

fn mouse(event: &PointerEvent, phase: FingerEvent, at: Point, buttons: u16) -> Input {
    match phase {
        FingerEvent::Cancel => Input::Interrupted,
        FingerEvent::Move if event.button() < 0 => Input::MouseMoved { at, any_held: buttons != 0 },
        _ => {
            let [left, right, middle] = [LEFT, RIGHT, MIDDLE].map(|bit| buttons & bit != 0);
            let held =
                Buttons { left, right, middle, ctrl: event.ctrl_key(), shift: event.shift_key() };
            Input::MouseButtons { at, held }
        }
    }
}

pub fn target_cell(event: &Event) -> Option<Coord> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let read = |name| target.get_attribute(name)?.parse().ok();
    Some(Coord::new(read("data-x")?, read("data-y")?))
}

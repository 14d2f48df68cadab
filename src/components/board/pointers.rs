//! The events of fingers, pens, the mouse and screen readers, as input for the board.

use std::cell::Cell;

use minesweeper_core::input::{Buttons, FingerEvent, Input, Point};
use minesweeper_engine::Coord;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent, WheelEvent};

use crate::platform::page;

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

    /// Returns the element's size.
    pub fn measure(&self) -> Point {
        let rect = self.element.get_bounding_client_rect();
        self.corner.set(Point::new(rect.left(), rect.top()));
        Point::new(rect.width(), rect.height())
    }

    pub fn pointer(&self, event: &PointerEvent) -> Option<Input> {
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
        self.voice_over.set(page::is_from_voice_over(event).then(|| event.pointer_id()));
        self.last_press_ms.set(f64::MIN);
        if self.voice_over.get().is_none() {
            self.measure();
            // The cell under a finger may leave the page as the board pans.
            let _ = self.element.set_pointer_capture(event.pointer_id());
        }
    }

    /// Refusing a finger's touches stops iOS's magnifier, double-tap zoom, and the mouse events that
    /// mimic a tap. WebKit would then send no `click`, which is all that VoiceOver plays by.
    pub fn touch(&self, event: &Event) -> Option<Input> {
        if self.voice_over.get().is_none() && event.cancelable() {
            event.prevent_default();
        }
        None
    }

    /// The middle button would start to scroll, or paste. And a focus that is on the board but
    /// shows no ring need not follow the mouse.
    pub fn mouse_down(&self, event: &MouseEvent) -> Option<Input> {
        let is_unseen =
            |focused: Element| focused.matches("[data-x]:not(:focus-visible)") == Ok(true);
        if event.button() == 1 || page::focused().is_some_and(is_unseen) {
            event.prevent_default();
        }
        None
    }

    /// A click that follows no press is from a screen reader or a switch device.
    pub fn click(&self, event: &Event) -> Option<Input> {
        target_cell(event).filter(|_| !self.is_echo(event)).map(Input::Activated)
    }

    /// Once the focus has gone to a button, Space is for that button and not for the mouse's cell.
    pub fn focus(&self, event: &Event) -> Option<Input> {
        let focused = |cell| Input::Focused { cell, show: !self.is_echo(event) };
        Some(target_cell(event).map_or(Input::MouseLeft, focused))
    }

    pub fn wheel(&self, event: &WheelEvent) -> Input {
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

fn target_cell(event: &Event) -> Option<Coord> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let read = |name| target.get_attribute(name)?.parse().ok();
    Some(Coord::new(read("data-x")?, read("data-y")?))
}

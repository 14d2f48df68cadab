//! The board's one set of listeners. They are attached by hand, because Yew's own are passive for
//! touches, and would put all of the page's scrolling behind our `wheel` listener.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use minesweeper_core::input::Input;
use minesweeper_engine::Coord;
use minesweeper_surface::Surface;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, EventTarget, ResizeObserver};
use yew::Callback;

use super::{Message, driver::Driver, keys};
use crate::platform::page;

/// Listens until it is dropped.
pub struct Listeners {
    _listeners: Vec<EventListener>,
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
    report_size: Callback<()>,
    surface: Rc<Surface>,
}

impl Listeners {
    /// Also sends the element's size at once.
    pub fn attach(element: Element, send: Callback<Message>, driver: Rc<Driver>) -> Self {
        let (window, surface) = (page::window(), Rc::new(Surface::new(element.clone())));
        let on = |target: &EventTarget,
                  name: &'static str,
                  read: fn(&Surface, &Event) -> Option<Input>| {
            let surface = surface.clone();
            listen(target, name, &send, move |event| read(&surface, event).map(Message::Input))
        };
        let oninput = send.reform(Message::Input);
        let mut listeners = surface.listen(move |input| oninput.emit(input));
        listeners.extend([
            on(&window, "focusin", Surface::focus),
            on(&element, "keydown", |_, event| keys::on_board(event.dyn_ref()?)),
            EventListener::new(&element, "keydown", {
                let (element, driver) = (element.clone(), driver.clone());
                move |_| catch_up_focus(&element, &driver)
            }),
            on(&element, "keyup", |_, event| keys::tab_into_board(event.dyn_ref()?)),
            listen(&window, "keydown", &send, move |event| {
                keys::elsewhere(event.dyn_ref()?, driver.key_reach()).map(Message::Input)
            }),
        ]);
        for name in ["pagehide", "visibilitychange"] {
            listeners.push(listen(&window, name, &send, |_| Some(Message::SaveCamera)));
        }

        let measured = surface.clone();
        let report_size = send.reform(move |()| Message::Input(Input::Resized(measured.measure())));
        report_size.emit(());
        // A window that changes size can move the board from under a press, and leave its size alone.
        let on_window = report_size.clone();
        listeners.push(listen(&window, "resize", &send, move |_| {
            on_window.emit(());
            Some(Message::Input(Input::Interrupted))
        }));
        let on_element = report_size.clone();
        let on_resize = Closure::<dyn Fn()>::new(move || on_element.emit(()));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref())
            .expect("the callback is a function");
        observer.observe(&element);
        Self { _listeners: listeners, observer, _on_resize: on_resize, report_size, surface }
    }

    /// Call this once the board is fit to take input.
    pub fn catch_up(&self) {
        self.surface.catch_up();
    }

    pub fn report_size(&self) {
        self.report_size.emit(());
    }
}

impl Drop for Listeners {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Runs after the board has taken a key. A busy page moves the focus only at its next render, and the next
/// key must not find it on the cell before: a digit would go there, and so would the focus after a sheet.
fn catch_up_focus(board: &Element, driver: &Driver) {
    if page::holds_focus(Some(board.clone().into())) {
        let Coord { x, y } = driver.controller.borrow().cursor();
        page::focus(board.query_selector(&format!("[data-x='{x}'][data-y='{y}']")).ok().flatten());
    }
}

fn listen(
    target: &EventTarget,
    name: &'static str,
    send: &Callback<Message>,
    read: impl Fn(&Event) -> Option<Message> + 'static,
) -> EventListener {
    let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
    EventListener::new_with_options(target, name, options, move |event| {
        if let Some(message) = read(event) {
            send.emit(message);
        }
    })
}

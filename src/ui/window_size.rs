use gloo_events::EventListener;
use minesweeper_core::input::Point;
use yew::prelude::*;

use crate::platform::page;

/// The window's size. The component renders again when it changes.
#[hook]
pub fn use_window_size() -> Point {
    let size = use_state_eq(page::window_size);
    let setter = size.setter();
    use_effect_with((), |()| {
        let listener =
            EventListener::new(&page::window(), "resize", move |_| setter.set(page::window_size()));
        || drop(listener)
    });
    *size
}

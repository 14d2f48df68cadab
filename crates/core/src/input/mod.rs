//! From fingers, mouse and keys to clicks, and the arithmetic of the view.

mod controller;
mod double_tap;
mod footprint;
mod glide;
mod instructions;
mod keys;
mod lattice;
mod point;
mod touch;
mod viewport;

pub use controller::{Appearance, Buttons, Controller, Handling, Input, Situation};
pub(crate) use double_tap::DOUBLE_TAP_MS;
pub use double_tap::{DoubleTapGuard, Target};
pub use footprint::Footprint;
pub use instructions::{InputDevice, Press};
pub use keys::{BoardKey, Shortcut, Zoom, latin_key, typed_tile};
pub use lattice::{COUNTS, Lattice, RIM, Slot};
pub use point::Point;
pub use touch::FingerEvent;
pub use viewport::Viewport;

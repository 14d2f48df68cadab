//! From fingers, mouse and keys to clicks, and the arithmetic of the view. Plain Rust.

mod controller;
mod glide;
mod keys;
mod point;
mod touch;
mod viewport;

pub use controller::{Buttons, Controller, Input, Look, Situation};
pub use keys::{BoardKey, Shortcut, Zoom};
pub use point::Point;
pub use touch::FingerEvent;
pub use viewport::{Slot, Viewport};

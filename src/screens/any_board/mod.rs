//! Bringing a board from another game. The check of its reading is in the coach's panel.

mod corners;
mod sides;
mod ways_in;

pub use corners::corners;
pub use sides::sides;
pub use ways_in::{link, ways_in};

//! What the app recommends, from what the player has done.

mod levels;
mod next_step;
mod usual;

pub use levels::other_levels;
pub use next_step::NextStep;
pub use usual::usual_ms;

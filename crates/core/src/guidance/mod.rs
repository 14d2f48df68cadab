//! What the app recommends, from what the player has done.

mod after_daily;
mod levels;
mod next_step;
mod usual;

pub use after_daily::AfterDaily;
pub use levels::other_levels;
pub use next_step::NextStep;
pub use usual::usual_ms;

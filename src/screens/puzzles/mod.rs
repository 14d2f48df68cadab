//! The campaign, and the endless puzzles. A puzzle itself is in the coach's panel.

mod campaign;
mod endless;

pub use campaign::{Campaign, CampaignProps};
pub use endless::{Endless, EndlessProps};

//! The game in play: choosing it, dealing it, and whom it races.

pub mod challenges;
pub mod daily;
pub mod dealing;
pub mod first_move;
pub mod games;
pub mod races;

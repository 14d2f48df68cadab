//! What every feature may call. Nothing here calls a feature.

pub mod advice;
pub mod assistance;
pub mod feedback;
pub mod late_boards;
pub mod referee;
pub mod results;
pub mod sheets;
pub mod studies;
pub mod switching;

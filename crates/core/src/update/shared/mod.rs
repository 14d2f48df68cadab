//! What every feature may call. Nothing here calls a feature.

pub mod advice;
pub mod digests;
pub mod feedback;
pub mod flag_tip;
pub mod late_boards;
pub mod moves;
pub mod results;
pub mod sheets;
pub mod studies;
pub mod switching;

//! What stands in for the game on the board: an analysis, an exercise, a puzzle or a review.

pub mod analysis;
pub mod exercises;
pub mod puzzles;
pub mod review;

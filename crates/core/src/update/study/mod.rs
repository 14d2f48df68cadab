//! What stands in for the game on the board: an analysis, an exercise, a puzzle, a review or a workout.

pub mod analysis;
pub mod exercises;
pub mod puzzles;
pub mod review;
pub mod workouts;

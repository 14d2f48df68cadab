//! The coach: hints that prove their point, verdicts on moves, lessons and drills.

mod diagnosis;
mod drills;
mod guesses;
mod hint;
mod in_lesson;
mod incomplete;
mod lessons;
mod loss;
mod page;
mod pattern;
mod proof;
mod quiz;
mod refute;
mod review;
mod run;
mod tasks;
mod verdicts;

pub use diagnosis::{Cost, Diagnosis, Habit, Stall};
pub use hint::{Guess, Hint};
pub use lessons::Lesson;
pub use loss::Loss;
pub use page::{Group, Label, Mark, Page};
pub use pattern::Pattern;
pub use proof::Step;
pub use quiz::Quiz;
pub use review::{Review, Verdict};

use crate::Solver;

/// Explains positions and moves, from only what the player could see.
///
/// It speaks no language. Each [`Page`] names Fluent messages, which the caller puts into words.
///
/// ```
/// use minesweeper_engine::{Coach, Coord, Pattern, Position};
///
/// let position = Position::read(".... \n 11..", Some(2), None)?;
/// let steps = Coach::default().hint(&position, &[], None)?.expect("two cells are safe").steps;
/// assert_eq!(steps[0].pattern, Pattern::OneOne);
/// assert_eq!(steps[0].safe, [Coord::new(2, 0), Coord::new(2, 1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Coach {
    solver: Solver,
    is_fair_play: bool,
}

impl Coach {
    /// The same coach for a game of [fair play](Solver::rule_fairly), where a guess is no gamble.
    /// A chord on flags that are only unproved is then a needless guess, and not misled.
    #[must_use]
    pub fn for_fair_play(self) -> Self {
        Self { is_fair_play: true, ..self }
    }
}

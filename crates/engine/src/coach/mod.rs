//! The coach: hints that prove their point, verdicts on moves, lessons and drills.

mod advice;
mod drills;
mod guesses;
mod hint;
mod language;
mod lessons;
mod loss;
mod page;
mod proof;
mod refute;
mod review;
mod slide;
mod step;
mod sum;
mod suppose;
mod telling;
mod verdicts;

pub use advice::Advice;
pub use hint::Hint;
pub use language::Language;
pub use lessons::Lesson;
pub use loss::Loss;
pub use page::{Mark, Page, Pattern};
pub use review::{Review, Verdict};
pub use slide::Slide;
pub use step::Step;

use crate::Solver;

/// Explains positions and moves, from only what the player could see.
///
/// It gives each explanation in two forms. A [`Page`] is text in the coach's [`Language`]. A
/// [`Slide`] names Fluent messages, which the caller puts into any language that it has.
///
/// ```
/// use minesweeper_engine::{Coach, Coord, Hint, Language, Pattern, Position};
///
/// let position = Position::read(".... \n 11..", Some(2))?;
/// let hint = Coach::new(Language::English).hint(&position, &[], None)?;
/// let Hint::Safe { steps, .. } = hint else { panic!("two cells are safe") };
/// assert_eq!(steps[0].pattern, Pattern::OneOne);
/// assert_eq!(steps[0].safe, [Coord::new(2, 0), Coord::new(2, 1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Coach {
    solver: Solver,
    language: Language,
    is_fair_play: bool,
}

impl Coach {
    /// A coach that speaks `language`.
    pub fn new(language: Language) -> Self {
        Self { solver: Solver::new(), language, is_fair_play: false }
    }

    /// The same coach for a game of [fair play](Solver::rule_fairly), where a guess is no gamble.
    /// A chord on flags that are only unproved is then a needless guess, and not misled.
    #[must_use]
    pub fn for_fair_play(self) -> Self {
        Self { is_fair_play: true, ..self }
    }
}

impl Default for Coach {
    /// A coach that speaks English.
    fn default() -> Self {
        Self::new(Language::English)
    }
}

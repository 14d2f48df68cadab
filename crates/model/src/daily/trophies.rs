//! A month's stars earn a trophy. Each day has two to give: its board's and its puzzle's.

use super::{Dailies, Day};
use crate::{PuzzleResult, Puzzles};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trophy {
    Bronze,
    Silver,
    Gold,
}

/// The stars that each takes, from the least.
const TROPHIES: [(Trophy, usize); 3] =
    [(Trophy::Bronze, 8), (Trophy::Silver, 22), (Trophy::Gold, 42)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Month {
    pub first: Day,
    pub stars: usize,
}

impl Month {
    pub fn of(day: Day, dailies: &Dailies, puzzles: &Puzzles) -> Self {
        let [first, last] = day.month();
        let stars_of = |day| {
            let board = dailies.of(day).is_some_and(|result| result.has_star());
            usize::from(board) + usize::from(puzzles.daily_result(day) == Some(PuzzleResult::Star))
        };
        Self { first, stars: (first.0..=last.0).map(Day).map(stars_of).sum() }
    }

    /// Every month up to today's, the latest first.
    pub fn all(today: Day, dailies: &Dailies, puzzles: &Puzzles) -> impl Iterator<Item = Self> {
        let days = std::iter::successors(Some(today), |day| Some(day.month()[0].plus(-1)));
        days.take_while(|&day| day >= Day::FIRST).map(|day| Self::of(day, dailies, puzzles))
    }

    pub fn trophy(self) -> Option<Trophy> {
        TROPHIES.iter().rfind(|&&(_, stars)| stars <= self.stars).map(|&(trophy, _)| trophy)
    }

    /// The next trophy, and how many more stars it takes.
    pub fn next_trophy(self) -> Option<(Trophy, usize)> {
        let (trophy, stars) = TROPHIES.into_iter().find(|&(_, stars)| stars > self.stars)?;
        Some((trophy, stars - self.stars))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trophy_comes_with_its_last_star() {
        let month = |stars| Month { first: Day::FIRST, stars };
        assert_eq!((month(7).trophy(), month(7).next_trophy()), (None, Some((Trophy::Bronze, 1))));
        assert_eq!(
            (month(8).trophy(), month(8).next_trophy()),
            (Some(Trophy::Bronze), Some((Trophy::Silver, 14)))
        );
        assert_eq!((month(42).trophy(), month(42).next_trophy()), (Some(Trophy::Gold), None));
    }
}

//! Asking for a puzzle.

use std::{error::Error, fmt, ops::RangeInclusive};

use super::{Figure, Puzzle, PuzzleRules, Tier, climb};
use crate::{Shape, Size};

/// What puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRequest {
    /// The board's size and its holes.
    pub figure: Figure,
    /// The number of mines.
    pub mines: u16,
    /// How hard it is to be.
    pub tier: Tier,
    /// Its rules. Logic must get stuck without any one of them that adds clues.
    pub rules: PuzzleRules,
    /// Whether some cells may show no number.
    pub allows_blanks: bool,
    /// Just so many stalls, in place of those that the tier takes.
    pub stalls: Option<u8>,
    /// The same request makes the same puzzle on every platform. The daily puzzles depend on that.
    pub seed: u64,
}

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPuzzle {
    /// A side is outside [`PuzzleRequest::SIDES`].
    Size,
    /// The mines are not from 30 to 40% of the cells.
    Mines {
        /// The fewest for this size.
        fewest: u16,
        /// The most for this size.
        most: u16,
    },
    /// Rules and holes are for boards of squares.
    Shape,
    /// The budget ran out.
    NotFound,
}

impl PuzzleRequest {
    /// The lengths that a side may have.
    pub const SIDES: RangeInclusive<u8> = 5..=10;

    /// A request for a plain puzzle with 35% mines, which allows blanks from the second tier on.
    pub fn new(figure: impl Into<Figure>, tier: Tier, seed: u64) -> Self {
        let figure = figure.into();
        let (mines, allows_blanks) = ((figure.area() * 35 / 100) as u16, tier > Tier::Pairs);
        Self { figure, mines, tier, rules: PuzzleRules::NONE, allows_blanks, stalls: None, seed }
    }

    /// The mine counts that its figure may have: from 30 to 40% of the cells, rounded outward.
    pub fn mine_counts(self) -> RangeInclusive<u16> {
        let cells = self.figure.area();
        (cells * 3 / 10) as u16..=(cells * 4).div_ceil(10) as u16
    }

    /// Makes the puzzle.
    ///
    /// # Errors
    ///
    /// At once if the request is outside the limits, and otherwise if the budget runs out.
    pub fn make(self) -> Result<Puzzle, NoPuzzle> {
        self.make_with_progress(&mut |_| {})
    }

    /// Does the same, and now and then calls `report` with the percent of the budget that is spent.
    ///
    /// # Errors
    ///
    /// As [`make`](Self::make).
    pub fn make_with_progress(self, report: &mut dyn FnMut(u8)) -> Result<Puzzle, NoPuzzle> {
        self.check()?;
        climb::make(self, report).ok_or(NoPuzzle::NotFound)
    }

    pub(super) fn allows(size: Size) -> bool {
        Self::SIDES.contains(&size.width()) && Self::SIDES.contains(&size.height())
    }

    fn check(self) -> Result<(), NoPuzzle> {
        let (size, counts) = (self.figure.size(), self.mine_counts());
        let is_plain = self.rules.is_empty() && self.figure == size.into();
        if !Self::allows(size) {
            Err(NoPuzzle::Size)
        } else if size.shape() != Shape::Square && !is_plain {
            Err(NoPuzzle::Shape)
        } else if !counts.contains(&self.mines) {
            Err(NoPuzzle::Mines { fewest: *counts.start(), most: *counts.end() })
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for NoPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shortest, longest) = PuzzleRequest::SIDES.into_inner();
        match self {
            Self::Size => write!(f, "each side of a puzzle must be from {shortest} to {longest}"),
            Self::Mines { fewest, most } => {
                write!(f, "a puzzle of this size has from {fewest} to {most} mines")
            }
            Self::Shape => f.write_str("only a puzzle on squares can have rules"),
            Self::NotFound => f.write_str("no puzzle of this tier was found at this size"),
        }
    }
}

impl Error for NoPuzzle {}

//! Deals boards that logic alone can clear. `docs/solver.md` has the method.

mod coin_flips;
mod repair;
mod table;

use std::{error::Error, fmt, ops::RangeInclusive};

pub(crate) use self::table::Table;
use crate::{Budget, Coord, Grade, Layout, Level, random::Random};

/// What drawing whole boards may cost before a custom level turns to repair: a few milliseconds.
const DRAWING_STEPS: u64 = 600_000;
/// That would buy few draws of a larger board, so it gets one.
const LARGEST_DRAWN: usize = 64 * 64;
/// What a deal may cost where somebody's screen waits for it: about a frame.
const QUICK_STEPS: u64 = 3_000_000;

/// How hard the reasoning on a no-guess board should be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Difficulty {
    /// One or two numbers at a time are enough.
    Gentle,
    /// Whatever comes.
    #[default]
    Any,
    /// It takes a longer chain, or the mine total.
    Tough,
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Any, Self::Tough];

    /// The grades that it allows.
    pub fn grades(self) -> RangeInclusive<Grade> {
        match self {
            Self::Gentle => Grade::OneNumber..=Grade::TwoNumbers,
            Self::Any => Grade::OneNumber..=Grade::MineTotal,
            Self::Tough => Grade::Chain..=Grade::MineTotal,
        }
    }
}

/// An order for a no-guess board. The same order gives the same board on every platform.
///
/// ```
/// use minesweeper_engine::{Coord, Difficulty, Grade, NoGuess, Preset};
///
/// let (level, first) = (Preset::Expert.level(), Coord::new(3, 3));
/// let order = NoGuess { level, first, difficulty: Difficulty::Tough, seed: 1 };
/// let (layout, grade) = order.deal()?;
/// assert!(grade >= Grade::Chain);
/// assert_eq!(layout.grade(first), Some(grade));
/// # Ok::<(), minesweeper_engine::NoBoard>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoGuess {
    /// The size and the mine count.
    pub level: Level,
    /// The cell that is opened first. It and its neighbours hold no mine.
    pub first: Coord,
    /// The grades to accept.
    pub difficulty: Difficulty,
    /// The only source of randomness.
    pub seed: u64,
}

/// The dealer's budget ran out. The level may be too dense, or too sparse to be tough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoBoard;

impl NoGuess {
    /// A board that has been played through by logic from the first cell, and its grade. On a
    /// named level every such board is equally likely.
    ///
    /// # Errors
    ///
    /// If none is found within a budget of a few seconds' steps.
    ///
    /// # Panics
    ///
    /// If the first cell is off the board.
    pub fn deal(self) -> Result<(Layout, Grade), NoBoard> {
        self.deal_with_progress(&mut |_| {})
    }

    /// The same, reporting each further percent of the budget as it is spent.
    pub fn deal_with_progress(
        self,
        report: &mut dyn FnMut(u8),
    ) -> Result<(Layout, Grade), NoBoard> {
        let mut dealer = self.dealer(report);
        let drawing = match self.level.preset() {
            Some(_) => dealer.steps,
            None if self.level.size().area() <= LARGEST_DRAWN => DRAWING_STEPS,
            None => 0,
        };
        if !dealer.draw(drawing)? {
            dealer.repair()?;
        }
        Ok((dealer.table.layout(), dealer.table.grade))
    }

    /// The board that [`deal`](Self::deal) gives, if the level is a named one and that board is found
    /// within some milliseconds' steps.
    pub fn deal_quickly(self) -> Option<(Layout, Grade)> {
        self.level.preset()?;
        let mut report = |_| {};
        let mut dealer = self.dealer(&mut report);
        (dealer.draw(QUICK_STEPS) == Ok(true)).then(|| (dealer.table.layout(), dealer.table.grade))
    }

    fn dealer(self, report: &mut dyn FnMut(u8)) -> Dealer<'_> {
        let (size, mines) = (self.level.size(), self.level.mines());
        let steps = 150_000_000 + 5_000 * size.area() as u64;
        Dealer {
            table: Table::new(size, mines, self.first, Budget::new(steps, 64)),
            random: Random::new(self.seed),
            grades: self.difficulty.grades(),
            steps,
            percent: 0,
            report,
        }
    }
}

impl Layout {
    /// The hardest reasoning that it takes to clear the board from `first`, or `None` if the
    /// solver finds no way without a guess. Panics if `first` is off the board.
    pub fn grade(&self, first: Coord) -> Option<Grade> {
        let mut table = Table::of(self, first);
        table.begin();
        (!self.is_mine(first) && table.play(|_| Grade::MineTotal)).then_some(table.grade)
    }
}

struct Dealer<'a> {
    table: Table,
    random: Random,
    grades: RangeInclusive<Grade>,
    steps: u64,
    percent: u8,
    report: &'a mut dyn FnMut(u8),
}

impl Dealer<'_> {
    /// Draws whole boards until one fits, which is uniform, or until `steps` are spent.
    fn draw(&mut self, steps: u64) -> Result<bool, NoBoard> {
        let hardest = *self.grades.end();
        loop {
            if self.table.shuffle(&mut self.random) {
                self.table.begin();
                if self.table.play(|_| hardest) && self.grades.contains(&self.table.grade) {
                    return Ok(true);
                }
            }
            if self.check_budget()? >= steps {
                return Ok(false);
            }
        }
    }

    /// Reports progress, and returns the steps spent.
    fn check_budget(&mut self) -> Result<u64, NoBoard> {
        let spent = self.steps - self.table.budget.steps();
        if spent * 100 >= (u64::from(self.percent) + 1) * self.steps {
            self.percent = (spent * 100 / self.steps) as u8;
            (self.report)(self.percent);
        }
        // A solver that is short of steps could give up on a board, and bias the draw.
        if self.percent < 99 { Ok(spent) } else { Err(NoBoard) }
    }
}

impl fmt::Display for NoBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no board that needs no guess was found within the budget")
    }
}

impl Error for NoBoard {}

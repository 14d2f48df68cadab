//! Makes a puzzle by hill climbing: it changes one thing at a time, and keeps the change if logic
//! still solves the puzzle and its reasoning is no further from the tier's.

use std::{error::Error, fmt, ops::RangeInclusive};

use super::{Cell, Puzzle, Reasoning, Tier, tier::Aim};
use crate::{Coord, Layout, Size, Solver, grid::Grid, random::Random};

/// The budget, in puzzles played through.
const TRIALS: u32 = 30_000;
/// After this many trials, the maker lowers its aim to the tier's minimum.
const AMBITIOUS_TRIALS: u32 = 6000;
/// A climb that has got no nearer in this many trials starts again from a new layout.
const PATIENCE: u32 = 2500;
/// At most this many of every hundred safe cells start open, and at most this many are blank.
const OPEN_PERCENT: usize = 35;
const BLANK_PERCENT: usize = 25;

/// What puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRequest {
    /// The board's size.
    pub size: Size,
    /// The number of mines.
    pub mines: u16,
    /// How hard it is to be.
    pub tier: Tier,
    /// Whether some cells may show no number.
    pub allows_blanks: bool,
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
    /// The budget ran out.
    NotFound,
}

impl PuzzleRequest {
    /// The lengths that a side may have.
    pub const SIDES: RangeInclusive<u8> = 5..=10;

    /// A request that allows blanks from the second tier on.
    pub fn new(size: Size, mines: u16, tier: Tier, seed: u64) -> Self {
        Self { size, mines, tier, allows_blanks: tier > Tier::Pairs, seed }
    }

    /// The mine counts that a size may have: from 30 to 40% of its cells, rounded outward.
    pub fn mine_counts(size: Size) -> RangeInclusive<u16> {
        (size.area() * 3 / 10) as u16..=(size.area() * 4).div_ceil(10) as u16
    }

    /// A mine count in the middle of what a size may have.
    pub fn usual_mines(size: Size) -> u16 {
        (size.area() * 35 / 100) as u16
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
        let mut climb = Climb::new(self);
        let (mut puzzle, mut distance) = climb.start();
        let mut last_gain = 0;
        for trial in 0..TRIALS {
            if distance == 0 {
                return Ok(puzzle);
            }
            if trial % (TRIALS / 100) == 0 {
                report((100 * trial / TRIALS) as u8);
            }
            if trial == AMBITIOUS_TRIALS {
                climb.aim = self.tier.aim(self.size);
                distance = climb.distance_within(&puzzle, u32::MAX).unwrap_or(distance);
            }
            let changed = climb.changed(&puzzle);
            if let Some(new_distance) = climb.distance_within(&changed, distance) {
                last_gain = if new_distance < distance { trial } else { last_gain };
                (puzzle, distance) = (changed, new_distance);
            } else if trial - last_gain > PATIENCE {
                ((puzzle, distance), last_gain) = (climb.start(), trial);
            }
        }
        Err(NoPuzzle::NotFound)
    }

    pub(super) fn allows(size: Size) -> bool {
        Self::SIDES.contains(&size.width()) && Self::SIDES.contains(&size.height())
    }

    fn check(self) -> Result<(), NoPuzzle> {
        let counts = Self::mine_counts(self.size);
        if !Self::allows(self.size) {
            Err(NoPuzzle::Size)
        } else if !counts.contains(&self.mines) {
            Err(NoPuzzle::Mines { fewest: *counts.start(), most: *counts.end() })
        } else {
            Ok(())
        }
    }
}

struct Climb {
    request: PuzzleRequest,
    aim: Aim,
    random: Random,
    solver: Solver,
}

impl Climb {
    fn new(request: PuzzleRequest) -> Self {
        let (aim, random) = (request.tier.high_aim(request.size), Random::new(request.seed));
        Self { request, aim, random, solver: Solver::new() }
    }

    /// A random layout, with cells opened until logic solves it.
    fn start(&mut self) -> (Puzzle, u32) {
        let (size, mut free) = (self.request.size, Vec::from_iter(self.request.size.cells()));
        // `Random::take` would consume `free`, which the loop below draws from too.
        let mines =
            (0..self.request.mines).map(|_| free.swap_remove(self.random.below(free.len())));
        let layout = Layout::from_mines(size, mines).expect("most cells are safe");
        let mut puzzle = Puzzle { layout, cells: Grid::filled(size, Cell::default()) };
        loop {
            puzzle.cells[free.swap_remove(self.random.below(free.len()))].starts_open = true;
            if let Some(distance) = self.distance_within(&puzzle, u32::MAX) {
                return (puzzle, distance);
            }
        }
    }

    /// How far the puzzle is from what was requested, unless that is over `limit` or logic does not
    /// solve it. The cheapest tests come first.
    fn distance_within(&mut self, puzzle: &Puzzle, limit: u32) -> Option<u32> {
        let safe = self.request.size.area() - usize::from(self.request.mines);
        let beyond = |count: usize, percent| count.saturating_sub(safe * percent / 100) as u32;
        let excess = beyond(puzzle.starting_cells().count(), OPEN_PERCENT)
            + beyond(puzzle.blanks().count(), BLANK_PERCENT);
        let left = limit.checked_sub(excess)?;
        let (stalls, ends_by_total) = puzzle.stalls(&mut self.solver)?;
        let at_best = Reasoning { needs_counting: self.aim.needs_counting, ..stalls };
        if self.aim.distance(at_best, ends_by_total) > left {
            return None;
        }
        let reasoning = puzzle.with_counting(stalls, &mut self.solver);
        let distance = self.aim.distance(reasoning, ends_by_total);
        (distance <= left).then_some(excess + distance)
    }

    fn changed(&mut self, puzzle: &Puzzle) -> Puzzle {
        let (mut puzzle, safe) = (puzzle.clone(), self.random_cell(puzzle, false));
        match self.random.below(4) {
            // Open or cover a safe cell at the start.
            0 => puzzle.cells[safe].starts_open ^= true,
            // Hide or show its number.
            1 if self.request.allows_blanks => puzzle.cells[safe].is_blank ^= true,
            // Swap both of those settings with another safe cell's.
            2 => {
                let other = self.random_cell(&puzzle, false);
                (puzzle.cells[safe], puzzle.cells[other]) =
                    (puzzle.cells[other], puzzle.cells[safe]);
            }
            // Move a mine onto it. Without blanks, this takes the place of the second change too.
            _ => {
                let (mine, size) = (self.random_cell(&puzzle, true), self.request.size);
                let stays =
                    size.cells().filter(|&cell| puzzle.layout.is_mine(cell) && cell != mine);
                puzzle.layout =
                    Layout::from_mines(size, stays.chain([safe])).expect("most cells are safe");
                puzzle.cells[mine] = std::mem::take(&mut puzzle.cells[safe]);
            }
        }
        puzzle
    }

    /// A random mine, or a random safe cell.
    fn random_cell(&mut self, puzzle: &Puzzle, is_mine: bool) -> Coord {
        let size = self.request.size;
        loop {
            let [x, y] =
                [size.width(), size.height()].map(|side| self.random.below(side.into()) as u8);
            if puzzle.layout.is_mine(Coord::new(x, y)) == is_mine {
                return Coord::new(x, y);
            }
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
            Self::NotFound => f.write_str("no puzzle of this tier was found at this size"),
        }
    }
}

impl Error for NoPuzzle {}

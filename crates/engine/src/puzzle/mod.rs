//! Puzzles: small, dense boards that start partly open, and that logic alone solves.

mod campaign;
mod cells;
mod climb;
mod figure;
mod grading;
mod maker;
mod proved;
mod reasoning;
mod rules;
mod search;
mod text;
mod tier;

pub use campaign::CampaignId;
use cells::Cells;
pub use figure::Figure;
pub use maker::{NoPuzzle, PuzzleRequest};
pub use proved::Proved;
pub use reasoning::Reasoning;
pub use rules::{PuzzleRule, PuzzleRules, RulesError};
pub use text::NotAPuzzle;
pub use tier::Tier;

use crate::{Board, Coord, Counts, Layout, Place, shape::Offsets};

/// The cells that a number counts under the cross rule.
const CROSS: Offsets = [(0, -2), (0, -1), (-2, 0), (-1, 0), (1, 0), (2, 0), (0, 1), (0, 2)];
const MOST_COLOURS: usize = 3;

/// A layout, the cells that start open, the cells that show no number, and any rules of its own.
///
/// As text, `/` starts the next row, `_` is a hole, and a cell is one of these.
///
/// | | Starts covered | Starts open |
/// |---|---|---|
/// | A number, which if it lies is one too low | `.` | `o` |
/// | A number that is one too high | `+` | `O` |
/// | A blank | `?` | `b` |
/// | A mine | `*` | |
///
/// The name of any shape but the square comes first, as in `hex:`, or else the rules, as in
/// `lines+colours:`. After the rows and a colon come the lines that are counted, as in `r0c2`.
/// After another come the colours, as rows of `a`, `b`, `c` and `.`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    figure: Figure,
    rules: PuzzleRules,
    mines: Cells,
    /// The cells that start open.
    open: Cells,
    blank: Cells,
    /// The liars that show one too many. One that counts no mine does so anyway.
    high: Cells,
    /// The rows and columns that show their counts.
    lines: Vec<Place>,
    colours: Vec<Cells>,
}

impl Puzzle {
    /// The mines. A hole counts as a safe cell there, and the numbers know nothing of the rules.
    pub fn layout(&self) -> Layout {
        Layout::from_mines(self.figure.size(), self.mines.iter()).expect("a puzzle has a safe cell")
    }

    /// The board's size and its holes.
    pub fn figure(&self) -> Figure {
        self.figure
    }

    /// Its rules.
    pub fn rules(&self) -> PuzzleRules {
        self.rules
    }

    /// Whether `cell` holds a mine.
    pub fn is_mine(&self, cell: Coord) -> bool {
        self.mines.contains(cell)
    }

    /// How many cells are to be open in the end.
    pub fn safe_cells(&self) -> usize {
        self.figure.area() - self.mines.count() as usize
    }

    /// The cells that start open, row by row. A true zero among them opens what it counts too.
    pub fn starting_cells(&self) -> impl Iterator<Item = Coord> {
        self.open.iter()
    }

    /// The safe cells that show no number when they are open, row by row.
    pub fn blanks(&self) -> impl Iterator<Item = Coord> {
        self.blank.iter()
    }

    /// Whether each side is one of [`PuzzleRequest::SIDES`].
    pub fn is_within_limits(&self) -> bool {
        PuzzleRequest::allows(self.figure.size())
    }

    /// The puzzle at its start. The board accepts unproved moves; the caller must refuse them.
    pub fn board(&self) -> Board {
        Board::of_puzzle(self.clone())
    }

    /// What `cell` shows when it is open, or `None` for a blank, a mine or a hole.
    pub fn number(&self, cell: Coord) -> Option<u8> {
        if (self.mines | self.blank | self.figure.holes).contains(cell) {
            return None;
        }
        let truth = (self.reach(cell) & self.mines).count() as u8;
        Some(match self.rules.has(PuzzleRule::Liar) {
            false => truth,
            true if truth == 0 || self.high.contains(cell) => truth + 1,
            true => truth - 1,
        })
    }

    /// The colour of `cell`, counted from 0, if it has one.
    pub fn colour(&self, cell: Coord) -> Option<u8> {
        self.colours.iter().position(|colour| colour.contains(cell)).map(|colour| colour as u8)
    }

    /// The rows, columns and colours whose counts are shown, with those counts.
    pub fn shown_counts(&self) -> Vec<(Place, u8)> {
        let colours = (0..self.colours.len() as u8).map(Place::Colour);
        let places = self.lines.iter().copied().chain(colours);
        places.map(|place| (place, self.counts_of(place).least as u8)).collect()
    }

    /// The count that a row, a column or a colour shows, if it shows one.
    pub fn shown_count(&self, place: Place) -> Option<u8> {
        self.shown_counts().into_iter().find(|&(shown, _)| shown == place).map(|(_, count)| count)
    }

    /// Whether the fast solver for ordinary boards can play it.
    fn is_plain(&self) -> bool {
        self.rules.is_empty() && self.figure.holes.is_empty()
    }

    /// What a number in `row` counts.
    pub(crate) fn offsets(&self, row: u8) -> &'static Offsets {
        if self.rules.has(PuzzleRule::Cross) {
            &CROSS
        } else {
            self.figure.size().shape().offsets(row)
        }
    }

    /// The places of the clues that its rules give, which are on show from the start.
    pub(crate) fn rule_clues(&self) -> Vec<Place> {
        let mut places = Vec::from_iter(self.shown_counts().into_iter().map(|(place, _)| place));
        if self.rules.has(PuzzleRule::Quad) {
            places.extend(self.figure.cells().block_corners().iter().map(Place::Block));
        }
        places
    }

    pub(crate) fn cells_of(&self, place: Place) -> Vec<Coord> {
        self.area_of(place).iter().collect()
    }

    /// What a line, a colour, a block or the board allows.
    pub(crate) fn counts_of(&self, place: Place) -> Counts {
        match place {
            Place::Block(_) => Counts::between(1, 4),
            _ => Counts::exactly((self.area_of(place) & self.mines).count()),
        }
    }

    fn area_of(&self, place: Place) -> Cells {
        let size = self.figure.size();
        let cells = match place {
            Place::Cell(number) => self.reach(number),
            Place::Row(y) => (0..size.width()).map(|x| Coord::new(x, y)).collect(),
            Place::Column(x) => (0..size.height()).map(|y| Coord::new(x, y)).collect(),
            Place::Colour(colour) => self.colours[usize::from(colour)],
            Place::Block(corner) => {
                let others = [(1, 0), (0, 1), (1, 1)].map(|offset| size.shifted(corner, offset));
                others.into_iter().flatten().chain([corner]).collect()
            }
            Place::Board => self.figure.cells(),
        };
        cells - self.figure.holes
    }

    /// The cells that a number counts, and any holes among them.
    fn reach(&self, number: Coord) -> Cells {
        let size = self.figure.size();
        self.offsets(number.y).iter().filter_map(|&offset| size.shifted(number, offset)).collect()
    }

    /// Whether every block that should have a mine has one.
    fn keeps_its_rules(&self) -> bool {
        !self.rules.has(PuzzleRule::Quad)
            || (self.figure.cells() - self.mines).block_corners().is_empty()
    }
}

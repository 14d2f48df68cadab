//! A puzzle as text, which links, stored puzzles and the campaign all hold. [`Puzzle`] gives the format.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{Cells, Figure, MOST_COLOURS, Puzzle, PuzzleRule, PuzzleRules};
use crate::{Coord, Place, Shape, grid::Grid};

const COLOURS: [&str; MOST_COLOURS] = ["a", "b", "c"];

/// The text is not a puzzle's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotAPuzzle;

impl Puzzle {
    fn symbol(&self, cell: Coord) -> char {
        let [covered, open] = match cell {
            _ if self.figure.holes.contains(cell) => return '_',
            _ if self.mines.contains(cell) => return '*',
            _ if self.blank.contains(cell) => ['?', 'b'],
            _ if self.high.contains(cell) => ['+', 'O'],
            _ => ['.', 'o'],
        };
        if self.open.contains(cell) { open } else { covered }
    }

    fn read(text: &str) -> Option<Self> {
        let (shape, rules, text) = match Shape::split_prefix(text) {
            (Shape::Square, text) => match text.split_once(':') {
                Some((rules, rest)) => (Shape::Square, rules.parse().ok()?, rest),
                None => (Shape::Square, PuzzleRules::NONE, text),
            },
            (shape, text) => (shape, PuzzleRules::NONE, text),
        };
        let mut parts = text.split(':');
        let rows = parts.next()?;
        let drawn = Figure::drawn(rows)?;
        let size = drawn.size().with_shape(shape).ok()?;
        let mut figure = Figure::from(size);
        figure.holes = drawn.holes;
        let cells_with = |rows: &str, wanted: &str| -> Cells {
            let symbols = rows.chars().filter(|&symbol| symbol != '/');
            let cells = size.cells().zip(symbols).filter(|&(_, symbol)| wanted.contains(symbol));
            cells.map(|(cell, _)| cell).collect()
        };
        let mut puzzle = Self {
            figure,
            rules,
            mines: cells_with(rows, "*"),
            open: cells_with(rows, "oOb"),
            blank: cells_with(rows, "?b"),
            high: cells_with(rows, if rules.has(PuzzleRule::Liar) { "+O" } else { "" }),
            lines: Vec::new(),
            colours: Vec::new(),
        };
        if rules.has(PuzzleRule::Lines) {
            let counted = parts.next()?;
            let (rows, columns) = (0..size.height(), 0..size.width());
            puzzle.lines.extend(rows.map(Place::Row).chain(columns.map(Place::Column)));
            puzzle.lines.retain(|&line| counted.contains(&line_name(line)));
        }
        if rules.has(PuzzleRule::Colours) {
            let painted = parts.next()?;
            puzzle.colours.extend(COLOURS.map(|colour| cells_with(painted, colour) - figure.holes));
            puzzle.colours.retain(|colour| !colour.is_empty());
        }
        let allows_holes = shape == Shape::Square || figure.holes.is_empty();
        (allows_holes && puzzle.safe_cells() > 0 && puzzle.keeps_its_rules()).then_some(puzzle)
    }
}

fn line_name(line: Place) -> String {
    match line {
        Place::Row(y) => format!("r{y}"),
        Place::Column(x) => format!("c{x}"),
        _ => String::new(),
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.figure.size();
        size.shape().write_prefix(f)?;
        if !self.rules.is_empty() {
            write!(f, "{}:", self.rules)?;
        }
        let cells = Grid::from_fn(size, |cell| cell);
        cells.write_rows(f, |&cell| self.symbol(cell))?;
        if self.rules.has(PuzzleRule::Lines) {
            f.write_char(':')?;
            self.lines.iter().try_for_each(|&line| f.write_str(&line_name(line)))?;
        }
        if self.rules.has(PuzzleRule::Colours) {
            f.write_char(':')?;
            cells
                .write_rows(f, |&cell| self.colour(cell).map_or('.', |nth| (b'a' + nth).into()))?;
        }
        Ok(())
    }
}

/// This does not check that logic solves the puzzle; [`Puzzle::reasoning`] does.
impl FromStr for Puzzle {
    type Err = NotAPuzzle;

    fn from_str(text: &str) -> Result<Self, NotAPuzzle> {
        // Only a program writes this text, so any symbol that was passed over is damage.
        Self::read(text).filter(|puzzle| puzzle.to_string() == text).ok_or(NotAPuzzle)
    }
}

impl fmt::Display for NotAPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the text is not that of a puzzle")
    }
}

impl std::error::Error for NotAPuzzle {}

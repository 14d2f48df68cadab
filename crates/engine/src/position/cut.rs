//! A position that shows only part of its board.

use super::Position;
use crate::{Coord, Shape, Size};

/// A knight's number reaches two cells, and rows of hexagons repeat in twos.
const MARGIN: u8 = 2;

/// A side of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Above the first row.
    Top,
    /// Beyond the last column.
    Right,
    /// Below the last row.
    Bottom,
    /// Before the first column.
    Left,
}

impl Side {
    /// Clockwise, from the top.
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    /// Its name in links and on the command line, such as `top`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Right => "right",
            Self::Bottom => "bottom",
            Self::Left => "left",
        }
    }

    /// The side that has this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.name() == name)
    }
}

impl Position {
    /// Says whether the board may go on beyond `side`. A torus has no side to cut.
    pub fn set_cut(&mut self, side: Side, is_cut: bool) {
        self.cut[side as usize] = is_cut && self.size().shape() != Shape::Torus;
    }

    /// Whether the board may go on beyond `side`.
    pub fn is_cut(&self, side: Side) -> bool {
        self.cut[side as usize]
    }

    /// Whether no side is cut.
    pub fn is_whole(&self) -> bool {
        self.cut == [false; 4]
    }
}

/// A position with covered cells beyond its cut sides, and no mine total. What that proves holds
/// whatever lies there, an edge included.
pub(crate) struct Padded {
    pub position: Position,
    /// Where the first cell that was shown now is.
    corner: Coord,
    shown: Size,
}

impl Padded {
    pub fn new(part: &Position) -> Self {
        let shown = part.size();
        let margins = |length: u8, sides: [Side; 2]| {
            let has_room = length <= Size::MAX_SIDE - 2 * MARGIN;
            sides.map(|side| if part.is_cut(side) && has_room { MARGIN } else { 0 })
        };
        let [left, right] = margins(shown.width(), [Side::Left, Side::Right]);
        let [top, bottom] = margins(shown.height(), [Side::Top, Side::Bottom]);
        let size = Size::new(left + shown.width() + right, top + shown.height() + bottom)
            .and_then(|size| size.with_shape(shown.shape()).ok())
            .expect("a board can be made larger");

        let position = Position::covered(size, None);
        let mut padded = Self { position, corner: Coord::new(left, top), shown };
        for cell in shown.cells() {
            let at @ Coord { x, y } = padded.outer(cell);
            let gaps = [y, size.width() - 1 - x, size.height() - 1 - y, x];
            // The largest boards have no room for a margin, so they do without these numbers.
            let looks_out = Side::ALL
                .into_iter()
                .zip(gaps)
                .any(|(side, gap)| part.is_cut(side) && gap < MARGIN);
            match part.number(cell) {
                Some(number) if !looks_out => padded.position.numbers[at] = Some(number),
                None if !part.shows_blank(cell) => {}
                _ => padded.position.blanks.push(at),
            }
        }
        padded
    }

    /// Where a cell that was shown now is.
    pub fn outer(&self, cell: Coord) -> Coord {
        Coord::new(cell.x.saturating_add(self.corner.x), cell.y.saturating_add(self.corner.y))
    }

    /// The way back, unless `cell` is in the margin.
    pub fn inner(&self, cell: Coord) -> Option<Coord> {
        let (x, y) = (cell.x.checked_sub(self.corner.x)?, cell.y.checked_sub(self.corner.y)?);
        Some(Coord::new(x, y)).filter(|&cell| self.shown.contains(cell))
    }
}

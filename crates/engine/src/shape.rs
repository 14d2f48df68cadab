//! The shapes of board, each of which has its own idea of a neighbour.

use std::{error::Error, fmt, str::FromStr};

/// Which cells a number counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    /// The eight cells around it.
    #[default]
    Square,
    /// The six hexagons around it. Odd rows lie half a cell to the right.
    Hex,
    /// The eight cells around it, where both pairs of edges join.
    Torus,
    /// The eight cells that are a knight's move away.
    Knight,
}

/// Why a board cannot have a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeError {
    /// No shape has that name.
    Unknown,
    /// A side of a torus is shorter than 5.
    TorusTooSmall,
}

/// The columns and rows to each neighbour, row by row. An offset's place here, and the place of
/// the offset back from that neighbour, add up to 7.
pub(crate) type Offsets = [(i8, i8); 8];

/// Fills the two unused places in a hexagon's eight offsets.
pub(crate) const NO_NEIGHBOUR: (i8, i8) = (0, 0);
pub(crate) const AROUND: Offsets =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
const FROM_EVEN_ROW: Offsets =
    [(-1, -1), (0, -1), NO_NEIGHBOUR, (-1, 0), (1, 0), NO_NEIGHBOUR, (-1, 1), (0, 1)];
const FROM_ODD_ROW: Offsets =
    [(0, -1), (1, -1), NO_NEIGHBOUR, (-1, 0), (1, 0), NO_NEIGHBOUR, (0, 1), (1, 1)];
const LEAPS: Offsets = [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)];

impl Shape {
    /// Every shape. Stored games hold a shape as its place here, so the order is fixed.
    pub const ALL: &[Self] = &[Self::Square, Self::Hex, Self::Torus, Self::Knight];

    /// On a smaller torus, two numbers could share cells by both ways round.
    pub(crate) const MIN_TORUS_SIDE: u8 = 5;

    /// Its name in links, in files and on the command line, such as `hex`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
            Self::Torus => "torus",
            Self::Knight => "knight",
        }
    }

    /// The number that stands for it in saved games and links.
    pub fn code(self) -> u8 {
        self as u8
    }

    /// The shape that has this [`code`](Self::code).
    pub fn from_code(code: u8) -> Option<Self> {
        Self::ALL.get(usize::from(code)).copied()
    }

    /// The one definition of a neighbour, for a cell in this row.
    #[inline]
    pub(crate) fn offsets(self, row: u8) -> &'static Offsets {
        match self {
            Self::Square | Self::Torus => &AROUND,
            Self::Hex if row.is_multiple_of(2) => &FROM_EVEN_ROW,
            Self::Hex => &FROM_ODD_ROW,
            Self::Knight => &LEAPS,
        }
    }

    pub(crate) fn most_neighbours(self) -> usize {
        if self == Self::Hex { 6 } else { 8 }
    }

    /// Writes the `hex:` that comes before the text of a level or a puzzle. A square has none.
    pub(crate) fn write_prefix(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self == Self::Square { Ok(()) } else { write!(f, "{self}:") }
    }

    /// The shape that `text` begins with, and the rest of it.
    pub(crate) fn split_prefix(text: &str) -> (Self, &str) {
        let split = text.split_once(':').and_then(|(name, rest)| Some((name.parse().ok()?, rest)));
        split.unwrap_or((Self::Square, text))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    /// Reads a [`name`](Self::name), in any letter case, and also `hexagons` or `squares`.
    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let name = text.trim().to_ascii_lowercase();
        let name = match name.as_str() {
            "hexagon" | "hexagons" => "hex",
            "squares" => "square",
            name => name,
        };
        let is_named = |shape: &Self| shape.name() == name;
        Self::ALL.iter().copied().find(is_named).ok_or(ShapeError::Unknown)
    }
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => f.write_str("the shape must be square, hex, torus or knight"),
            Self::TorusTooSmall => {
                write!(f, "each side of a torus must be at least {}", Shape::MIN_TORUS_SIDE)
            }
        }
    }
}

impl Error for ShapeError {}

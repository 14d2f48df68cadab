//! Sets of a puzzle's cells, one bit for each.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub};

use crate::Coord;

/// The longest side of a board whose cells these sets can hold.
pub const LONGEST_SIDE: u8 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);

    pub fn one(cell: Coord) -> Self {
        Self(1 << (cell.y * LONGEST_SIDE + cell.x))
    }

    pub fn contains(self, cell: Coord) -> bool {
        self.meets(Self::one(cell))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn count(self) -> i32 {
        self.0.count_ones() as i32
    }

    /// Just the first of them, if there is one.
    pub fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// The top left cells of the 2x2 blocks that lie wholly within these.
    pub fn block_corners(self) -> Self {
        let last_column = (0..LONGEST_SIDE).map(|y| Coord::new(LONGEST_SIDE - 1, y)).collect();
        let pairs = (self - last_column).0 & self.0 >> 1;
        Self(pairs & pairs >> LONGEST_SIDE)
    }

    /// Row by row.
    pub fn iter(mut self) -> impl Iterator<Item = Coord> {
        std::iter::from_fn(move || {
            let bit = (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)?;
            self ^= self.first();
            Some(Coord::new(bit % LONGEST_SIDE, bit / LONGEST_SIDE))
        })
    }
}

impl FromIterator<Coord> for Cells {
    fn from_iter<I: IntoIterator<Item = Coord>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |all, cell| all | Self::one(cell))
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Cells {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitXorAssign for Cells {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}

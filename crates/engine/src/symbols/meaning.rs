//! What a symbol can stand for, and sets of such meanings.

use std::ops::{BitAnd, BitOr, Not};

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Meaning {
    /// An open cell, from 0 to 8.
    Number(u8),
    /// A covered cell.
    Covered,
    /// A covered cell with a flag, which may be wrong.
    Flag,
    /// A mine that is shown, with which the numbers must agree.
    Mine,
    /// A safe cell whose number is not shown, as in a drawing of a whole board.
    Safe,
}

/// A set of meanings, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meanings(u16);

impl Meanings {
    pub const NONE: Self = Self(0);
    pub const NUMBERS: Self = Self(0x1ff);
    pub const MINE: Self = Self::only(Meaning::Mine);
    /// Those of a cell that holds no mine.
    pub const SAFE: Self = Self(Self::NUMBERS.0 | Self::only(Meaning::Safe).0);

    pub const fn only(meaning: Meaning) -> Self {
        Self(match meaning {
            Meaning::Number(number) => 1 << number,
            Meaning::Covered => 1 << 9,
            Meaning::Flag => 1 << 10,
            Meaning::Mine => 1 << 11,
            Meaning::Safe => 1 << 12,
        })
    }

    /// The numbers from `low` to `high`.
    pub fn between(low: u8, high: u8) -> Self {
        Self((2 << high) - (1 << low))
    }

    pub fn has(self, meaning: Meaning) -> bool {
        Self::only(meaning).is_within(self)
    }

    pub fn is_within(self, other: Self) -> bool {
        self & other == self
    }

    pub fn is_settled(self) -> bool {
        self.0.is_power_of_two()
    }

    /// Its lowest and highest number, if it has nothing but numbers.
    pub fn number_range(self) -> Option<(u8, u8)> {
        let highest = self.0.checked_ilog2().filter(|_| self.is_within(Self::NUMBERS))?;
        Some((self.0.trailing_zeros() as u8, highest as u8))
    }
}

impl BitAnd for Meanings {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Meanings {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Meanings {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

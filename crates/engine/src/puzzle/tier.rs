//! The tiers of difficulty, and what the maker aims at for each.

use std::{fmt, ops::RangeInclusive};

use super::Reasoning;

/// How hard a puzzle is, by the reasoning that it cannot be solved without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tier {
    /// A few pairs of numbers.
    Pairs = 1,
    /// Many pairs, one after another.
    ManyPairs,
    /// Three numbers or more at once.
    Chains,
    /// The mine count, or chain after chain.
    Counting,
    /// Many stalls, several chains, and the mine count.
    Everything,
}

/// What the maker aims at for a tier. It lies within what [`Tier::of`] gives that tier.
pub(super) struct Aim {
    pub stalls: RangeInclusive<u8>,
    pub deep_stalls: RangeInclusive<u8>,
    pub needs_counting: bool,
}

/// The counts that part the tiers. They grow with the board, up to 9x9.
struct Limits {
    many_pairs: u8,
    most_stalls: u8,
    most_deep_stalls: u8,
}

impl Limits {
    fn of(cells: usize) -> Self {
        Self {
            many_pairs: scaled(7, cells).max(4),
            most_stalls: scaled(10, cells).max(5),
            most_deep_stalls: scaled(3, cells).max(2),
        }
    }
}

fn scaled(on_8x8: usize, cells: usize) -> u8 {
    (on_8x8 * cells.min(81) / 64) as u8
}

impl Tier {
    /// Every tier, from the easiest.
    pub const ALL: &[Self] =
        &[Self::Pairs, Self::ManyPairs, Self::Chains, Self::Counting, Self::Everything];

    /// The tier with this number, from 1 to 5.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|tier| tier.number() == number)
    }

    /// Its number, from 1 to 5.
    pub fn number(self) -> u8 {
        self as u8
    }

    /// The tier of a puzzle of so many cells that takes this reasoning.
    pub fn of(cells: usize, reasoning: Reasoning) -> Self {
        let (Reasoning { stalls, deep_stalls, needs_counting }, limits) =
            (reasoning, Limits::of(cells));
        if needs_counting && stalls >= limits.most_stalls && deep_stalls >= limits.most_deep_stalls
        {
            Self::Everything
        } else if needs_counting || deep_stalls > 2 {
            Self::Counting
        } else if deep_stalls > 0 {
            Self::Chains
        } else if stalls >= limits.many_pairs {
            Self::ManyPairs
        } else {
            Self::Pairs
        }
    }

    pub(super) fn aim(self, cells: usize) -> Aim {
        let Limits { many_pairs, most_stalls, most_deep_stalls } = Limits::of(cells);
        let (stalls, deep_stalls) = match self {
            Self::Pairs => (many_pairs / 2..=many_pairs - 1, 0..=0),
            Self::ManyPairs => (many_pairs..=u8::MAX, 0..=0),
            Self::Chains => (many_pairs - 1..=u8::MAX, most_deep_stalls - 1..=2),
            Self::Counting => (many_pairs - 1..=most_stalls - 1, most_deep_stalls - 1..=u8::MAX),
            Self::Everything => (most_stalls..=u8::MAX, most_deep_stalls..=u8::MAX),
        };
        Aim { stalls, deep_stalls, needs_counting: self >= Self::Counting }
    }

    /// The last tier has no upper limit, so the maker first tries for more than it takes.
    pub(super) fn high_aim(self, cells: usize) -> Aim {
        let mut aim = self.aim(cells);
        if self == Self::Everything {
            aim.stalls = scaled(12, cells).max(*aim.stalls.start())..=u8::MAX;
            aim.deep_stalls = scaled(4, cells).clamp(*aim.deep_stalls.start(), 4)..=u8::MAX;
        }
        aim
    }
}

impl Aim {
    /// It is 0 for a hit. A deep stall is rarer than a plain one, so it weighs more.
    pub fn distance(&self, reasoning: Reasoning, ends_by_total: bool) -> u32 {
        let off = |count: u8, range: &RangeInclusive<u8>| {
            u32::from(count.abs_diff(count.clamp(*range.start(), *range.end())))
        };
        let leans_on_total = ends_by_total && !self.needs_counting;
        off(reasoning.stalls, &self.stalls)
            + 2 * off(reasoning.deep_stalls, &self.deep_stalls)
            + 2 * u32::from(reasoning.needs_counting != self.needs_counting)
            + u32::from(leans_on_total)
    }
}

impl fmt::Display for Tier {
    /// Its number.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

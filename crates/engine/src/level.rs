//! Levels: a size and a mine count that can be dealt from any first click.

use std::{error::Error, fmt, num::IntErrorKind, str::FromStr};

use crate::Size;

/// The first cell and its neighbours never hold a mine.
const PROTECTED_CELLS: u32 = 9;

/// A size and a mine count within the limits. As text it is `WIDTHxHEIGHTxMINES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level {
    size: Size,
    mines: u16,
}

/// The limit that a level passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelError {
    /// The text is not three whole numbers joined by `x`.
    Malformed,
    /// The width is outside 4 to 255.
    Width,
    /// The height is outside 4 to 255.
    Height,
    /// The mine count is 0, or leaves no room for the first opening.
    Mines {
        /// The most that this size holds.
        max: u16,
    },
}

impl Level {
    /// The shortest side of a level.
    pub const MIN_SIDE: u8 = 4;

    /// Checks the limits: 4 to 255 a side, and 1 to area − 9 mines.
    pub fn new(width: u32, height: u32, mines: u32) -> Result<Self, LevelError> {
        let side = |length| u8::try_from(length).ok().filter(|&side| side >= Self::MIN_SIDE);
        let size = Size::new(
            side(width).ok_or(LevelError::Width)?,
            side(height).ok_or(LevelError::Height)?,
        )
        .expect("both sides are at least 4");
        let max = width * height - PROTECTED_CELLS;
        if !(1..=max).contains(&mines) {
            return Err(LevelError::Mines { max: max as u16 });
        }
        Ok(Self { size, mines: mines as u16 })
    }

    /// The board's size.
    pub fn size(self) -> Size {
        self.size
    }

    /// The number of mines.
    pub fn mines(self) -> u16 {
        self.mines
    }

    /// The named level with this size and mine count, if there is one.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.level() == self)
    }
}

impl Default for Level {
    fn default() -> Self {
        Preset::Easy.level()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.size, self.mines)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let mut numbers = Vec::new();
        for part in text.split(['x', 'X', '×']).take(4) {
            numbers.push(match part.trim().parse::<u32>() {
                Ok(number) => number,
                // A huge number passes a limit, which is a more useful thing to be told.
                Err(error) if *error.kind() == IntErrorKind::PosOverflow => u32::MAX,
                Err(_) => return Err(LevelError::Malformed),
            });
        }
        let [width, height, mines] = numbers[..] else { return Err(LevelError::Malformed) };
        Self::new(width, height, mines)
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (min, max) = (Level::MIN_SIDE, Size::MAX_SIDE);
        match self {
            Self::Malformed => f.write_str("a level is written WIDTHxHEIGHTxMINES"),
            Self::Width => write!(f, "the width must be from {min} to {max}"),
            Self::Height => write!(f, "the height must be from {min} to {max}"),
            Self::Mines { max } => write!(f, "this size holds from 1 to {max} mines"),
        }
    }
}

impl Error for LevelError {}

/// The named levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// 10x10 with 15 mines.
    Easy,
    /// 15x15 with 40 mines.
    Medium,
    /// 20x20 with 99 mines.
    Hard,
    /// The classic 9x9 with 10 mines.
    Beginner,
    /// The classic 16x16 with 40 mines.
    Intermediate,
    /// The classic 30x16 with 99 mines.
    Expert,
    /// 30x20 with 130 mines.
    Evil,
    /// 9x14 with 20 mines. This one and the next two fill an upright phone.
    Pocket,
    /// 10x16 with 28 mines.
    Tall,
    /// 11x18 with 40 mines.
    Tower,
    /// 8x8 with 10 mines, which was Beginner at first and still is in the world ranking.
    OldBeginner,
}

impl Preset {
    /// Every named level.
    pub const ALL: &[Self] = &[
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Evil,
        Self::Beginner,
        Self::Intermediate,
        Self::Expert,
        Self::Pocket,
        Self::Tall,
        Self::Tower,
        Self::OldBeginner,
    ];

    /// Its size and mine count.
    pub fn level(self) -> Level {
        let (width, height, mines) = match self {
            Self::Easy => (10, 10, 15),
            Self::Medium => (15, 15, 40),
            Self::Hard => (20, 20, 99),
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
            Self::Evil => (30, 20, 130),
            Self::Pocket => (9, 14, 20),
            Self::Tall => (10, 16, 28),
            Self::Tower => (11, 18, 40),
            Self::OldBeginner => (8, 8, 10),
        };
        Level::new(width, height, mines).expect("named levels are within the limits")
    }
}

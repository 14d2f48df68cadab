//! Levels: a size and a mine count that can be dealt from any first click.

use std::{error::Error, fmt, num::IntErrorKind, str::FromStr};

use crate::{Preset, Shape, ShapeError, Size};

/// The first cell and its neighbours never hold a mine.
const PROTECTED_CELLS: u32 = 9;

/// A size and a mine count within the limits. As text it is `WIDTHxHEIGHTxMINES`, which
/// follows the name of any shape but the square, as in `hex:9x11x14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level {
    size: Size,
    mines: u16,
}

/// The limit that a level passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelError {
    /// The text is not three whole numbers joined by `x`, after an optional shape such as `hex:`.
    /// A torus with a side shorter than 5 gets this error too.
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

    /// The level of a board with this size, shape and mine count.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new).
    pub fn of(size: Size, mines: u16) -> Result<Self, LevelError> {
        let level = Self::new(size.width().into(), size.height().into(), mines.into())?;
        Ok(Self { size, ..level })
    }

    /// The same sides and mine count, on another shape.
    ///
    /// # Errors
    ///
    /// If it is too small for a torus.
    pub fn with_shape(self, shape: Shape) -> Result<Self, ShapeError> {
        Ok(Self { size: self.size.with_shape(shape)?, ..self })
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
        Preset::of_shape(self.size.shape()).iter().copied().find(|preset| preset.level() == self)
    }
}

impl Default for Level {
    fn default() -> Self {
        Preset::Easy.level()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size.shape().write_prefix(f)?;
        write!(f, "{}x{}", self.size, self.mines)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let ((shape, text), mut numbers) = (Shape::split_prefix(text), Vec::new());
        for part in text.split(['x', 'X', '×']).take(4) {
            numbers.push(match part.trim().parse::<u32>() {
                Ok(number) => number,
                // A huge number passes a limit, which is a more useful thing to be told.
                Err(error) if *error.kind() == IntErrorKind::PosOverflow => u32::MAX,
                Err(_) => return Err(LevelError::Malformed),
            });
        }
        let [width, height, mines] = numbers[..] else { return Err(LevelError::Malformed) };
        Self::new(width, height, mines)?.with_shape(shape).or(Err(LevelError::Malformed))
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (min, max) = (Level::MIN_SIDE, Size::MAX_SIDE);
        match self {
            Self::Malformed => write!(
                f,
                "a level is written WIDTHxHEIGHTxMINES, after an optional shape such as \
                 \"hex:\"; {}",
                ShapeError::TorusTooSmall
            ),
            Self::Width => write!(f, "the width must be from {min} to {max}"),
            Self::Height => write!(f, "the height must be from {min} to {max}"),
            Self::Mines { max } => write!(f, "this size holds from 1 to {max} mines"),
        }
    }
}

impl Error for LevelError {}

//! Reads a Minesweeper position from a screenshot of any program. `docs/pictures.md` says how.
//!
//! ```
//! use minesweeper_reader::{Picture, Unreadable, read};
//!
//! let white = vec![255; 200 * 100 * 4];
//! let picture = Picture { width: 200, height: 100, rgba: &white };
//! assert_eq!(read(picture, None), Err(Unreadable::NoBoard));
//! ```

#![warn(missing_docs)]

mod blots;
mod cell;
mod colour;
#[cfg(feature = "decode")]
mod decode;
mod extent;
mod glyph;
mod groups;
mod lattice;
mod network;
mod next_line;
mod patch;
mod profile;
mod raster;
mod reading;
mod resample;
mod search;
mod sheet;
mod side;
mod suggestions;
pub mod training;

use std::fmt;

#[cfg(feature = "decode")]
pub use decode::{format_of, read_file};
pub use minesweeper_engine::symbols::Meaning;
pub use reading::{Reading, Symbol};

use crate::raster::{Area, Raster, X, Y};

/// The largest picture that is read.
pub const MOST_PIXELS: u64 = 40_000_000;

/// Decoded pixels.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Four bytes a pixel, row by row.
    pub rgba: &'a [u8],
}

/// A box, in a picture's pixels. A player may mark its sides in either order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Corners {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
}

/// Why a picture gives no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It has more than [`MOST_PIXELS`].
    TooLarge,
    /// Its bytes do not make a picture.
    Damaged,
    /// It shows no grid with digits in it.
    NoBoard,
    /// It shows a grid, but most of the cells cannot be made out.
    Unclear,
}

/// Finds the board in `picture` and reads it. `corners` is where the player says that it is.
///
/// # Errors
///
/// If the picture is too large, or shows no board that can be read.
pub fn read(picture: Picture, corners: Option<Corners>) -> Result<Reading, Unreadable> {
    let pixels = u64::from(picture.width) * u64::from(picture.height);
    if pixels > MOST_PIXELS {
        return Err(Unreadable::TooLarge);
    } else if pixels == 0 || picture.rgba.len() as u64 != 4 * pixels {
        return Err(Unreadable::Damaged);
    }
    let raster = Raster::new(picture);
    let marked = corners.map(|corners| corners.area(&raster));
    let (mut best, mut refusal) = (None::<Reading>, Unreadable::NoBoard);
    for (sheet, extent) in search::boards(&raster, marked.as_ref()) {
        // A player who has marked the board can correct any reading of it.
        match Reading::of(&sheet, &extent).filter(|it| marked.is_some() || it.is_believable()) {
            // A few chance digits that agree must not displace a larger board with some doubt.
            Some(reading)
                if best.as_ref().is_none_or(|best| reading.sure_digits() > best.sure_digits()) =>
            {
                best = Some(reading)
            }
            Some(_) => {}
            None => refusal = Unreadable::Unclear,
        }
        if best.as_ref().is_some_and(|best| best.unsure.is_empty()) {
            break;
        }
    }
    best.ok_or(refusal)
}

impl Corners {
    fn area(self, raster: &Raster) -> Area {
        [(X, self.left, self.right), (Y, self.top, self.bottom)].map(|(axis, a, b)| {
            let pixel = |place: u32| (place as usize / raster.shrunk_by).min(raster.size[axis]);
            pixel(a.min(b))..pixel(a.max(b))
        })
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => {
                write!(f, "the picture is over the limit of {} megapixels", MOST_PIXELS / 1_000_000)
            }
            Self::Damaged => f.write_str("the picture is damaged"),
            Self::NoBoard => {
                f.write_str("the picture shows no board of square cells with open numbers")
            }
            Self::Unclear => f.write_str(
                "no board can be made out in the picture; a sharp screenshot reads best",
            ),
        }
    }
}

impl std::error::Error for Unreadable {}

//! The reader's own copy of a picture: opaque, and of a bounded size.

use std::ops::Range;

use crate::{Picture, colour::Colour};

/// A 4K screen is read at full size. Anything larger has pixels to spare.
const FULL_SIZE_PIXELS: usize = 9_000_000;

/// Code that treats columns and rows alike indexes pairs with these.
pub const X: usize = 0;
pub const Y: usize = 1;

/// Pixels or cells, along each axis.
pub type Area = [Range<usize>; 2];

pub struct Raster {
    pub size: [usize; 2],
    /// How many of the picture's pixels lie along each side of one of ours.
    pub shrunk_by: usize,
    pixels: Vec<[u8; 3]>,
}

impl Raster {
    /// The picture must have as many bytes as its size says.
    pub fn new(picture: Picture) -> Self {
        let (width, height) = (picture.width as usize, picture.height as usize);
        let source = picture.rgba.as_chunks().0;
        let shrunk_by = (width * height / FULL_SIZE_PIXELS).isqrt() + 1;
        let size = [width / shrunk_by, height / shrunk_by];
        if shrunk_by == 1 {
            return Self { size, shrunk_by, pixels: source.iter().map(on_white).collect() };
        }
        let block = |index: usize| {
            let corner = (index / size[X] * width + index % size[X]) * shrunk_by;
            let mut sum = [0; 3];
            for row in 0..shrunk_by {
                for pixel in source[corner + row * width..][..shrunk_by].iter().map(on_white) {
                    sum = [0, 1, 2].map(|channel| sum[channel] + usize::from(pixel[channel]));
                }
            }
            sum.map(|sum| (sum / (shrunk_by * shrunk_by)) as u8)
        };
        Self { size, shrunk_by, pixels: (0..size[X] * size[Y]).map(block).collect() }
    }

    pub fn area(&self) -> Area {
        [0..self.size[X], 0..self.size[Y]]
    }

    pub fn row(&self, y: usize) -> &[[u8; 3]] {
        &self.pixels[y * self.size[X]..][..self.size[X]]
    }

    /// The greatest difference in any channel.
    pub fn difference(a: [u8; 3], b: [u8; 3]) -> u8 {
        a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
    }

    /// How much the pixel at `along` on `axis` differs from the one before it, up to `most`. It is
    /// negative if the pixel is darker.
    pub fn step(&self, axis: usize, along: usize, across: usize, most: u8) -> i8 {
        let width = self.size[X];
        let index = |along| if axis == X { across * width + along } else { along * width + across };
        let (here, before) =
            (self.pixels[index(along)], self.pixels[index(along.saturating_sub(1))]);
        let size = Self::difference(here, before).min(most) as i8;
        let total =
            |[red, green, blue]: [u8; 3]| u16::from(red) + u16::from(green) + u16::from(blue);
        if total(here) < total(before) { -size } else { size }
    }

    /// The colour at a point between pixels. Outside the picture, it is the nearest pixel's.
    pub fn at(&self, x: f32, y: f32) -> Colour {
        let between = |place: f32, length: usize| {
            let place = (place - 0.5).clamp(0.0, (length - 1) as f32);
            let before = (place as usize).min(length - 1);
            (before, (before + 1).min(length - 1), place - before as f32)
        };
        let (left, right, rightward) = between(x, self.size[X]);
        let (top, bottom, downward) = between(y, self.size[Y]);
        let pixel = |x: usize, y: usize| {
            let [red, green, blue] = self.pixels[y * self.size[X] + x];
            Colour([red.into(), green.into(), blue.into()])
        };
        let row = |y| pixel(left, y) * (1.0 - rightward) + pixel(right, y) * rightward;
        Colour::from_rgb((row(top) * (1.0 - downward) + row(bottom) * downward).0)
    }
}

#[inline]
fn on_white(&[red, green, blue, alpha]: &[u8; 4]) -> [u8; 3] {
    if alpha == u8::MAX {
        return [red, green, blue];
    }
    [red, green, blue].map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8)
}

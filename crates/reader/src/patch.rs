//! One cell's pixels at a standard size, and the look of the tile under its glyph.

use std::{array, ops::Range};

use crate::{
    colour::Colour,
    raster::{Raster, X, Y},
};

pub const SIDE: usize = 32;

pub struct Patch(pub [[Colour; SIDE]; SIDE]);

/// A cell without its glyph.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tile {
    pub face: Colour,
    /// How its four margins differ from the face. Only that tells a raised tile from a flat one.
    margins: [Colour; 4],
}

impl Patch {
    pub fn cut(raster: &Raster, corner: [f32; 2], size: [f32; 2]) -> Self {
        let step = size.map(|length| length / SIDE as f32);
        // A large cell needs several samples a pixel, or thin strokes fall between them.
        let offsets: &[f32] = if step[X].max(step[Y]) > 1.7 { &[0.25, 0.75] } else { &[0.5] };
        let place = |axis: usize, index: usize, offset: f32| {
            corner[axis] + (index as f32 + offset) * step[axis]
        };
        Self(array::from_fn(|y| {
            array::from_fn(|x| {
                let mut sum = Colour::default();
                for &down in offsets {
                    for &across in offsets {
                        sum = sum + raster.at(place(X, x, across), place(Y, y, down));
                    }
                }
                sum * (1.0 / (offsets.len() * offsets.len()) as f32)
            })
        }))
    }

    pub fn tile(&self) -> Tile {
        let face = self.face();
        let margin = |columns: Range<usize>, rows: Range<usize>| {
            Colour::mean(self.0[rows].iter().flat_map(|row| &row[columns.clone()]).copied()) - face
        };
        let (near, middle, far) = (1..4, 6..SIDE - 6, SIDE - 4..SIDE - 1);
        let margins = [
            margin(near.clone(), middle.clone()),
            margin(middle.clone(), near),
            margin(far.clone(), middle.clone()),
            margin(middle, far),
        ];
        Tile { face, margins }
    }

    /// The commonest colour inside the margins.
    fn face(&self) -> Colour {
        const PLACES: [usize; 12] = [4, 5, 7, 9, 12, 15, 17, 20, 22, 24, 26, 27];
        let samples: Vec<Colour> =
            PLACES.iter().flat_map(|&y| PLACES.map(|x| self.0[y][x])).collect();
        let like = |colour: Colour| {
            let is_like = move |&other: &Colour| (other - colour).dot(other - colour) < 14.0 * 14.0;
            samples.iter().copied().filter(is_like)
        };
        let candidates = samples.iter().copied().step_by(5);
        let commonest = candidates.max_by_key(|&colour| like(colour).count()).unwrap_or_default();
        Colour::mean(like(commonest))
    }
}

impl Tile {
    pub fn distance(&self, other: &Self) -> f32 {
        let margins = self.margins.iter().zip(other.margins).map(|(a, b)| a.distance(b));
        // A neighbour's border or shadow changes a margin, so one margin counts for little.
        self.face.distance(other.face) + margins.sum::<f32>() / 6.0
    }
}

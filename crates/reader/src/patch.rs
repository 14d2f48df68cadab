//! One cell's pixels at a standard size, and the look of the tile under its glyph.

use std::ops::{Add, Range};

use crate::{
    colour::Colour,
    raster::{Raster, X, Y},
    resample,
};

pub const SIDE: usize = 32;

/// The rows and columns that stand for the inside of a cell.
const PLACES: [usize; 12] = [4, 5, 7, 9, 12, 15, 17, 20, 22, 24, 26, 27];

pub struct Patch(pub [[Colour; SIDE]; SIDE]);

/// A cell without its glyph.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tile {
    pub face: Colour,
    /// How its four margins differ from the face. Only that tells a raised tile from a flat one.
    margins: [Colour; 4],
    /// How the face changes from one pixel to the next, along each axis.
    pub slope: [Colour; 2],
}

impl Patch {
    pub fn cut(raster: &Raster, corner: [f32; 2], size: [f32; 2]) -> Self {
        let [columns, rows] = [X, Y].map(|axis| {
            resample::shares(corner[axis]..corner[axis] + size[axis], SIDE, raster.size[axis])
        });
        let (first, last) = (columns[0][0].0, columns[SIDE - 1].last().map_or(0, |share| share.0));
        let mut patch = [[Colour::default(); SIDE]; SIDE];
        // The old rows that make up one new row, mixed.
        let mut mixed = vec![[0.0_f32; 3]; last + 1 - first];
        for (row, old_rows) in patch.iter_mut().zip(&rows) {
            mixed.fill([0.0; 3]);
            for &(y, share) in old_rows {
                let bytes = raster.row(y)[first..=last].as_flattened();
                mixed
                    .as_flattened_mut()
                    .iter_mut()
                    .zip(bytes)
                    .for_each(|(sum, &byte)| *sum += share * f32::from(byte));
            }
            for (colour, column) in row.iter_mut().zip(&columns) {
                let parts = column.iter().map(|&(x, share)| Colour(mixed[x - first]) * share);
                *colour = Colour::from_rgb(parts.fold(Colour::default(), Add::add).0);
            }
        }
        Self(patch)
    }

    /// Takes a gradient out, so that the face is of one colour.
    pub fn flatten(&mut self, slope: [Colour; 2]) {
        let from_middle = |index: usize| index as f32 - (SIDE - 1) as f32 / 2.0;
        for (y, row) in self.0.iter_mut().enumerate() {
            for (x, colour) in row.iter_mut().enumerate() {
                *colour = *colour - slope[X] * from_middle(x) - slope[Y] * from_middle(y);
            }
        }
    }

    /// The gradient of the face. A glyph's edges rise as often as they fall, so the median skips them.
    fn slope(&self) -> [Colour; 2] {
        const STEP: usize = 3;
        [X, Y].map(|axis| {
            let at = |along: usize, across: usize| {
                if axis == X { self.0[across][along] } else { self.0[along][across] }
            };
            let mut rises: Vec<Colour> = (4..SIDE - 5)
                .step_by(STEP)
                .flat_map(|along| PLACES.map(|across| at(along + STEP, across) - at(along, across)))
                .collect();
            let middle = rises.len() / 2;
            let median = |channel: usize| {
                rises
                    .select_nth_unstable_by(middle, |a, b| a.0[channel].total_cmp(&b.0[channel]))
                    .1
                    .0[channel]
            };
            Colour([0, 1, 2].map(median)) * (1.0 / STEP as f32)
        })
    }

    /// Flattens the patch, and gives the look of its tile.
    pub fn take_tile(&mut self) -> Tile {
        let slope = self.slope();
        self.flatten(slope);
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
        Tile { face, margins, slope }
    }

    /// The commonest colour inside the margins.
    fn face(&self) -> Colour {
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
        let slopes = self.slope.iter().zip(other.slope).map(|(a, b)| a.distance(b));
        self.face.distance(other.face) + margins.sum::<f32>() / 6.0 + 4.0 * slopes.sum::<f32>()
    }
}

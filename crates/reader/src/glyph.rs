//! Lifts a digit or an icon off its tile, and scales it to a standard size.

use std::{array, ops::Range};

use crate::{
    colour::Colour,
    patch::{Patch, SIDE, Tile},
    raster::{Area, Raster, X, Y},
    resample,
};

const SHAPE_SIDE: usize = 16;
/// The glyph's second colour is kept on a coarser grid.
const TINT_SIDE: usize = 4;
const SHAPE: usize = SHAPE_SIDE * SHAPE_SIDE;
/// The shape, the second colour, and the contrast, width, height and two offsets.
pub const INPUTS: usize = SHAPE + TINT_SIDE * TINT_SIDE + 5;

/// Where the width, the height and the offsets begin.
const PLACING: usize = INPUTS - 4;

/// Some programs dim a number whose mines are all flagged, but never below this.
const FAINTEST: f32 = 11.0;
/// Every glyph reaches into this part of its cell.
const MIDDLE: Range<usize> = 10..SIDE - 10;
/// How far a bevel or a gap may reach into a cell.
const MARGIN: usize = 8;

type Plane<T> = [[T; SIDE]; SIDE];

#[derive(Clone)]
pub struct Glyph {
    /// What the network is shown.
    pub inputs: Vec<f32>,
    pub ink: Colour,
    /// How far the ink is from the tile's colour.
    pub contrast: f32,
    /// As a share of the cell.
    pub height: f32,
    /// From the cell's middle to the glyph's, as a share of the cell.
    pub offset: [f32; 2],
}

impl Glyph {
    /// The tile of the cell at `corner`, and its glyph unless the middle of the cell is bare.
    pub fn find(raster: &Raster, corner: [f32; 2], size: [f32; 2]) -> (Tile, Option<Self>) {
        const ZOOM: f32 = 0.55;
        let mut patch = Patch::cut(raster, corner, size);
        let tile = patch.take_tile();
        let glyph = Self::lift(&patch, tile.face).map(|glyph| {
            // A small digit in a large cell has too few pixels in the patch.
            if glyph.height > 0.36 || glyph.offset.iter().any(|offset| offset.abs() > 0.1) {
                return glyph;
            }
            let corner = [X, Y].map(|axis| corner[axis] + size[axis] * (1.0 - ZOOM) / 2.0);
            let mut patch = Patch::cut(raster, corner, size.map(|side| side * ZOOM));
            patch.flatten(tile.slope.map(|slope| slope * ZOOM));
            let Some(mut closer) = Self::lift(&patch, tile.face) else { return glyph };
            closer.inputs[PLACING..].copy_from_slice(&glyph.inputs[PLACING..]);
            Self { inputs: closer.inputs, ink: closer.ink, ..glyph }
        });
        (tile, glyph)
    }

    fn lift(patch: &Patch, face: Colour) -> Option<Self> {
        let depth: Plane<f32> = patch.0.map(|row| row.map(|colour| colour.distance(face)));
        let mut middle: Vec<f32> =
            depth[MIDDLE].iter().flat_map(|row| &row[MIDDLE]).copied().collect();
        // Not the very deepest, which may be a speck.
        let contrast = *middle.select_nth_unstable_by(4, |a, b| b.total_cmp(a)).1;
        if contrast < FAINTEST || steepest(patch) < (0.45 * contrast).max(FAINTEST) {
            return None;
        }
        let inked = depth.map(|row| row.map(|depth| depth > (0.4 * contrast).min(50.0)));
        if is_dithered(&inked) {
            return None;
        }
        let strokes = strokes(&inked, &inside_borders(&inked));
        let bounds = bounds(&strokes)?;

        let deep = strokes.iter().filter(|&&[x, y]| depth[y][x] > 0.7 * contrast);
        let ink = Colour::mean(deep.map(|&[x, y]| patch.0[y][x]));
        let hue = (ink - face) * ink.distance(face).max(1.0).recip();
        let (mut shape, mut tint) = ([[0.0; SIDE]; SIDE], [[0.0; SIDE]; SIDE]);
        for &[x, y] in &strokes {
            // With the pixels around each stroke, which hold its soft edge.
            for [x, y] in around([x, y]) {
                shape[y][x] = (depth[y][x] / contrast).min(1.0);
            }
            let colour = patch.0[y][x] - face;
            tint[y][x] =
                (2.0 * colour.distance(hue * colour.dot(hue).max(0.0)) / contrast).min(1.0);
        }

        let size = [X, Y].map(|axis| bounds[axis].len() as f32);
        let centre = [X, Y].map(|axis| bounds[axis].start as f32 + size[axis] / 2.0);
        let offset = centre.map(|centre| centre / SIDE as f32 - 0.5);
        // A narrow glyph is widened, but only so far that a 1 stays a stroke.
        let span = [size[X].max(0.65 * size[Y]) + 1.0, size[Y].max(0.65 * size[X]) + 1.0];
        let mut inputs = scaled(&shape, centre, span, SHAPE_SIDE);
        inputs.extend(scaled(&tint, centre, span, TINT_SIDE));
        let [width, height] = size.map(|length| length / SIDE as f32);
        inputs.extend([(contrast / 60.0).min(1.0), width, height]);
        inputs.extend(offset.map(|offset| 4.0 * offset.abs()));
        Some(Self { inputs, ink, contrast, height, offset })
    }

    /// From 0 for the same shape to 1 for shapes that share nothing.
    pub fn difference(&self, other: &Self) -> f32 {
        let pairs = self.inputs[..SHAPE].iter().zip(&other.inputs);
        let (apart, total) = pairs.fold((0.0, f32::EPSILON), |(apart, total), (a, b)| {
            (apart + (a - b) * (a - b), total + a * a + b * b)
        });
        apart / total
    }
}

/// The greatest change over a few pixels near the middle. A glyph has sharp edges, and a shine none.
fn steepest(patch: &Patch) -> f32 {
    let near_middle = || (MIDDLE.start - 2..MIDDLE.end - 1).step_by(2);
    let change = |x: usize, y: usize| {
        let here = patch.0[y][x];
        here.distance(patch.0[y][x + 4]).max(here.distance(patch.0[y + 4][x]))
    };
    near_middle().flat_map(|y| near_middle().map(move |x| change(x, y))).fold(0.0, f32::max)
}

/// Whether ink comes and goes more often, both ways, than in any glyph.
fn is_dithered(inked: &Plane<bool>) -> bool {
    let inside = || (4..SIDE - 4).flat_map(|y| (4..SIDE - 4).map(move |x| (x, y)));
    let changes = |[right, down]: [usize; 2]| {
        inside().filter(|&(x, y)| inked[y][x] != inked[y + down][x + right]).count()
    };
    changes([1, 0]).min(changes([0, 1])) > 5 * (SIDE - 8)
}

/// The part of the cell that is inside any straight borders.
fn inside_borders(inked: &Plane<bool>) -> Area {
    [X, Y].map(|axis| {
        let is_border = |&line: &usize| {
            let is_inked = |&at: &usize| if axis == X { inked[at][line] } else { inked[line][at] };
            (2..SIDE - 2).filter(is_inked).count() >= SIDE - 6
        };
        let start = (0..MARGIN).rfind(is_border).map_or(1, |line| line + 1);
        start..(SIDE - MARGIN..SIDE).find(is_border).unwrap_or(SIDE - 1)
    })
}

/// The pixels of the glyph: the blots that lie mostly away from the tile's rim.
fn strokes(inked: &Plane<bool>, inside: &Area) -> Vec<[usize; 2]> {
    let mut left: Plane<bool> = array::from_fn(|y| {
        array::from_fn(|x| inked[y][x] && inside[X].contains(&x) && inside[Y].contains(&y))
    });
    let is_within =
        |range: &Range<usize>, &[x, y]: &[usize; 2]| range.contains(&x) && range.contains(&y);
    let is_on_rim = |pixel: &&[usize; 2]| {
        [X, Y].iter().any(|&a| pixel[a] == inside[a].start || pixel[a] + 1 == inside[a].end)
    };
    let mut strokes = Vec::new();
    for seed in (0..SIDE * SIDE).map(|index| [index % SIDE, index / SIDE]) {
        if !std::mem::take(&mut left[seed[Y]][seed[X]]) {
            continue;
        }
        let (mut blot, mut done) = (vec![seed], 0);
        while let Some(&pixel) = blot.get(done) {
            blot.extend(around(pixel).filter(|&[x, y]| std::mem::take(&mut left[y][x])));
            done += 1;
        }
        let is_central = blot.iter().any(|pixel| is_within(&MIDDLE, pixel));
        // Such as a flag's base, or a question mark's dot.
        let is_loose_part = !blot.iter().any(|pixel| is_on_rim(&pixel))
            && blot.iter().all(|pixel| is_within(&(4..SIDE - 4), pixel))
            && blot.iter().any(|pixel| MIDDLE.contains(&pixel[X]));
        if blot.len() >= 4 && (is_central || is_loose_part) {
            strokes.extend(blot);
        }
    }
    if strokes.iter().any(|pixel| is_within(&MIDDLE, pixel)) { strokes } else { Vec::new() }
}

/// A pixel and its four neighbours.
fn around([x, y]: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
    [[x, y], [x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]]
        .into_iter()
        .filter(|&[x, y]| x < SIDE && y < SIDE)
}

fn bounds(pixels: &[[usize; 2]]) -> Option<Area> {
    let range = |axis: usize| {
        let places = pixels.iter().map(|pixel| pixel[axis]);
        Some(places.clone().min()?..places.max()? + 1)
    };
    Some([range(X)?, range(Y)?])
}

/// The part of `plane` around `centre`, as `side` rows of `side` values.
fn scaled(plane: &Plane<f32>, centre: [f32; 2], span: [f32; 2], side: usize) -> Vec<f32> {
    let [columns, rows] = [X, Y].map(|axis| {
        let start = centre[axis] - span[axis] / 2.0;
        resample::shares(start..start + span[axis], side, SIDE)
    });
    let mut values = Vec::with_capacity(INPUTS);
    for row in &rows {
        for column in &columns {
            let line = |y: usize| column.iter().map(|&(x, share)| share * plane[y][x]).sum::<f32>();
            values.push(row.iter().map(|&(y, share)| share * line(y)).sum());
        }
    }
    values
}

//! A picture cut up by a lattice. A cell is looked at only when it is first asked for.

use std::{cell::OnceCell, ops::Range};

use crate::{
    cell::Cell,
    colour::Colour,
    lattice::Lattice,
    raster::{Area, Raster, X, Y},
};

/// The two greens of a checkerboard differ by little more than this.
const FAINTEST_SEAM: f32 = 3.5;

/// A column and a row of a lattice.
pub type Place = [usize; 2];

pub struct Sheet<'a> {
    pub raster: &'a Raster,
    pub lattice: Lattice,
    cells: Vec<OnceCell<Box<Cell>>>,
}

impl<'a> Sheet<'a> {
    pub fn new(raster: &'a Raster, lattice: Lattice) -> Self {
        let count = lattice.rulers[X].count * lattice.rulers[Y].count;
        Self { raster, lattice, cells: (0..count).map(|_| OnceCell::new()).collect() }
    }

    pub fn cell(&self, [x, y]: Place) -> &Cell {
        let [columns, rows] = self.lattice.rulers;
        self.cells[y * columns.count + x].get_or_init(|| {
            let corner = [columns.line(x), rows.line(y)];
            Box::new(Cell::at(self.raster, corner, self.lattice.pitch()))
        })
    }

    /// Whether a straight edge runs along the line before `place` on `axis`.
    pub fn has_seam(&self, axis: usize, place: Place) -> bool {
        let stretches = [0.28..0.45, 0.55..0.72].map(|part| self.stretch(1 - axis, place, part));
        self.has_straight_edge(axis, place[axis], stretches)
    }

    /// The same for any edge, since a large glyph can hide that one is straight.
    pub fn has_rough_seam(&self, axis: usize, place: Place) -> bool {
        self.has_edge(axis, place[axis], self.stretch(1 - axis, place, 0.28..0.72))
    }

    /// The pixels of a part of a cell, along `axis`.
    fn stretch(&self, axis: usize, place: Place, part: Range<f32>) -> Range<f32> {
        let ruler = self.lattice.rulers[axis];
        let start = ruler.line(place[axis]);
        start + part.start * ruler.pitch..start + part.end * ruler.pitch
    }

    /// Whether an edge runs along a line of `axis`, over the pixels in `stretch`.
    pub fn has_edge(&self, axis: usize, line: usize, stretch: Range<f32>) -> bool {
        height(&self.section(axis, line, stretch)) > FAINTEST_SEAM
    }

    /// Whether the same edge runs along a line over both stretches, as no lettering does.
    pub fn has_straight_edge(&self, axis: usize, line: usize, stretches: [Range<f32>; 2]) -> bool {
        let [first, second] = stretches.map(|stretch| self.section(axis, line, stretch));
        let height = height(&first).min(height(&second));
        // A gradient along the line shifts one section as a whole.
        let shift = Colour::mean(first.iter().zip(&second).map(|(&a, &b)| a - b));
        height > FAINTEST_SEAM
            && first.iter().zip(second).all(|(a, b)| a.distance(b + shift) < 0.5 * height + 1.5)
    }

    /// The colours from one side of a line to the other, each the mean over `stretch`.
    fn section(&self, axis: usize, line: usize, stretch: Range<f32>) -> Vec<Colour> {
        let ruler = self.lattice.rulers[axis];
        let reach = (0.14 * ruler.pitch).ceil() as i32;
        let colour = |offset: i32| {
            let along = ruler.line(line) + offset as f32;
            Colour::mean((0..4_u8).map(|step| {
                let across = stretch.start + (stretch.end - stretch.start) * f32::from(step) / 3.0;
                if axis == X {
                    self.raster.at(along, across)
                } else {
                    self.raster.at(across, along)
                }
            }))
        };
        (-reach..=reach).map(colour).collect()
    }
}

fn height(section: &[Colour]) -> f32 {
    section.iter().map(|colour| colour.distance(section[0])).fold(0.0, f32::max)
}

/// Row by row.
pub fn places(area: &Area) -> impl Iterator<Item = Place> + Clone + use<> {
    let [columns, rows] = area.clone();
    rows.flat_map(move |y| columns.clone().map(move |x| [x, y]))
}

/// The places in `area` that are at most `reach` steps from `place`, without `place` itself.
pub fn near(
    place: Place,
    reach: usize,
    area: &Area,
) -> impl Iterator<Item = Place> + Clone + use<> {
    let around = [X, Y].map(|axis| {
        place[axis].saturating_sub(reach).max(area[axis].start)
            ..(place[axis] + reach + 1).min(area[axis].end)
    });
    places(&around).filter(move |&other| other != place)
}

/// The share of `items` that pass `test`, or 0 if there are none.
pub fn share<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> f32 {
    let (passed, all) = items
        .into_iter()
        .fold((0.0, 0.0_f32), |(passed, all), item| (passed + f32::from(test(item)), all + 1.0));
    passed / all.max(1.0)
}

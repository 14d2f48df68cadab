//! A picture cut up by a lattice. A cell is looked at only when it is first asked for.

use std::{cell::OnceCell, ops::Range};

use crate::{
    cell::Cell,
    colour::Colour,
    lattice::Lattice,
    patch::Patch,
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
            Box::new(Cell::of(&Patch::cut(self.raster, corner, self.lattice.pitch())))
        })
    }

    /// Whether an edge runs along the line before `place` on `axis`.
    pub fn has_seam(&self, axis: usize, place: Place) -> bool {
        let ruler = self.lattice.rulers[1 - axis];
        let start = ruler.line(place[1 - axis]);
        self.has_edge(axis, place[axis], start + 0.25 * ruler.pitch..start + 0.75 * ruler.pitch)
    }

    /// Whether an edge runs along a line of `axis`, over the pixels in `stretch`.
    pub fn has_edge(&self, axis: usize, line: usize, stretch: Range<f32>) -> bool {
        let ruler = self.lattice.rulers[axis];
        let reach = (0.14 * ruler.pitch).ceil() as i32;
        let colour = |offset: i32| {
            let along = ruler.line(line) + offset as f32;
            Colour::mean((0..6_u8).map(|step| {
                let across = stretch.start + (stretch.end - stretch.start) * f32::from(step) / 5.0;
                if axis == X {
                    self.raster.at(along, across)
                } else {
                    self.raster.at(across, along)
                }
            }))
        };
        let first = colour(-reach);
        (1 - reach..=reach).any(|offset| colour(offset).distance(first) > FAINTEST_SEAM)
    }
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

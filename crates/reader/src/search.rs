//! Chooses the lattice whose cells hold the most digits.

use crate::{
    extent::Extent,
    lattice::Lattice,
    raster::{Area, Raster, X, Y},
    sheet::{Sheet, places},
};

/// A lattice is judged on at most this many cells.
const SAMPLE: usize = 500;

/// The board, if there is one. `marked` is where the player says that it is.
pub fn find_board<'a>(raster: &'a Raster, marked: Option<&Area>) -> Option<(Sheet<'a>, Extent)> {
    let sheet = best_sheet(raster, marked)?;
    let extent = |sheet: &Sheet| match marked {
        Some(marked) => Extent::given(sheet, sheet.lattice.cells(marked)),
        None => Extent::find(sheet),
    };
    let first = extent(&sheet)?;

    // The lines are truer once nothing but the board has a say in them.
    let pixels = sheet.lattice.pixels(raster, &first.cells);
    let refitted = Sheet::new(raster, Lattice::fit(raster, pixels.clone(), sheet.lattice.pitch()));
    let worth_here = |sheet: &Sheet| worth(sheet, &pixels);
    if worth_here(&refitted) >= 0.95 * worth_here(&sheet)
        && let Some(second) = extent(&refitted)
    {
        return Some((refitted, second));
    }
    Some((sheet, first))
}

fn best_sheet<'a>(raster: &'a Raster, marked: Option<&Area>) -> Option<Sheet<'a>> {
    let judged = |lattice: Lattice| {
        let sheet = Sheet::new(raster, lattice);
        (worth(&sheet, marked.unwrap_or(&sheet.lattice.focus)), sheet)
    };
    let mut best: Option<(f32, Sheet)> = None;
    for (rank, lattice) in Lattice::guesses(raster, marked.unwrap_or(&raster.area())).enumerate() {
        // Where no lines show, the longest edges are the digits' own, in the middle of the cells.
        let moves: &[_] = if rank < 2 { &[[0.5, 0.0], [0.0, 0.5], [0.5, 0.5]] } else { &[] };
        let moved: Vec<Lattice> = moves.iter().map(|&by| lattice.moved(raster, by)).collect();
        for lattice in [lattice].into_iter().chain(moved) {
            let (worth, sheet) = judged(lattice);
            if best.as_ref().is_none_or(|best| worth > 1.1 * best.0 + 0.5) {
                best = Some((worth, sheet));
            }
        }
    }
    best.map(|(_, sheet)| sheet)
}

/// About how many digits the cells in `pixels` hold, or less if many of them hold something else.
fn worth(sheet: &Sheet, pixels: &Area) -> f32 {
    let area = sheet.lattice.cells(pixels);
    let count = area[X].len() * area[Y].len();
    // An odd stride does not keep to one colour of a checkerboard.
    let stride = (count / SAMPLE) | 1;
    let (mut digits, mut foreign) = (0.0, 0.0);
    for cell in places(&area).step_by(stride).map(|place| sheet.cell(place)) {
        digits += f32::from(cell.digit().is_some());
        foreign += f32::from(cell.is_foreign());
    }
    stride as f32 * digits * digits / (digits + 0.5 * foreign + 1.0)
}

//! Chooses the lattice whose cells hold the most digits.

use crate::{
    blots,
    extent::Extent,
    lattice::Lattice,
    raster::{Area, Raster, X, Y},
    sheet::{Sheet, places},
};

/// A lattice is judged on at most twice this many cells.
const SAMPLE: usize = 250;

/// How many lattices are read in full, if none gives a reading that is free of doubt.
const MOST_TRIES: usize = 3;

/// What the cells of a lattice hold.
#[derive(Clone, Copy, Default)]
struct Yield {
    /// One that is off its cell's middle counts for less.
    digits: f32,
    foreign: f32,
}

/// The likeliest boards, best first. `marked` is where the player says that the board is.
pub fn boards<'a>(
    raster: &'a Raster,
    marked: Option<&Area>,
) -> impl Iterator<Item = (Sheet<'a>, Extent)> {
    best_sheets(raster, marked).into_iter().filter_map(move |sheet| board_on(sheet, marked))
}

fn board_on<'a>(mut sheet: Sheet<'a>, marked: Option<&Area>) -> Option<(Sheet<'a>, Extent)> {
    let raster = sheet.raster;
    let extent = |sheet: &Sheet| match marked {
        Some(marked) => Extent::given(sheet, sheet.lattice.cells(marked)),
        None => Extent::find(sheet),
    };

    let mut found = extent(&sheet)?;
    // The lines are truer once nothing but the board has a say in them, and may then reach further.
    for _ in 0..2 {
        let pixels = sheet.lattice.pixels(raster, &found.cells);
        let lattice = Lattice::fit(raster, pixels.clone(), sheet.lattice.pitch());
        if lattice.is_like(&sheet.lattice) {
            break;
        }
        let refitted = Sheet::new(raster, lattice);
        let is_no_worse =
            Yield::of(&refitted, &pixels).worth() >= 0.85 * Yield::of(&sheet, &pixels).worth();
        let Some(next) = is_no_worse.then(|| extent(&refitted)).flatten() else { break };
        (sheet, found) = (refitted, next);
    }
    Some((sheet, found))
}

fn best_sheets<'a>(raster: &'a Raster, marked: Option<&Area>) -> Vec<Sheet<'a>> {
    let area = marked.cloned().unwrap_or(raster.area());
    let mut by_edges = Lattice::guesses(raster, &area);
    let by_glyphs = std::iter::once_with(|| blots::lattice(raster, &area)).flatten();
    let mut best: Vec<(Yield, Sheet)> = Vec::new();
    for (rank, lattice) in by_edges.next().into_iter().chain(by_glyphs).chain(by_edges).enumerate()
    {
        let sheet = Sheet::new(raster, lattice);
        let held = Yield::of(&sheet, marked.unwrap_or(&sheet.lattice.focus));
        // An earlier guess keeps its place unless this one is clearly better.
        let place = best.iter().position(|(other, _)| held.worth() > 1.1 * other.worth() + 0.1);
        best.insert(place.unwrap_or(best.len()), (held, sheet));
        best.truncate(MOST_TRIES);
        if rank > 0 && best[0].0.is_convincing() {
            break;
        }
    }
    let least = best.first().map_or(0.0, |(held, _)| 0.2 * held.worth());
    best.into_iter().filter(|(held, _)| held.worth() >= least).map(|(_, sheet)| sheet).collect()
}

impl Yield {
    fn of(sheet: &Sheet, pixels: &Area) -> Self {
        let area = sheet.lattice.cells(pixels);
        // An odd stride does not keep to one colour of a checkerboard.
        let stride = (area[X].len() * area[Y].len() / SAMPLE) | 1;
        let mut held = Self::default();
        for cell in places(&area).step_by(stride).map(|place| sheet.cell(place)) {
            if let Some((digit, glyph)) = cell.digit() {
                let off_centre = glyph.offset[X].powi(2) + glyph.offset[Y].powi(2);
                // A table of figures has as many high digits as low ones, and a board has few.
                let weight = if digit < 5 { 1.0 } else { 0.1 };
                held.digits += weight * stride as f32 / (1.0 + 25.0 * off_centre);
            } else if cell.is_foreign() {
                held.foreign += stride as f32;
            }
        }
        held
    }

    fn worth(self) -> f32 {
        self.digits * self.digits / (self.digits + 0.5 * self.foreign + 1.0)
    }

    fn is_convincing(self) -> bool {
        self.digits > 12.0 && self.foreign < 0.25 * self.digits
    }
}

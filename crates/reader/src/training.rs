//! What the trainer in `examples/pictures/` needs, so that it sees glyphs just as the reader does.

pub use crate::network::{Mark, Network, WEIGHT_STEP, WIDTHS};
use crate::{Picture, glyph::Glyph, raster::Raster};

/// The network's inputs for each cell of the given size, or `None` where it would not be asked.
pub fn inputs(picture: Picture, corners: &[[f32; 2]], size: [f32; 2]) -> Vec<Option<Vec<f32>>> {
    let raster = Raster::new(picture);
    let inputs = |&corner| Glyph::find(&raster, corner, size).1.map(|glyph| glyph.inputs);
    corners.iter().map(inputs).collect()
}

//! What one cell of a lattice shows.

use crate::{
    glyph::Glyph,
    network::{Chances, Mark, TRAINED},
    patch::{Patch, Tile},
};

pub struct Cell {
    pub tile: Tile,
    /// `None` for a bare tile.
    pub print: Option<Print>,
}

/// A glyph, and what the network makes of it.
pub struct Print {
    pub glyph: Glyph,
    pub chances: Chances,
    /// The likeliest.
    pub mark: Mark,
}

impl Cell {
    pub fn of(patch: &Patch) -> Self {
        let tile = patch.tile();
        let print = Glyph::lift(patch, tile.face).map(|glyph| {
            let chances = TRAINED.chances(&glyph.inputs);
            let marks = Mark::ALL.into_iter().zip(chances);
            let mark = marks.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Mark::Other, |best| best.0);
            Print { glyph, chances, mark }
        });
        Self { tile, print: print.filter(|print| print.chances[Mark::Nothing.index()] < 0.8) }
    }

    /// Its mark, if there is little doubt of that.
    pub fn clear_mark(&self) -> Option<Mark> {
        let print = self.print.as_ref()?;
        (print.chances[print.mark.index()] > 0.8).then_some(print.mark)
    }

    /// Its glyph, if that is clearly a digit from 1 to 8 in the middle of the cell.
    pub fn digit(&self) -> Option<(u8, &Glyph)> {
        let (Mark::Digit(digit @ 1..), glyph) = (self.clear_mark()?, &self.print.as_ref()?.glyph)
        else {
            return None;
        };
        glyph.offset.iter().all(|offset| offset.abs() < 0.2).then_some((digit, glyph))
    }

    /// Whether it shows something that no board does.
    pub fn is_foreign(&self) -> bool {
        self.print.as_ref().is_some_and(|print| print.mark == Mark::Other)
    }
}

//! What one cell of a lattice shows.

use crate::{
    glyph::Glyph,
    network::{Chances, Mark, TRAINED},
    patch::Tile,
    raster::Raster,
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

impl Print {
    /// Whether it is the same glyph as `other`, in the same ink.
    pub fn is_like(&self, other: &Self) -> bool {
        let most = match (self.mark, other.mark) {
            (ours, theirs) if ours == theirs => 0.12,
            // A small flag is the first glyph that compression spoils.
            (Mark::Flag, Mark::Other) | (Mark::Other, Mark::Flag) => 0.08,
            _ => 0.01,
        };
        self.glyph.ink.distance(other.glyph.ink) < 30.0
            && (self.glyph.height - other.glyph.height).abs() < 0.15
            && self.glyph.difference(&other.glyph) < most
    }

    /// Whether it is only the tile's shine or texture. So is anything faint that is no clear mark.
    fn is_finish(&self) -> bool {
        let is_clear = self.mark != Mark::Other && self.chances[self.mark.index()] > 0.85;
        self.mark == Mark::Nothing || (self.glyph.contrast < 30.0 && !is_clear)
    }
}

impl Cell {
    pub fn at(raster: &Raster, corner: [f32; 2], size: [f32; 2]) -> Self {
        let (tile, glyph) = Glyph::find(raster, corner, size);
        let print = glyph.map(|glyph| {
            let chances = TRAINED.chances(&glyph.inputs);
            let marks = Mark::ALL.into_iter().zip(chances);
            let mark = marks.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Mark::Other, |best| best.0);
            Print { glyph, chances, mark }
        });
        Self { tile, print: print.filter(|print| !print.is_finish()) }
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

    pub fn is_flag(&self) -> bool {
        self.clear_mark() == Some(Mark::Flag)
    }

    /// Whether it shows something that no board does.
    pub fn is_foreign(&self) -> bool {
        self.print.as_ref().is_some_and(|print| print.mark == Mark::Other)
    }
}

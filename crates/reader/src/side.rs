//! The four sides of a block of cells.

use crate::{
    raster::{Area, X, Y},
    sheet::Sheet,
};

#[derive(Clone, Copy)]
pub struct Side {
    /// The axis along which the board would grow.
    pub axis: usize,
    pub is_far: bool,
}

/// Top, right, bottom and left.
pub const SIDES: [Side; 4] = [
    Side { axis: Y, is_far: false },
    Side { axis: X, is_far: true },
    Side { axis: Y, is_far: true },
    Side { axis: X, is_far: false },
];

impl Side {
    /// The outermost line of `area` on this side.
    pub fn rim(self, area: &Area) -> Area {
        let (mut line, range) = (area.clone(), &area[self.axis]);
        let index = if self.is_far { range.end - 1 } else { range.start };
        line[self.axis] = index..index + 1;
        line
    }

    /// `area` with one more line on this side, if the picture has one.
    pub fn grown(self, area: &Area, sheet: &Sheet) -> Option<Area> {
        let (mut grown, range) = (area.clone(), &area[self.axis]);
        grown[self.axis] = match self.is_far {
            true => range.start..range.end + 1,
            false => range.start.checked_sub(1)?..range.end,
        };
        (grown[self.axis].end <= sheet.lattice.rulers[self.axis].count).then_some(grown)
    }

    /// The lattice's line that bounds `area` on this side.
    pub fn line(self, area: &Area) -> usize {
        if self.is_far { area[self.axis].end } else { area[self.axis].start }
    }
}

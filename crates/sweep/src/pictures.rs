//! Positions in screenshots.

use anyhow::{Result, ensure};
use minesweeper_engine::{Coord, Position, Side};
use minesweeper_reader::{Meaning, Reading};
use serde::Serialize;

use crate::output::counted;

/// What `inspect` gives for a picture, beside its position.
#[derive(Serialize)]
pub struct Seen {
    flags: Vec<[u8; 2]>,
    unsure: Vec<[u8; 2]>,
    cut: Vec<&'static str>,
    /// The grid's left, top, right and bottom, in pixels.
    #[serde(rename = "box")]
    corners: [u32; 4],
}

impl Seen {
    pub fn of(reading: &Reading) -> Self {
        let (position, corners) = (reading.position(), reading.corners);
        let flags = reading.size.cells().filter(|&cell| reading.meaning(cell) == Meaning::Flag);
        Self {
            flags: flags.map(|cell| [cell.x, cell.y]).collect(),
            unsure: reading.unsure.iter().map(|cell| [cell.x, cell.y]).collect(),
            cut: Side::ALL.into_iter().filter(|&it| position.is_cut(it)).map(Side::name).collect(),
            corners: [corners.left, corners.top, corners.right, corners.bottom],
        }
    }

    pub fn has_flag(&self, cell: Coord) -> bool {
        self.flags.contains(&[cell.x, cell.y])
    }

    /// Lines for people, on what is cut and what is in doubt.
    pub fn notes(&self) -> Vec<String> {
        let unsure = self.unsure.iter().map(|&[x, y]| Coord::new(x, y));
        let cut = (!self.cut.is_empty()).then(|| format!("Cut: {}", self.cut.join(", ")));
        let doubt = (!self.unsure.is_empty()).then(|| format!("In doubt: {}", listed(unsure)));
        cut.into_iter().chain(doubt).collect()
    }
}

/// The position in a picture, unless any cell is in doubt: a proof from it might lose the game.
pub fn sure_position(bytes: &[u8]) -> Result<Position> {
    let reading = minesweeper_reader::read_file(bytes)?;
    ensure!(
        reading.unsure.is_empty(),
        "the picture has {} in doubt: {}; check what `sweep inspect` reads, and give that as text",
        counted(reading.unsure.len(), "cell"),
        listed(reading.unsure.iter().copied())
    );
    Ok(reading.position())
}

fn listed(cells: impl Iterator<Item = Coord>) -> String {
    cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

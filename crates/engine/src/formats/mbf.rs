//! A layout and nothing else.

use super::{
    FileError,
    bytes::{Bytes, Result},
};
use crate::Layout;

pub fn read(bytes: &[u8], is_named: bool) -> Result<Layout> {
    let stated =
        Bytes(bytes.get(2..).unwrap_or_default()).u16().map(|mines| 4 + 2 * usize::from(mines));
    match stated.ok() {
        Some(length) if length == bytes.len() => Bytes(bytes).layout(0),
        // It is cut if all that is there makes sense.
        _ if is_named && Bytes(bytes).layout(0) == Err(FileError::Cut) => Err(FileError::Cut),
        _ => Err(FileError::Foreign),
    }
}

impl Layout {
    /// The layout as an MBF file, which [holds](super::Format::holds) only squares. The shape
    /// is lost.
    pub fn to_mbf(&self) -> Vec<u8> {
        let mines = self
            .size()
            .cells()
            .filter(|&cell| self.is_mine(cell))
            .flat_map(|cell| [cell.x, cell.y]);
        [self.size().width(), self.size().height()]
            .into_iter()
            .chain(self.mines().to_be_bytes())
            .chain(mines)
            .collect()
    }
}

//! Writes a board as text.

use crate::{Coord, Layout};

impl Layout {
    /// The layout as a line of words, then rows of `*` and `.`.
    pub fn to_text(&self) -> String {
        self.to_text_with_start(None)
    }

    /// The same text, with the cell to open first in its line of words, as in `first cell 3,4`.
    pub fn to_text_with_start(&self, start: Option<Coord>) -> String {
        let start = start.map(|cell| format!(", first cell {cell}")).unwrap_or_default();
        let rows = self.to_string().replace('/', "\n");
        format!("Minesweeper {}, mines: {}{start}\n{rows}\n", self.size(), self.mines())
    }
}

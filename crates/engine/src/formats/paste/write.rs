//! Writes a board as text.

use crate::{Coord, Layout, Shape};

impl Layout {
    /// The layout as a line of words, then rows of `*` and `.`.
    pub fn to_text(&self) -> String {
        self.to_text_with_start(None)
    }

    /// The same text, with the cell to open first in its line of words, as in `first cell 3,4`.
    pub fn to_text_with_start(&self, start: Option<Coord>) -> String {
        let start = start.map(|cell| format!(", first cell {cell}")).unwrap_or_default();
        let rows = self.to_string().replace('/', "\n");
        let shape = match self.size().shape() {
            Shape::Square => String::new(),
            shape => format!(", shape: {shape}"),
        };
        format!("Minesweeper {}, mines: {}{start}{shape}\n{rows}\n", self.size(), self.mines())
    }
}

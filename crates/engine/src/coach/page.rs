//! What the coach shows at one time, before it is put into the words of any language.

use crate::{Coord, Phrase};

/// How a page draws a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Mark {
    /// A number to look at, or the cell of a move.
    Ring,
    /// One of a group of cells that holds a known number of mines.
    Group,
    /// Proved safe.
    Safe,
    /// Proved a mine, by this step or an earlier one.
    Mine,
    /// It would be safe, on what is being supposed.
    SupposedSafe,
    /// It would be a mine, on what is being supposed.
    SupposedMine,
    /// A flag on a safe cell, or a number that a supposition breaks.
    Wrong,
    /// It may have been misread from a picture or a paste.
    Doubted,
}

/// A sentence or two about some marked cells.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Page {
    /// The name of the pattern, if it has one.
    pub title: Option<Phrase>,
    /// The text. Its lines are to be joined by the message `coach-sentence-gap`.
    pub lines: Vec<Phrase>,
    /// The cells that the text calls `[A]`, `[B]` and `[C]`.
    pub named: Vec<Coord>,
    /// Of two marks on one cell, the later holds.
    pub marks: Vec<(Coord, Mark)>,
}

impl Page {
    /// The letters of the named cells.
    pub const LETTERS: [char; 3] = ['A', 'B', 'C'];

    pub(super) fn empty() -> Self {
        Self { title: None, lines: Vec::new(), named: Vec::new(), marks: Vec::new() }
    }

    /// A page of one line, which names and marks no cell.
    pub(super) fn saying(line: Phrase) -> Self {
        Self { lines: vec![line], ..Self::empty() }
    }

    /// A page of one line about the `named` cells, which all get `mark`.
    pub(super) fn about(line: Phrase, named: &[Coord], mark: Mark) -> Self {
        Self { named: named.to_vec(), ..Self::saying(line) }.mark(named.iter().copied(), mark)
    }

    pub(super) fn mark(mut self, cells: impl IntoIterator<Item = Coord>, mark: Mark) -> Self {
        self.marks.extend(cells.into_iter().map(|cell| (cell, mark)));
        self
    }
}

/// The value of the messages' `$cell` variable.
pub(super) fn mine_or_safe(mine: bool) -> &'static str {
    if mine { "mine" } else { "safe" }
}

//! What the coach shows at one time, before it is put into the words of any language.

use crate::{Coord, Phrase, Place};

/// I and O would pass for digits.
const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";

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

impl Mark {
    /// The mark of a cell that is supposed to be a mine, or to be safe.
    pub fn supposing(is_mine: bool) -> Self {
        if is_mine { Self::SupposedMine } else { Self::SupposedSafe }
    }
}

/// A sentence or two about some marked cells.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Page {
    /// The name of the pattern, if it has one.
    pub title: Option<Phrase>,
    /// The text. Its lines are to be joined by the message `coach-sentence-gap`.
    pub lines: Vec<Phrase>,
    /// What the messages call `[A]`, `[B]` and `[C]`, in that order.
    pub named: Vec<Label>,
    /// Of two marks on one cell, the later holds.
    pub marks: Vec<(Coord, Mark)>,
    /// The rows, columns, colours and blocks to look at.
    pub areas: Vec<Place>,
    /// The groups whose mines the text adds up.
    pub groups: Vec<Group>,
}

/// A letter on the board. A place keeps its letter for a whole proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Label {
    /// What it names.
    pub place: Place,
    /// How many places the proof has named before it.
    pub nth: u8,
}

/// Some cells, with the fewest or the most mines that a clue puts into them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Group {
    /// The cells.
    pub cells: Vec<Coord>,
    /// The mines.
    pub count: u8,
}

impl Label {
    /// Its letter. Once the alphabet has run out, letters are doubled.
    pub fn letter(self) -> String {
        let nth = usize::from(self.nth);
        char::from(LETTERS[nth % LETTERS.len()]).to_string().repeat(1 + nth / LETTERS.len())
    }
}

impl Page {
    /// What `slot` stands for, where that is the letter between the brackets of `[A]`, `[B]` or `[C]`.
    pub fn label(&self, slot: &str) -> Option<Label> {
        self.named.get(usize::from(slot.bytes().next()?.checked_sub(b'A')?)).copied()
    }

    pub(super) fn empty() -> Self {
        let (lines, named, marks, areas, groups) = Default::default();
        Self { title: None, lines, named, marks, areas, groups }
    }

    /// A page of one line, which names and marks no cell.
    pub(super) fn saying(line: Phrase) -> Self {
        Self { lines: vec![line], ..Self::empty() }
    }

    /// A page of one line about the `named` cells, which all get `mark`.
    pub(super) fn about(line: Phrase, named: &[Coord], mark: Mark) -> Self {
        Self::saying(line).naming(named.iter().copied()).mark(named.iter().copied(), mark)
    }

    /// Gives the next slots of the text to `cells`.
    pub(super) fn naming(mut self, cells: impl IntoIterator<Item = Coord>) -> Self {
        cells.into_iter().for_each(|cell| self.name(Place::Cell(cell)));
        self
    }

    pub(super) fn name(&mut self, place: Place) {
        self.named.push(Label { place, nth: self.named.len() as u8 });
    }

    /// Rings a number, and outlines any other clue.
    pub(super) fn pointing_at(mut self, clues: impl IntoIterator<Item = Place>) -> Self {
        for place in clues {
            match place {
                Place::Cell(number) => self.marks.push((number, Mark::Ring)),
                Place::Board => {}
                _ => self.areas.push(place),
            }
        }
        self
    }

    pub(super) fn mark(mut self, cells: impl IntoIterator<Item = Coord>, mark: Mark) -> Self {
        self.marks.extend(cells.into_iter().map(|cell| (cell, mark)));
        self
    }
}

/// Gives each place one letter for all of `pages`, in the order in which they are first named.
pub(super) fn with_steady_letters(mut pages: Vec<Page>) -> Vec<Page> {
    let mut named = Vec::new();
    for label in pages.iter_mut().flat_map(|page| &mut page.named) {
        let nth = named.iter().position(|&place| place == label.place).unwrap_or(named.len());
        if nth == named.len() {
            named.push(label.place);
        }
        label.nth = nth as u8;
    }
    pages
}

/// The value of the messages' `$cell` variable.
pub(super) fn mine_or_safe(mine: bool) -> &'static str {
    if mine { "mine" } else { "safe" }
}

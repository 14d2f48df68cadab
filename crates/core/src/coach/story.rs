use std::rc::Rc;

use minesweeper_engine::{Coord, Move, Page};

/// The coach's explanation, which is read one page at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    pages: Rc<[Page]>,
    index: usize,
    kind: StoryKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StoryKind {
    /// The first page says where to look, and the rest say why. `moves` follow the advice.
    Hint {
        moves: Rc<[Move]>,
        wrong_flag: Option<Coord>,
    },
    /// Why a move in a review, or a wrong move in an exercise or a puzzle, got its verdict.
    Reason,
    Teaching,
}

impl Story {
    /// Returns `None` if there is nothing to tell.
    pub(crate) fn new(pages: impl Into<Rc<[Page]>>, kind: StoryKind) -> Option<Self> {
        let pages = pages.into();
        (!pages.is_empty()).then_some(Self { pages, index: 0, kind })
    }

    pub fn pages(&self) -> &Rc<[Page]> {
        &self.pages
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.index]
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn kind(&self) -> &StoryKind {
        &self.kind
    }

    pub fn is_hint(&self) -> bool {
        matches!(self.kind, StoryKind::Hint { .. })
    }

    pub(crate) fn turn_to(&mut self, index: usize) {
        self.index = index.min(self.pages.len() - 1);
    }
}

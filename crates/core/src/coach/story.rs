use std::rc::Rc;

use minesweeper_engine::{Coord, Move, Slide};

/// The coach's explanation, which is read one slide at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    slides: Rc<[Slide]>,
    index: usize,
    kind: StoryKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StoryKind {
    /// The first slide says where to look, and the rest say why. `moves` follow the advice.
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
    pub(crate) fn new(slides: impl Into<Rc<[Slide]>>, kind: StoryKind) -> Option<Self> {
        let slides = slides.into();
        (!slides.is_empty()).then_some(Self { slides, index: 0, kind })
    }

    pub fn slides(&self) -> &Rc<[Slide]> {
        &self.slides
    }

    pub fn slide(&self) -> &Slide {
        &self.slides[self.index]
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
        self.index = index.min(self.slides.len() - 1);
    }
}

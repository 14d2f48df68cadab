//! The first lessons go one idea and one action at a time.

use super::{Lesson, Mark, Page};
use crate::{Coord, Game, MoveKind, Phrase, Tile};

/// One thing to do around one number.
pub(super) struct Task {
    line: Phrase,
    number: Coord,
    kind: MoveKind,
    /// The cells to play are marked. Otherwise the player finds them.
    shows_answer: bool,
}

impl Task {
    fn new(line: Phrase, (x, y): (u8, u8), kind: MoveKind) -> Self {
        Self { line, number: Coord::new(x, y), kind, shows_answer: true }
    }

    /// The cells that are still to be flagged or opened.
    fn cells_left(&self, game: &Game) -> impl Iterator<Item = Coord> {
        let is_mine = |cell| game.layout().is_some_and(|layout| layout.is_mine(cell));
        game.size().neighbours(self.number).filter(move |&cell| match self.kind {
            MoveKind::Flag => is_mine(cell) && game.tile(cell) != Tile::Flag,
            _ => !is_mine(cell) && !game.tile(cell).is_open(),
        })
    }

    pub fn page(self, game: &Game) -> Page {
        let answer = Vec::from_iter(self.cells_left(game).filter(|_| self.shows_answer));
        let mark = if self.kind == MoveKind::Flag { Mark::Mine } else { Mark::Safe };
        Page::saying(self.line).mark([self.number], Mark::Ring).mark(answer, mark)
    }
}

impl Lesson {
    /// Whether its pages follow the player's moves, and are not turned by hand.
    pub fn is_guided(self) -> bool {
        !self.tasks().is_empty()
    }

    /// The page of a guided lesson that `game` has come to.
    pub fn page_reached(self, game: &Game) -> usize {
        self.tasks().iter().take_while(|task| task.cells_left(game).next().is_none()).count()
    }

    /// The kind of move that a page of a guided lesson asks for.
    pub fn move_asked(self, page: usize) -> Option<MoveKind> {
        self.tasks().get(page).map(|task| task.kind)
    }

    pub(super) fn tasks(self) -> Vec<Task> {
        use MoveKind::{Chord, Flag, Reveal};
        match self {
            Self::Numbers => vec![
                Task::new(Phrase::new("coach-lesson-numbers-1", []), (1, 1), Flag),
                Task::new(Phrase::new("coach-lesson-numbers-2", []), (2, 1), Reveal),
                Task::new(Phrase::new("coach-lesson-numbers-3", []), (1, 3), Flag),
                Task {
                    shows_answer: false,
                    ..Task::new(Phrase::new("coach-lesson-numbers-4", []), (3, 3), Reveal)
                },
            ],
            Self::Flags => vec![
                Task::new(Phrase::new("coach-lesson-flags-1", []), (2, 2), Flag),
                Task::new(Phrase::new("coach-lesson-flags-2", []), (3, 1), Flag),
            ],
            Self::Chords => {
                vec![Task::new(Phrase::new("coach-lesson-chords-1", []), (2, 3), Chord)]
            }
            _ => Vec::new(),
        }
    }
}

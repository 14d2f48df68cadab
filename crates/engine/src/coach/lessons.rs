//! The lessons' boards and pages.

use super::{Mark, Page};
use crate::{Coord, Game, Layout, Move, MoveKind, Phrase, Shape, Status, Tile};

/// A one-minute lesson. They are listed in the order in which they are best taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub enum Lesson {
    Numbers,
    Flags,
    Chords,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reduction,
    Holes,
    Chains,
    Counting,
    WholeBoard,
    Hex,
    Torus,
    Knight,
}

impl Lesson {
    /// The lesson's board, and its teaching as pages.
    pub fn pages(self) -> (Game, Vec<Page>) {
        let (game, marks) = self.board();
        let page = |line| Page { lines: vec![line], ..marks.clone() };
        let guided = self.tasks().into_iter().map(|task| task.page(&game));
        let mut pages = Vec::from_iter(guided.chain(self.lines().into_iter().map(page)));
        pages[0].named.truncate(self.letters_on_first_page());
        (game, pages)
    }

    /// No letter shows before it is spoken of.
    fn letters_on_first_page(self) -> usize {
        match self {
            Self::OneTwo => 2,
            Self::Reduction | Self::Chains | Self::Counting => 0,
            _ => 1,
        }
    }

    /// A name to store it under, such as `1-2-1`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Flags => "flags",
            Self::Chords => "chords",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduction => "reduction",
            Self::Holes => "holes",
            Self::Chains => "chains",
            Self::Counting => "counting",
            Self::WholeBoard => "whole-board",
            Self::Hex | Self::Torus | Self::Knight => self.shape().name(),
        }
    }

    /// The lessons on a shape, in order.
    pub fn of_shape(shape: Shape) -> &'static [Self] {
        match shape {
            Shape::Square => &[
                Self::Numbers,
                Self::Flags,
                Self::Chords,
                Self::OneOne,
                Self::OneTwo,
                Self::OneTwoOne,
                Self::OneTwoTwoOne,
                Self::Reduction,
                Self::Holes,
                Self::Chains,
                Self::Counting,
                Self::WholeBoard,
            ],
            Shape::Hex => &[Self::Hex],
            Shape::Torus => &[Self::Torus],
            Shape::Knight => &[Self::Knight],
        }
    }

    /// The shape of its board.
    pub fn shape(self) -> Shape {
        match self {
            Self::Numbers
            | Self::Flags
            | Self::Chords
            | Self::OneOne
            | Self::OneTwo
            | Self::OneTwoOne
            | Self::OneTwoTwoOne
            | Self::Reduction
            | Self::Holes
            | Self::Chains
            | Self::Counting
            | Self::WholeBoard => Shape::Square,
            Self::Hex => Shape::Hex,
            Self::Torus => Shape::Torus,
            Self::Knight => Shape::Knight,
        }
    }

    /// Whether the lesson takes this kind of move. Two of them are about a kind of move.
    pub fn allows(self, kind: MoveKind) -> bool {
        match self {
            Self::Flags => !matches!(kind, MoveKind::Reveal | MoveKind::Chord),
            Self::Chords => kind != MoveKind::Reveal,
            _ => true,
        }
    }

    /// Whether `game`, played on from the lesson's board, has done what it asks.
    pub fn is_done(self, game: &Game) -> bool {
        let is_flagged = |cell| {
            game.layout()
                .is_some_and(|layout| layout.is_mine(cell) == (game.tile(cell) == Tile::Flag))
        };
        game.status() == Status::Won || self == Self::Flags && game.size().cells().all(is_flagged)
    }

    /// One line for each page that follows the tasks.
    fn lines(self) -> Vec<Phrase> {
        match self {
            Self::Numbers => Vec::new(),
            Self::Flags => vec![Phrase::new("coach-lesson-flags-3", [])],
            Self::Chords => vec![Phrase::new("coach-lesson-chords-2", [])],
            Self::OneOne => vec![
                Phrase::new("coach-lesson-one-one-1", []),
                Phrase::new("coach-lesson-one-one-2", []),
            ],
            Self::OneTwo => vec![
                Phrase::new("coach-lesson-one-two-1", []),
                Phrase::new("coach-lesson-one-two-2", []),
            ],
            Self::OneTwoOne => vec![
                Phrase::new("coach-lesson-one-two-one-1", []),
                Phrase::new("coach-lesson-one-two-one-2", []),
            ],
            Self::OneTwoTwoOne => vec![
                Phrase::new("coach-lesson-one-two-two-one-1", []),
                Phrase::new("coach-lesson-one-two-two-one-2", []),
            ],
            Self::Reduction => vec![
                Phrase::new("coach-lesson-reduction-1", []),
                Phrase::new("coach-lesson-reduction-2", []),
            ],
            Self::Holes => vec![
                Phrase::new("coach-lesson-holes-1", []),
                Phrase::new("coach-lesson-holes-2", []),
            ],
            Self::Chains => vec![
                Phrase::new("coach-lesson-chains-1", []),
                Phrase::new("coach-lesson-chains-2", []),
            ],
            Self::Counting => vec![
                Phrase::new("coach-lesson-counting-1", []),
                Phrase::new("coach-lesson-counting-2", []),
            ],
            Self::WholeBoard => vec![
                Phrase::new("coach-lesson-whole-board-1", []),
                Phrase::new("coach-lesson-whole-board-2", []),
            ],
            Self::Hex => {
                vec![Phrase::new("coach-lesson-hex", []), Phrase::new("coach-lesson-light-up", [])]
            }
            Self::Torus => vec![
                Phrase::new("coach-lesson-torus", []),
                Phrase::new("coach-lesson-drag-round", []),
            ],
            Self::Knight => {
                vec![Phrase::new("coach-lesson-knight", []), Phrase::new("coach-lesson-leaps", [])]
            }
        }
    }

    /// The lesson's board, with one of these symbols for each cell.
    ///
    /// | | Open | Covered and safe | A mine |
    /// |---|---|---|---|
    /// | Unmarked | `o` | `.` | `*` |
    /// | Ringed | `r` | | |
    /// | Ringed and named | `A`, `B` | `a` | |
    /// | Named | | `c` | |
    /// | Striped | | `-` | `+` |
    /// | Flagged | | | `F` |
    fn picture(self) -> &'static str {
        match self {
            Self::Numbers => "oooo/oooo/oo*./oooo/oo*.",
            Self::Flags => "..*ooo/.**ooo/oooooo/oooo*o/oooooo",
            Self::Chords => "*..../...../...../oFo../ooo.*",
            Self::OneOne => "-+..*./ABoooo/oooooo",
            Self::OneTwo => "c+-**.*/oBAoooo/ooooooo",
            Self::OneTwoOne => ".*.*./orAro/ooooo",
            Self::OneTwoTwoOne => "*..**..*/oorrrroo/oooooooo",
            Self::Reduction => "-+..*./ABoooo/FooooF/oooooo",
            Self::Holes => "....../.+B-*./ooAooo/oooooo",
            Self::Chains => "....../*.*a../*rro../.roo*.",
            Self::Counting => "Fooooooo/FAooFoBo/--+..o+-",
            Self::WholeBoard => ".*.*.*./..ooo*./.*oooo*/oooooo*/ooooooo/ooooooo/.**oooo",
            Self::Hex => "oooooo/oooooo/*oAo*o/.++o../.o.*..",
            Self::Torus => "oooo.o/oooo*o/Aooo.+/ooo*.o/*ooo..",
            Self::Knight => ".ooo./+oo.o/*oAoo/ooooo/oo*o.",
        }
    }

    /// The board, and a page with its marks and no words.
    fn board(self) -> (Game, Page) {
        let picture = self.picture();
        let plain = |symbol| match symbol {
            '*' | '+' | 'F' => '*',
            '/' => '/',
            _ => '.',
        };
        let layout: Layout =
            picture.chars().map(plain).collect::<String>().parse().expect("it is a rectangle");
        let layout = layout.with_shape(self.shape()).expect("it is large enough");
        let size = layout.size();
        let cells = |symbols: &str| -> Vec<Coord> {
            size.cells()
                .zip(picture.replace('/', "").chars())
                .filter(|(_, symbol)| symbols.contains(*symbol))
                .map(|(cell, _)| cell)
                .collect()
        };
        let mut game = Game::with_layout(layout);
        for (symbols, kind) in [("oABr", MoveKind::Reveal), ("F", MoveKind::Flag)] {
            cells(symbols).into_iter().for_each(|cell| _ = game.play(Move::new(kind, cell), 0));
        }
        let page = Page::empty().naming([cells("Aa"), cells("B"), cells("c")].concat());
        (game, page.mark(cells("AaBr"), Mark::Ring).mark(cells("-+"), Mark::Group))
    }
}

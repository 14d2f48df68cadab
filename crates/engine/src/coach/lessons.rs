//! The lessons' boards.

use super::{Coach, Mark, Page};
use crate::{Coord, Game, Layout, Move, MoveKind, Status, Tile};

/// A one-minute lesson. They are listed in the order in which they are best taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
#[non_exhaustive]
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
}

impl Coach {
    /// The board of `lesson`, and its teaching.
    pub fn lesson(&self, lesson: Lesson) -> (Game, Vec<Page>) {
        let (game, marks) = lesson.board();
        let page = |text: &&str| Page { text: (*text).into(), ..marks.clone() };
        (game, self.language.lesson(lesson).iter().map(page).collect())
    }
}

impl Lesson {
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
        }
    }

    /// Every lesson, in order.
    pub const ALL: &[Self] = &[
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
    ];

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

    /// `o` is open, and `A`, `B` and `r` are open and ringed. `.` is covered, `a` covered and
    /// ringed, `c` covered and named, and `-` covered and striped. `*` is a mine, `+` a striped one and `F` a flagged one.
    fn picture(self) -> &'static str {
        match self {
            Self::Numbers => "...oo/*.*Bo/oooAo/ooooo",
            Self::Flags => "..*ooo/.**ooo/ooAooo/oooo*o/oooooo",
            Self::Chords => "*..../...../...../oFA../ooo.*",
            Self::OneOne => "-+..*./ABoooo/oooooo",
            Self::OneTwo => "c+-**.*/oBAoooo/ooooooo",
            Self::OneTwoOne => ".*.*./orAro/ooooo",
            Self::OneTwoTwoOne => "*..**..*/oorrrroo/oooooooo",
            Self::Reduction => "-+..*./ABoooo/FooooF/oooooo",
            Self::Holes => "....../.+B-*./ooAooo/oooooo",
            Self::Chains => "....../*.*a../*rro../.roo*.",
            Self::Counting => "Fooooooo/FAooFoBo/--+..o+-",
            Self::WholeBoard => ".*.*.*./..ooo*./.*oooo*/oooooo*/ooooooo/ooooooo/.**oooo",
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
        let page =
            Page { named: [cells("Aa"), cells("B"), cells("c")].concat(), ..Page::default() };
        (game, page.mark(cells("AaBr"), Mark::Ring).mark(cells("-+"), Mark::Group))
    }
}

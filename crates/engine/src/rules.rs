//! The optional rules, which decide what move a click stands for.

use crate::{Board, Click, Coord, Move, MoveKind, Tile};

/// The rules that a player may switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// A right click on a flag leaves a question mark.
    pub question_marks: bool,
    /// There can be no more flags than mines.
    pub flag_cap: bool,
    /// A left click on a number chords.
    pub one_click_chord: bool,
    /// A left click on a number flags its neighbours, when they must all be mines.
    pub flag_around: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { question_marks: false, flag_cap: true, one_click_chord: true, flag_around: false }
    }
}

impl Rules {
    /// The move that `click` on `cell` stands for in this position.
    pub fn interpret(self, board: &Board, click: Click, cell: Option<Coord>) -> Move {
        let cell = cell.filter(|&cell| board.size().contains(cell));
        let tile = cell.map(|cell| board.tile(cell));
        let unless_capped = |kind, flags: u8| {
            let over = self.flag_cap && i32::from(flags) > board.mines_left();
            if over { MoveKind::RefusedFlag } else { kind }
        };
        let certain = cell.map_or(0, |cell| board.certain_mines_around(cell));
        let kind = match (click, tile) {
            (Click::Left, _) if self.flag_around && certain > 0 => {
                unless_capped(MoveKind::FlagAround, certain)
            }
            (Click::Left, Some(Tile::Open(1..))) if self.one_click_chord => MoveKind::Chord,
            (Click::Left, _) => MoveKind::Reveal,
            (Click::Right, Some(Tile::Covered)) => unless_capped(MoveKind::Flag, 1),
            (Click::Right, Some(Tile::Flag)) if self.question_marks => MoveKind::Question,
            (Click::Right, _) => MoveKind::Unmark,
            (Click::Chord, _) => MoveKind::Chord,
        };
        Move { kind, cell }
    }
}

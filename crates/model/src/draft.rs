//! A position from outside, as it was read and as the player corrects it.

use minesweeper_engine::{Board, Coord, Move, MoveKind, Position, Side, Size, Tile};
use serde::{Deserialize, Serialize};

/// The look of a cell that was added after the reading.
const NO_LOOK: u16 = u16::MAX;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub position: Position,
    pub flags: Vec<Coord>,
    /// Row by row, a number that the cells which looked alike share. Only a reading has these.
    pub looks: Vec<u16>,
    /// What each look was in a pasted text.
    pub symbols: Vec<String>,
    /// The cells that the player is yet to answer for, in order: those in doubt while the draft is
    /// being checked, and afterwards those that a hint has had them open.
    pub asked: Vec<Coord>,
    /// The player has yet to say that this is their board, and nothing is proved until then.
    pub is_being_checked: bool,
}

impl Draft {
    /// A position that needs no check.
    pub fn sure(position: Position, flags: Vec<Coord>) -> Self {
        let (looks, symbols, asked) = Default::default();
        Self { position, flags, looks, symbols, asked, is_being_checked: false }
    }

    /// A board to fill in by hand.
    pub fn empty(size: Size) -> Self {
        Self { is_being_checked: true, ..Self::sure(Position::covered(size, None), Vec::new()) }
    }

    /// Whether every cell that it names is on its board, as one from storage may not be.
    pub fn is_sound(&self) -> bool {
        self.flags.iter().chain(&self.asked).all(|&cell| self.position.size().contains(cell))
    }

    /// Whether it has no number and no flag.
    pub fn is_blank(&self) -> bool {
        self.flags.is_empty()
            && self.position.size().cells().all(|cell| self.position.number(cell).is_none())
    }

    pub fn board(&self) -> Board {
        let mut board = Board::showing(&self.position);
        for &cell in &self.flags {
            board.play(Move::new(MoveKind::Flag, cell));
        }
        board
    }

    pub fn look(&self, cell: Coord) -> Option<u16> {
        let size = self.position.size();
        let look = size.contains(cell).then(|| self.looks.get(size.index(cell)))?;
        look.copied().filter(|&look| look != NO_LOOK)
    }

    /// Makes `cells` a number, a flag or a covered cell, which answers any question about them.
    pub fn set(&mut self, cells: &[Coord], tile: Tile) {
        self.flags.retain(|flag| !cells.contains(flag));
        self.asked.retain(|asked| !cells.contains(asked));
        for &cell in cells {
            match tile {
                Tile::Open(number @ ..=8) => self.position.open(cell, number),
                _ => self.position.cover(cell),
            }
        }
        if tile == Tile::Flag {
            self.flags.extend(cells);
        }
    }

    /// Adds or drops columns on the right, and rows at the bottom.
    pub fn resize(&mut self, size: Size) {
        let (old, mut position) = (&self.position, Position::covered(size, self.position.mines()));
        let mut looks = Vec::new();
        for cell in size.cells() {
            let is_kept = old.size().contains(cell);
            if let Some(number) = is_kept.then(|| old.number(cell)).flatten() {
                position.open(cell, number);
            }
            looks.push(self.look(cell).unwrap_or(NO_LOOK));
        }
        for side in Side::ALL {
            position.set_cut(side, old.is_cut(side));
        }
        self.position = position;
        if !self.looks.is_empty() {
            self.looks = looks;
        }
        self.flags.retain(|&cell| size.contains(cell));
        self.asked.retain(|&cell| size.contains(cell));
    }
}

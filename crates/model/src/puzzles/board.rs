use minesweeper_engine::{Board, Coord, Effect, Move, MoveKind, Puzzle, Tile};
use serde::{Deserialize, Serialize};

const COVERED: char = '.';
const OPEN: char = 'o';
const FLAG: char = 'F';
const SUPPOSED_MINE: char = 'm';
const SUPPOSED_SAFE: char = 's';

/// A puzzle's cells as the player has them, with their pencil marks.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleBoard {
    cells: Board,
    /// Each covered cell that has a pencil mark, with whether it is supposed to be a mine.
    pencil_marks: Vec<(Coord, bool)>,
}

/// A board as it is stored: one character for each cell, row by row.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Snapshot(String);

impl PuzzleBoard {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { cells: puzzle.board(), pencil_marks: Vec::new() }
    }

    pub fn restored(puzzle: &Puzzle, Snapshot(symbols): &Snapshot) -> Self {
        let mut board = Self::new(puzzle);
        let cells = || puzzle.layout().size().cells().zip(symbols.chars());
        // Flags go first, since a zero does not open a flagged neighbour.
        for (wanted, kind) in [(FLAG, MoveKind::Flag), (OPEN, MoveKind::Reveal)] {
            for (cell, _) in cells().filter(|&(_, symbol)| symbol == wanted) {
                board.play(Move::new(kind, cell));
            }
        }
        for (cell, symbol) in cells() {
            if let SUPPOSED_MINE | SUPPOSED_SAFE = symbol {
                board.toggle_pencil_mark(cell, symbol == SUPPOSED_MINE);
            }
        }
        board
    }

    pub fn snapshot(&self) -> Snapshot {
        let symbol = |cell| match (self.cells.tile(cell), self.pencil_mark(cell)) {
            (Tile::Open(_) | Tile::Blank, _) => OPEN,
            (Tile::Flag, _) => FLAG,
            (_, Some(true)) => SUPPOSED_MINE,
            (_, Some(false)) => SUPPOSED_SAFE,
            (_, None) => COVERED,
        };
        Snapshot(self.cells.size().cells().map(symbol).collect())
    }

    pub fn cells(&self) -> &Board {
        &self.cells
    }

    pub fn pencil_marks(&self) -> &[(Coord, bool)] {
        &self.pencil_marks
    }

    /// Whether `cell` is supposed to be a mine, if it has a pencil mark.
    pub fn pencil_mark(&self, cell: Coord) -> Option<bool> {
        self.pencil_marks.iter().find(|&&(marked, _)| marked == cell).map(|&(_, is_mine)| is_mine)
    }

    /// The numbers that could not be right, if the flags and the pencil marks beside them were.
    pub fn broken_numbers(&self) -> impl Iterator<Item = Coord> {
        self.cells.size().cells().filter(|&cell| {
            let Tile::Open(number) = self.cells.tile(cell) else { return false };
            let (mut mines, mut undecided, mut has_pencil_mark) = (0, 0, false);
            for next in self.cells.size().neighbours(cell) {
                has_pencil_mark |= self.pencil_mark(next).is_some();
                match (self.cells.tile(next), self.pencil_mark(next)) {
                    (Tile::Flag, _) | (_, Some(true)) => mines += 1,
                    (Tile::Covered, None) => undecided += 1,
                    _ => {}
                }
            }
            let can_be_met = (mines..=mines + undecided).contains(&number);
            has_pencil_mark && !can_be_met
        })
    }

    /// Nothing explodes in a puzzle, so a move that would open a mine does nothing.
    pub fn play(&mut self, played: Move) -> Effect {
        let mut cells = self.cells.clone();
        let effect = cells.play(played);
        if effect == Effect::Exploded {
            return Effect::Nothing;
        }
        self.pencil_marks.retain(|&(cell, _)| cells.tile(cell).can_open());
        self.cells = cells;
        effect
    }

    pub fn toggle_pencil_mark(&mut self, cell: Coord, is_mine: bool) {
        let had_it = self.pencil_mark(cell) == Some(is_mine);
        self.pencil_marks.retain(|&(marked, _)| marked != cell);
        if !had_it && self.cells.tile(cell).can_open() {
            self.pencil_marks.push((cell, is_mine));
        }
    }

    pub fn clear_pencil_marks(&mut self) {
        self.pencil_marks.clear();
    }
}

impl Snapshot {
    pub(super) fn open_cells(&self) -> usize {
        self.0.matches(OPEN).count()
    }

    pub(super) fn fits(&self, puzzle: &Puzzle) -> bool {
        let layout = puzzle.layout();
        let can_be = |(cell, symbol)| match symbol {
            OPEN => !layout.is_mine(cell),
            _ => [COVERED, FLAG, SUPPOSED_MINE, SUPPOSED_SAFE].contains(&symbol),
        };
        self.0.len() == layout.size().area()
            && layout.size().cells().zip(self.0.chars()).all(can_be)
    }
}

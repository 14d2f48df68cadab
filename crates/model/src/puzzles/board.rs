use minesweeper_engine::{Board, Coord, Effect, Move, MoveKind, Place, Puzzle, Tile};
use serde::{Deserialize, Serialize};

const COVERED: char = '.';
const OPEN: char = 'o';
const FLAG: char = 'F';
const SUPPOSED_MINE: char = 'm';
const SUPPOSED_SAFE: char = 's';

/// The pencil has this many colours, and each can mark one group of cells as holding one mine.
pub const PENCIL_GROUPS: u8 = 4;

/// A puzzle's cells as the player has them, with their pencil marks.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleBoard {
    cells: Board,
    /// Each covered cell that has a pencil mark, with whether it is supposed to be a mine.
    pencil_marks: Vec<(Coord, bool)>,
    /// Each covered cell that is in a pencilled group, with that group. A cell may be in several.
    grouped: Vec<(Coord, u8)>,
}

/// A board as it is stored: one character for each cell, row by row. If any cell is in a pencilled
/// group, `;` follows, and a hexadecimal digit for each cell with a bit for each of its groups.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Snapshot(String);

impl PuzzleBoard {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { cells: puzzle.board(), pencil_marks: Vec::new(), grouped: Vec::new() }
    }

    pub fn restored(puzzle: &Puzzle, snapshot: &Snapshot) -> Self {
        let (mut board, (symbols, groups)) = (Self::new(puzzle), snapshot.parts());
        let cells = || puzzle.figure().size().cells().zip(symbols.chars());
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
        for ((cell, _), digit) in cells().zip(groups.chars()) {
            let bits = digit.to_digit(16).unwrap_or(0);
            for group in (0..PENCIL_GROUPS).filter(|group| bits >> group & 1 == 1) {
                board.toggle_in_group(cell, group);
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
        let mut text = String::from_iter(self.cells.size().cells().map(symbol));
        if !self.grouped.is_empty() {
            let bits =
                |cell| self.grouped.iter().filter(|own| own.0 == cell).map(|own| 1 << own.1).sum();
            text.push(';');
            text.extend(
                self.cells.size().cells().filter_map(|cell| char::from_digit(bits(cell), 16)),
            );
        }
        Snapshot(text)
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

    /// The clues that could not be right, if the flags and the pencil marks in their cells were.
    pub fn broken_clues(&self) -> Vec<Place> {
        let is_mine =
            |cell| self.pencil_mark(cell).or((self.cells.tile(cell) == Tile::Flag).then_some(true));
        let mut clues = self.cells.clues();
        clues.retain(|clue| clue.cells.iter().any(|&cell| self.pencil_mark(cell).is_some()));
        let clues = clues.into_iter().map(|clue| clue.given(&is_mine));
        clues.filter(|clue| clue.needs().is_none()).map(|clue| clue.place).collect()
    }

    /// Nothing explodes in a puzzle, so a move that would open a mine does nothing.
    pub fn play(&mut self, played: Move) -> Effect {
        let mut cells = self.cells.clone();
        let effect = cells.play(played);
        if effect == Effect::Exploded {
            return Effect::Nothing;
        }
        self.pencil_marks.retain(|&(cell, _)| cells.tile(cell).can_open());
        // A group that has had a cell flagged is kept, since a flag can be taken off again.
        self.grouped.retain(|&(cell, _)| cells.tile(cell).can_mark());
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

    /// Returns whether `cell` is now in the group.
    pub fn toggle_in_group(&mut self, cell: Coord, group: u8) -> bool {
        let joins = !self.grouped.contains(&(cell, group)) && self.cells.tile(cell).can_mark();
        self.grouped.retain(|&own| own != (cell, group));
        self.grouped.extend(joins.then_some((cell, group)));
        joins
    }

    /// The cells of a pencilled group, row by row.
    pub fn group(&self, group: u8) -> Vec<Coord> {
        self.cells.size().cells().filter(|&cell| self.grouped.contains(&(cell, group))).collect()
    }

    pub fn has_pencil_marks(&self) -> bool {
        !self.pencil_marks.is_empty() || !self.grouped.is_empty()
    }

    pub fn clear_pencil_marks(&mut self) {
        self.pencil_marks.clear();
        self.grouped.clear();
    }
}

impl Snapshot {
    pub(super) fn open_cells(&self) -> usize {
        self.0.matches(OPEN).count()
    }

    pub(super) fn fits(&self, puzzle: &Puzzle) -> bool {
        let (size, (symbols, groups)) = (puzzle.figure().size(), self.parts());
        let can_be = |(cell, symbol)| match symbol {
            OPEN => !puzzle.is_mine(cell) && puzzle.figure().holes().all(|hole| hole != cell),
            _ => [COVERED, FLAG, SUPPOSED_MINE, SUPPOSED_SAFE].contains(&symbol),
        };
        symbols.len() == size.area()
            && size.cells().zip(symbols.chars()).all(can_be)
            && [0, size.area()].contains(&groups.len())
            && groups.bytes().all(|digit| digit.is_ascii_hexdigit())
    }

    fn parts(&self) -> (&str, &str) {
        self.0.split_once(';').unwrap_or((&self.0, ""))
    }
}

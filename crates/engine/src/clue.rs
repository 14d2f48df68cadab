//! One kind of clue serves every rule: some cells, and the mine counts that they may hold.

use crate::{Board, Coord, Counts, PuzzleRule, Tile};

/// Where on a board a clue is, or what the coach speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Place {
    /// A cell, or as a clue, the number in it.
    Cell(Coord),
    /// The row with this `y`.
    Row(u8),
    /// The column with this `x`.
    Column(u8),
    /// The cells of a colour. Colours count from 0.
    Colour(u8),
    /// The 2x2 block that has this cell at its top left.
    Block(Coord),
    /// The whole board, whose clue is the mine total.
    Board,
}

impl Place {
    /// The cell, if it is one.
    pub fn cell(self) -> Option<Coord> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }
}

/// What one clue says, and how far somebody has got with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// Where it is.
    pub place: Place,
    /// The mines that it allows in all.
    pub counts: Counts,
    /// Those of its cells that are neither open nor decided.
    pub cells: Vec<Coord>,
    /// How many of its cells have been decided to be mines.
    pub found: i32,
}

impl Clue {
    /// The same clue, once `is_mine` has decided some of its cells.
    #[must_use]
    pub fn given(mut self, is_mine: &dyn Fn(Coord) -> Option<bool>) -> Self {
        self.decide(is_mine);
        self
    }

    pub(crate) fn decide(&mut self, is_mine: &dyn Fn(Coord) -> Option<bool>) {
        self.cells
            .retain(|&cell| is_mine(cell).map(|mine| self.found += i32::from(mine)).is_none());
    }

    /// What its undecided cells may hold. It is `None` if the clue can no longer be right.
    pub fn needs(&self) -> Option<Counts> {
        self.counts.left_for(self.room(), self.found)
    }

    pub(crate) fn room(&self) -> i32 {
        self.cells.len() as i32
    }

    /// The cell of a number that tells the truth.
    pub(crate) fn plain_number(&self) -> Option<Coord> {
        self.place.cell().filter(|_| self.counts.is_exact())
    }
}

impl Board {
    /// Every cell that the clue at `place` counts, open or not.
    pub fn cells_of(&self, place: Place) -> Vec<Coord> {
        let mut cells = match (place, self.puzzle()) {
            (Place::Cell(number), _) => self.counted_by(number).collect(),
            (_, Some(puzzle)) => puzzle.cells_of(place),
            (_, None) => self.size().cells().collect(),
        };
        cells.retain(|&cell| self.tile(cell) != Tile::Hole);
        cells
    }

    /// The clue at `place`, if the board shows one there. Flags decide nothing.
    pub fn clue(&self, place: Place) -> Option<Clue> {
        let counts = match place {
            Place::Cell(cell) => self.counts_at(cell)?,
            Place::Board => Counts::exactly(self.mines().into()),
            _ => self.puzzle()?.counts_of(place),
        };
        let mut cells = self.cells_of(place);
        cells.retain(|&cell| !self.tile(cell).is_open());
        Some(Clue { place, counts, cells, found: 0 })
    }

    /// Every clue on show but the mine total.
    pub fn clues(&self) -> Vec<Clue> {
        let mut places = Vec::from_iter(self.size().cells().map(Place::Cell));
        places.extend(self.puzzle().map_or(Vec::new(), |puzzle| puzzle.rule_clues()));
        places.into_iter().filter_map(|place| self.clue(place)).collect()
    }

    /// What the number in `cell` allows, if it shows one.
    pub fn counts_at(&self, cell: Coord) -> Option<Counts> {
        let Tile::Open(shown) = self.tile(cell) else { return None };
        let counts =
            if self.has_rule(PuzzleRule::Liar) { Counts::one_off } else { Counts::exactly };
        Some(counts(shown.into()))
    }

    /// Whether `cell` shows a number. A zero is drawn empty, but a liar's 0 is a number like any other.
    pub fn shows_number(&self, cell: Coord) -> bool {
        self.counts_at(cell).is_some_and(|counts| counts.most > 0)
    }

    /// What single clues settle, one after another, given that `mines` are mines: each covered cell,
    /// with whether it is a mine. It is meant for boards as small as a puzzle's.
    pub fn settled_by_one_clue(&self, mines: &[Coord]) -> Vec<(Coord, bool)> {
        let (mut clues, mut settled) = (self.clues(), Vec::new());
        let mut next = Some((mines.to_vec(), true));
        while let Some((cells, is_mine)) = next {
            clues
                .iter_mut()
                .for_each(|clue| clue.decide(&|cell| cells.contains(&cell).then_some(is_mine)));
            settled.extend(cells.iter().map(|&cell| (cell, is_mine)));
            next = clues.iter().find_map(|clue| {
                clue.needs()?.settles(clue.room()).map(|is_mine| (clue.cells.clone(), is_mine))
            });
        }
        settled
    }
}

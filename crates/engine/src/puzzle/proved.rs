//! What can be proved on a puzzle's board as it stands.
//!
//! The search starts from the real layout, because that is quick. Its answers do not depend on which
//! of the layouts that fit is the real one.

use super::{
    Cells, Puzzle,
    search::{Constraint, Known, Search},
};
use crate::{Board, Clue, Coord, Place, Position, Solver};

/// The steps that a search may take over one cell while the player waits.
pub const STEPS_IN_PLAY: u32 = 200_000;
/// The steps for an answer that would only make a proof or a refusal shorter.
const STEPS_FOR_BREVITY: u32 = 5000;

/// The cells that are provably safe, and the provable mines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Proved {
    /// Row by row.
    pub safe: Vec<Coord>,
    /// Row by row.
    pub mines: Vec<Coord>,
}

impl Proved {
    /// What the numbers and the mine total prove. That is nothing, if no layout fits.
    pub fn in_position(position: &Position) -> Self {
        let Ok(odds) = Solver::new().solve(position) else { return Self::default() };
        Self { safe: odds.safe().collect(), mines: odds.mines().collect() }
    }

    /// What every clue on `board` proves, under the rules of its puzzle if it has one.
    pub fn on(board: &Board) -> Self {
        let Some(puzzle) = board.puzzle().filter(|puzzle| !puzzle.is_plain()) else {
            return Self::in_position(&Position::of(board));
        };
        let clues = every_clue(board);
        // A cell that the search gives up on must not cost the others their proofs.
        let certain = puzzle.search(&clues).certain(STEPS_IN_PLAY).unwrap_or_else(|_| {
            let covered = clues.last().into_iter().flat_map(|total| &total.cells);
            covered.copied().filter(|&cell| puzzle.is_settled_by(&clues, cell)).collect()
        });
        Self {
            safe: (certain - puzzle.mines).iter().collect(),
            mines: (certain & puzzle.mines).iter().collect(),
        }
    }
}

/// The mine total is the last.
fn every_clue(board: &Board) -> Vec<Clue> {
    board.clues().into_iter().chain(board.clue(Place::Board)).collect()
}

impl Puzzle {
    /// A few cells, `cell` among them, that can all be the other way round with every clue on `board` still right.
    pub(crate) fn interchangeable(&self, board: &Board, cell: Coord) -> Option<Vec<Coord>> {
        let changes = self
            .search(&every_clue(board))
            .fewest_changes_with(Cells::one(cell), STEPS_FOR_BREVITY)?;
        Some(changes.iter().collect())
    }

    /// Whether a short search shows that `clues` alone settle `cell`.
    pub(crate) fn is_settled_by(&self, clues: &[Clue], cell: Coord) -> bool {
        let changes =
            self.search(clues).changes_with(Cells::one(cell), Cells::NONE, STEPS_FOR_BREVITY);
        matches!(changes, Ok(None))
    }

    fn search(&self, clues: &[Clue]) -> Search {
        let cells = |clue: &Clue| Cells::from_iter(clue.cells.iter().copied());
        let constraint =
            |clue: &Clue| Some(Constraint { cells: cells(clue), counts: clue.needs()? });
        let local = clues.iter().filter(|clue| clue.place != Place::Board).filter_map(constraint);
        let total = clues.iter().find(|clue| clue.place == Place::Board);
        let known =
            Known { undecided: total.map_or(self.figure.cells(), cells), mines: Cells::NONE };
        Search::new(&Vec::from_iter(local), known, self.mines, total.is_some())
    }
}

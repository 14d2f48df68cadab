use minesweeper_engine::{CampaignId, Puzzle, Tier};
use serde::{Deserialize, Serialize};

use super::{PuzzleBoard, Snapshot};
use crate::{Day, Help, Merge, Timestamp, storage::Plain};

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleId {
    Campaign(CampaignId),
    Daily(Day),
    Endless(Tier),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleResult {
    Solved,
    /// It was solved with no refusal and no hint.
    Star,
}

/// How far the player has got with one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleAttempt {
    id: PuzzleId,
    puzzle: Puzzle,
    cells: Snapshot,
    /// How often the player has started it again.
    round: u32,
    /// The most cells that have ever been open. Neither Undo nor starting again lowers it.
    furthest: u16,
    /// The last round in which a move was refused, or a hint was shown.
    helped_in: Option<u32>,
    date: Timestamp,
    /// The best result of any round.
    best: Option<PuzzleResult>,
}

impl PuzzleAttempt {
    pub fn new(id: PuzzleId, puzzle: Puzzle) -> Self {
        let cells = PuzzleBoard::new(&puzzle).snapshot();
        Self {
            id,
            puzzle,
            cells,
            round: 0,
            furthest: 0,
            helped_in: None,
            date: Timestamp::default(),
            best: None,
        }
    }

    /// The same puzzle from its start, with the star to play for again.
    pub fn again(&self) -> Self {
        let round = self.round.max(self.helped_in.unwrap_or(0)).saturating_add(1);
        Self { round, cells: PuzzleBoard::new(&self.puzzle).snapshot(), ..self.clone() }
    }

    pub fn id(&self) -> PuzzleId {
        self.id
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn date(&self) -> Timestamp {
        self.date
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.cells
    }

    /// The help in this round.
    pub fn help(&self) -> Help {
        (self.helped_in >= Some(self.round)).into()
    }

    pub fn is_solved(&self) -> bool {
        self.cells.open_cells() == self.puzzle.safe_cells()
    }

    pub fn best_result(&self) -> Option<PuzzleResult> {
        self.best
    }

    /// The baseline's puzzles do not say what an earlier round earned.
    pub(super) fn with_best_result_inferred(&self) -> Self {
        let was_solved = usize::from(self.furthest) >= self.puzzle.safe_cells();
        let earlier =
            if self.helped_in.is_none() { PuzzleResult::Star } else { PuzzleResult::Solved };
        Self { best: self.result().max(was_solved.then_some(earlier)), ..self.clone() }
    }

    pub fn result(&self) -> Option<PuzzleResult> {
        let result = if self.help().is_given() { PuzzleResult::Solved } else { PuzzleResult::Star };
        self.is_solved().then_some(result)
    }

    pub fn board(&self) -> PuzzleBoard {
        PuzzleBoard::restored(&self.puzzle, &self.cells)
    }

    pub fn set_board(&mut self, board: &PuzzleBoard, now: Timestamp) {
        self.cells = board.snapshot();
        self.furthest = self.furthest.max(board.cells().open_count());
        self.date = self.date.advanced_to(now);
        self.best = self.best.max(self.result());
    }

    pub fn note_help(&mut self) {
        self.helped_in = self.helped_in.max(Some(self.round));
    }
}

impl Plain for PuzzleAttempt {
    fn is_sound(&self) -> bool {
        self.puzzle.is_within_limits() && self.cells.fits(&self.puzzle)
    }
}

/// The copy that got furthest wins, and of two alike the later. Help in either counts.
impl Merge for PuzzleAttempt {
    fn merge(&mut self, other: &Self) {
        let rank = |copy: &Self| (copy.furthest, copy.date, copy.round, copy.cells.clone());
        let (helped_in, best) = (self.helped_in.max(other.helped_in), self.best.max(other.best));
        let id = self.id.min(other.id);
        if rank(other) > rank(self) {
            *self = other.clone();
        }
        (self.id, self.helped_in, self.best) = (id, helped_in, best);
    }
}

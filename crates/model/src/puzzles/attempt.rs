use minesweeper_engine::{CampaignId, Puzzle, Tier};
use serde::{Deserialize, Serialize};

use super::{PuzzleBoard, PuzzleResult, Snapshot};
use crate::{Merge, Timestamp};

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleId {
    Campaign(CampaignId),
    Endless(Tier),
}

/// How far the player has got with one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleAttempt {
    id: PuzzleId,
    puzzle: Puzzle,
    cells: Snapshot,
    /// How often the player has started it again.
    round: u32,
    /// The most cells that have been open in this round. Undo does not lower it.
    furthest: u16,
    /// A move was refused in this round, or a hint was shown.
    helped: bool,
    date: Timestamp,
}

impl PuzzleAttempt {
    pub fn new(id: PuzzleId, puzzle: Puzzle) -> Self {
        let cells = PuzzleBoard::new(&puzzle).snapshot();
        Self { id, puzzle, cells, round: 0, furthest: 0, helped: false, date: Timestamp::default() }
    }

    /// The same puzzle from its start, with the star to play for again.
    pub fn again(&self) -> Self {
        let fresh = Self::new(self.id, self.puzzle.clone());
        Self { round: self.round.saturating_add(1), date: self.date, ..fresh }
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

    pub fn is_first_round(&self) -> bool {
        self.round == 0
    }

    pub fn was_helped(&self) -> bool {
        self.helped
    }

    pub fn is_solved(&self) -> bool {
        let layout = self.puzzle.layout();
        usize::from(self.furthest) + usize::from(layout.mines()) >= layout.size().area()
    }

    pub fn result(&self) -> Option<PuzzleResult> {
        let result = if self.helped { PuzzleResult::Solved } else { PuzzleResult::Star };
        self.is_solved().then_some(result)
    }

    pub fn board(&self) -> PuzzleBoard {
        PuzzleBoard::restored(&self.puzzle, &self.cells)
    }

    pub fn set_board(&mut self, board: &PuzzleBoard, now: Timestamp) {
        self.cells = board.snapshot();
        self.furthest = self.furthest.max(board.game().open_cells());
        // This is the latest copy, even if the system's clock has been set back.
        self.date = now.max(Timestamp::from_ms(self.date.ms() + 1));
    }

    pub fn note_help(&mut self) {
        self.helped = true;
    }

    pub(super) fn is_sound(&self) -> bool {
        self.puzzle.is_within_limits() && self.cells.fits(&self.puzzle)
    }
}

/// The latest round holds. Within it the copy that got furthest wins, and help in either counts.
impl Merge for PuzzleAttempt {
    fn merge(&mut self, other: &Self) {
        let rank =
            |copy: &Self| (copy.round, copy.furthest, copy.date, copy.cells.clone(), copy.id);
        let round = self.round.max(other.round);
        let helped = [&*self, other].iter().any(|copy| copy.round == round && copy.helped);
        if rank(other) > rank(self) {
            *self = other.clone();
        }
        self.helped = helped;
    }
}

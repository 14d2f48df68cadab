//! Solved puzzles are counts in the player's `Progress`, so they merge and travel as lessons do.

use minesweeper_engine::{CampaignId, Tier};

use super::{PuzzleAttempt, PuzzleId, Puzzles};
use crate::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleResult {
    Solved = 1,
    /// It was solved with no refusal and no hint.
    Star = 2,
}

impl Progress {
    /// The best that the player has done on a puzzle of the campaign.
    pub fn puzzle_result(&self, id: CampaignId) -> Option<PuzzleResult> {
        match self.count_of(&campaign_name(id)) {
            0 => None,
            1 => Some(PuzzleResult::Solved),
            _ => Some(PuzzleResult::Star),
        }
    }

    /// How many endless puzzles of a tier were solved, and how many of those earned a star.
    pub fn endless_results(&self, tier: Tier) -> [u32; 2] {
        endless_names(tier).map(|name| self.count_of(&name))
    }

    /// An endless puzzle counts only the first time that it is solved.
    pub fn record_puzzle(&mut self, attempt: &PuzzleAttempt, is_first_time: bool) {
        match (attempt.id(), attempt.result()) {
            (PuzzleId::Campaign(id), Some(result)) => self.raise(campaign_name(id), result as u32),
            (PuzzleId::Endless(tier), Some(result)) if is_first_time => {
                for name in endless_names(tier).into_iter().take(result as usize) {
                    let count = self.count_of(&name).saturating_add(1);
                    self.raise(name, count);
                }
            }
            _ => {}
        }
    }

    /// The first unsolved puzzle from `first` on, or else the first of all.
    pub fn unsolved_puzzle_from(&self, first: Option<CampaignId>) -> Option<CampaignId> {
        let unsolved = || CampaignId::all().filter(|&id| self.puzzle_result(id).is_none());
        unsolved().find(|&id| Some(id) >= first).or_else(|| unsolved().next())
    }

    /// Where the player is in the campaign, unless all of it is solved.
    pub fn next_puzzle(&self, begun: &Puzzles) -> Option<CampaignId> {
        let last_played = begun.latest_first().iter().find_map(|attempt| match attempt.id() {
            PuzzleId::Campaign(id) => Some(id),
            PuzzleId::Endless(_) => None,
        });
        self.unsolved_puzzle_from(last_played)
    }
}

fn campaign_name(id: CampaignId) -> String {
    format!("puzzle:{id}")
}

fn endless_names(tier: Tier) -> [String; 2] {
    ["solved", "stars"].map(|count| format!("endless:{tier}:{count}"))
}

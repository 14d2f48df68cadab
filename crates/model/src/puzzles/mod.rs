//! The puzzles that the player has begun, and what those have earned.

mod attempt;
mod board;

use std::cmp::Reverse;

use litemap::LiteMap;

pub use attempt::{PuzzleAttempt, PuzzleId, PuzzleResult};
pub use board::{PENCIL_GROUPS, PuzzleBoard, Snapshot};
use minesweeper_engine::{CampaignId, Puzzle, Tier};

use crate::{
    Day, Merge,
    baseline::{Counts, PuzzleList},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puzzles {
    /// They are kept by the puzzle's text.
    attempts: LiteMap<String, PuzzleAttempt>,
    campaign: LiteMap<CampaignId, PuzzleResult>,
    /// The text of each day's puzzle that has been opened.
    daily: LiteMap<Day, String>,
    baseline: Counts,
    /// The results that the baseline has counted already, by the puzzle's text.
    counted: LiteMap<String, PuzzleResult>,
}

impl Puzzles {
    pub fn add(&mut self, attempt: &PuzzleAttempt) {
        if let (PuzzleId::Campaign(id), Some(result)) = (attempt.id(), attempt.best_result()) {
            raise(&mut self.campaign, id, result);
        }
        if let PuzzleId::Daily(day) = attempt.id() {
            self.daily.insert(day, attempt.puzzle().to_string());
        }
        let own = self.attempts.entry(attempt.puzzle().to_string());
        own.or_insert_with(|| attempt.clone()).merge(attempt);
    }

    pub fn add_baseline(&mut self, counts: &Counts) {
        self.baseline.merge(counts);
        for (place, count) in counts.of_kind("puzzle:").filter(|&(_, count)| count > 0) {
            let result = if count == 1 { PuzzleResult::Solved } else { PuzzleResult::Star };
            if let Ok(id) = place.parse() {
                raise(&mut self.campaign, id, result);
            }
        }
    }

    pub fn add_baseline_list(&mut self, list: &PuzzleList) {
        for attempt in list.attempts.iter().map(PuzzleAttempt::with_best_result_inferred) {
            if let Some(result) = attempt.best_result() {
                raise(&mut self.counted, attempt.puzzle().to_string(), result);
            }
            self.add(&attempt);
        }
    }

    pub fn get(&self, puzzle: &Puzzle) -> Option<&PuzzleAttempt> {
        self.attempts.get(&puzzle.to_string())
    }

    pub fn is_empty(&self) -> bool {
        self.attempts.is_empty()
    }

    pub fn latest_first(&self) -> Vec<&PuzzleAttempt> {
        let mut attempts = Vec::from_iter(self.attempts.values());
        tiny_sort::stable::sort_by_key(&mut attempts, |attempt| Reverse(attempt.date()));
        attempts
    }

    /// The best that the player has done on a puzzle of the campaign.
    pub fn campaign_result(&self, id: CampaignId) -> Option<PuzzleResult> {
        self.campaign.get(&id).copied()
    }

    pub fn daily(&self, day: Day) -> Option<&PuzzleAttempt> {
        self.attempts.get(self.daily.get(&day)?)
    }

    pub fn daily_result(&self, day: Day) -> Option<PuzzleResult> {
        self.daily(day)?.best_result()
    }

    /// The latest puzzle that was begun, and has never been solved.
    pub fn half_done(&self) -> Option<&PuzzleAttempt> {
        let unsolved = self.attempts.values().filter(|attempt| attempt.best_result().is_none());
        unsolved.max_by_key(|attempt| attempt.date())
    }

    /// How many endless puzzles of a tier were solved, and how many of those earned a star.
    pub fn endless_results(&self, tier: Tier) -> [u32; 2] {
        [("solved", PuzzleResult::Solved), ("stars", PuzzleResult::Star)].map(|(name, least)| {
            let adds = |&(text, attempt): &(&String, &PuzzleAttempt)| {
                attempt.id() == PuzzleId::Endless(tier)
                    && attempt.best_result() >= Some(least)
                    && self.counted.get(text) < Some(&least)
            };
            let added = self.attempts.iter().filter(adds).count() as u32;
            self.baseline.of(&format!("endless:{tier}:{name}")).saturating_add(added)
        })
    }

    pub fn solved(&self) -> usize {
        let endless = Tier::ALL.iter().map(|&tier| self.endless_results(tier)[0] as usize);
        let daily = self.daily.keys().filter_map(|&day| self.daily_result(day)).count();
        endless.fold(self.campaign.len() + daily, usize::saturating_add)
    }

    /// How many puzzles were begun, solved or played further since `earlier`.
    pub fn changed_since(&self, earlier: &Self) -> usize {
        let is_new = |&(text, own): &(_, &PuzzleAttempt)| earlier.attempts.get(text) != Some(own);
        self.attempts
            .iter()
            .filter(is_new)
            .count()
            .max(self.solved().saturating_sub(earlier.solved()))
    }

    /// The first unsolved puzzle on the path from `first` on, or else the first of all.
    pub fn unsolved_from(&self, first: Option<CampaignId>) -> Option<CampaignId> {
        let path = Vec::from_iter(CampaignId::path());
        let (before, from) =
            path.split_at(path.iter().position(|&id| Some(id) == first).unwrap_or(0));
        from.iter().chain(before).copied().find(|id| !self.campaign.contains_key(id))
    }

    /// Where the player is in the campaign, unless all of it is solved.
    pub fn next_in_campaign(&self) -> Option<CampaignId> {
        let played = self.attempts.values().filter_map(|attempt| match attempt.id() {
            PuzzleId::Campaign(id) => Some((attempt.date(), id)),
            PuzzleId::Daily(_) | PuzzleId::Endless(_) => None,
        });
        self.unsolved_from(played.max().map(|(_, id)| id))
    }
}

fn raise<Key: Ord>(results: &mut LiteMap<Key, PuzzleResult>, key: Key, result: PuzzleResult) {
    let best = results.entry(key).or_insert(result);
    *best = result.max(*best);
}

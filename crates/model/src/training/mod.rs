//! What the player has done to get faster, and what their games say of where the time goes.

mod digest;
mod insights;
mod workout;

pub use digest::{Digest, Digests, Ending};
pub use insights::{Insights, PatternTime, Saving};
use litemap::LiteMap;
use minesweeper_engine::Pattern;
pub use workout::Workout;

use crate::{Category, GameId, Learnt, Merge, Progress};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Training {
    /// They are oldest first.
    workouts: Vec<Workout>,
    digests: LiteMap<Category, Digests>,
}

impl Training {
    pub fn add_workout(&mut self, workout: &Workout) {
        let age = |workout: &Workout| (workout.date, workout.id);
        match self.workouts.binary_search_by_key(&age(workout), age) {
            Ok(index) => self.workouts[index].merge(workout),
            Err(index) => self.workouts.insert(index, workout.clone()),
        }
    }

    pub fn add_digests(&mut self, digests: &Digests) {
        self.digests.entry(digests.category).or_insert_with(|| digests.clone()).merge(digests);
    }

    pub fn workouts(&self) -> &[Workout] {
        &self.workouts
    }

    pub fn runs(&self) -> impl DoubleEndedIterator<Item = &Workout> {
        self.workouts.iter().filter(|workout| workout.drill.is_none())
    }

    /// The first go at a seed, which is the one that counts.
    pub fn first_run(&self, seed: u64) -> Option<&Workout> {
        self.runs().find(|run| run.seed == seed)
    }

    /// Whether the player had met its positions before.
    pub fn is_practice(&self, workout: &Workout) -> bool {
        workout.drill.is_none()
            && self.first_run(workout.seed).is_some_and(|first| first.id != workout.id)
    }

    /// The best score of the other workouts of its kind.
    pub fn best_beside(&self, own: &Workout) -> Option<usize> {
        let is_alike = |other: &&Workout| {
            (other.drill, other.is_timed) == (own.drill, own.is_timed) && other.id != own.id
        };
        let counts = |other: &&Workout| other.is_over() && !self.is_practice(other);
        self.workouts.iter().filter(is_alike).filter(counts).map(Workout::score).max()
    }

    /// The reaction time of each finished drill of a pattern, oldest first.
    pub fn reactions_ms(&self, pattern: Pattern) -> Vec<u32> {
        let is_wanted = |workout: &&Workout| workout.drill == Some(pattern) && workout.is_over();
        self.workouts.iter().filter(is_wanted).filter_map(Workout::reaction_ms).collect()
    }

    /// The digests of a level's last games, oldest first.
    pub fn digests(&self, category: Category) -> &[Digest] {
        self.digests.get(&category).map_or(&[], |digests| &digests.games)
    }

    /// The games whose longest stall is still to be solved, each with the move that ended it. The
    /// latest of a level is first.
    pub fn slow_positions(&self, progress: &Progress) -> Vec<(GameId, usize)> {
        let all = self.digests.values().flat_map(|digests| digests.games.iter().rev());
        let waiting = all.filter(|digest| !progress.has_learnt(&Learnt::slow_position(digest.id)));
        waiting.filter_map(|digest| Some((digest.id, digest.slowest_move?))).collect()
    }
}

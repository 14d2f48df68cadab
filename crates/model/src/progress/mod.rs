//! What the player has learnt: lessons, drills and mistakes.

mod mistake;

use litemap::LiteMap;
use minesweeper_engine::{Lesson, Pattern, Shape};
pub use mistake::Mistake;
use serde::{Deserialize, Serialize};

use crate::{
    Attempt, GameId, Merge, Timestamp,
    baseline::Counts,
    storage::{Entry, Plain},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Lesson(Lesson),
    Drill(Pattern),
    /// The position in which this game was lost.
    Mistake(GameId),
    /// The position at which this game stalled for longest.
    Slow(GameId),
}

impl Topic {
    /// The player's own game that the position comes from.
    pub fn game(self) -> Option<GameId> {
        if let Self::Mistake(id) | Self::Slow(id) = self { Some(id) } else { None }
    }
}

/// A lesson that was finished, a tip that was taken in, or a slow position that was solved.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Learnt {
    pub(crate) name: String,
}

impl Learnt {
    pub fn how_to_flag() -> Self {
        Self { name: "tip:flag".into() }
    }

    pub(crate) fn slow_position(game: GameId) -> Self {
        Self { name: format!("slow:{game}") }
    }

    fn lesson(lesson: Lesson) -> Self {
        Self { name: format!("lesson:{}", lesson.name()) }
    }
}

impl Plain for Learnt {}

impl Merge for Learnt {
    fn merge(&mut self, _: &Self) {}
}

/// The drills of one pattern that were solved in one visit. No two tabs or devices count in the same
/// record, so their drills add up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drills {
    pub(crate) pattern: String,
    pub(crate) visit: GameId,
    solved: u32,
}

impl Plain for Drills {}

impl Merge for Drills {
    fn merge(&mut self, other: &Self) {
        self.solved = self.solved.max(other.solved);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    baseline: Counts,
    learnt: LiteMap<Learnt, ()>,
    /// How many were solved, by pattern and visit.
    drills: LiteMap<(String, GameId), u32>,
    mistakes: LiteMap<String, Mistake>,
}

impl Progress {
    pub fn add_baseline(&mut self, counts: &Counts) {
        self.baseline.merge(counts);
        Mistake::all_in(counts).for_each(|mistake| self.add_mistake(&mistake));
    }

    pub fn add_learnt(&mut self, learnt: &Learnt) {
        self.learnt.insert(learnt.clone(), ());
    }

    pub fn add_drills(&mut self, drills: &Drills) {
        let solved = self.drills.entry((drills.pattern.clone(), drills.visit)).or_default();
        *solved = drills.solved.max(*solved);
    }

    pub fn add_mistake(&mut self, mistake: &Mistake) {
        self.mistakes.entry(mistake.name.clone()).or_insert_with(|| mistake.clone()).merge(mistake);
    }

    pub fn has_learnt(&self, learnt: &Learnt) -> bool {
        self.learnt.contains_key(learnt) || self.baseline.of(&learnt.name) > 0
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.has_learnt(&Learnt::lesson(lesson))
    }

    /// The first lesson that is not finished.
    pub fn next_lesson(&self) -> Option<Lesson> {
        Lesson::of_shape(Shape::Square).iter().copied().find(|&lesson| !self.has_finished(lesson))
    }

    /// `lesson`, unless one that it builds on is still to do.
    pub fn lesson_towards(&self, lesson: Lesson) -> Lesson {
        let course = Lesson::of_shape(lesson.shape()).iter().copied();
        let mut earlier = course.take_while(|&other| other != lesson);
        let is_basic = |other| matches!(other, Lesson::Numbers | Lesson::OneOne | Lesson::OneTwo);
        earlier.find(|&other| is_basic(other) && !self.has_finished(other)).unwrap_or(lesson)
    }

    pub fn is_mistake_waiting(&self, game: GameId) -> bool {
        self.mistake_of(game).is_some()
    }

    /// Whether the player has planted a flag, or has dismissed the tip that says how to.
    pub fn knows_how_to_flag(&self) -> bool {
        self.has_learnt(&Learnt::how_to_flag())
    }

    pub fn drills_solved(&self, pattern: Pattern) -> u32 {
        let name = pattern.name();
        let visits = self.drills.iter().filter(|((drilled, _), _)| drilled == name);
        visits
            .map(|(_, &solved)| solved)
            .fold(self.baseline.of(&format!("drill:{name}")), u32::saturating_add)
    }

    pub fn mistakes_waiting(&self) -> usize {
        self.unsolved_mistakes().count()
    }

    /// The game whose mistake has waited the longest.
    pub fn next_mistake(&self) -> Option<GameId> {
        self.unsolved_mistakes().min_by_key(|mistake| mistake.date).map(|mistake| mistake.game)
    }

    /// The record of one more finished lesson, solved drill or solved mistake.
    pub fn success(&self, topic: Topic, visit: GameId) -> Option<Entry> {
        Some(match topic {
            Topic::Lesson(lesson) => Learnt::lesson(lesson).into(),
            Topic::Slow(game) => Learnt::slow_position(game).into(),
            Topic::Drill(pattern) => {
                let key = (pattern.name().to_owned(), visit);
                let solved = self.drills.get(&key).map_or(1, |solved| solved.saturating_add(1));
                Drills { pattern: key.0, visit, solved }.into()
            }
            Topic::Mistake(game) => Mistake { is_solved: true, ..self.mistake_of(game)? }.into(),
        })
    }

    /// The record that lists a loss, unless its position or its last move is listed already.
    pub fn new_mistake(&self, lost: &Attempt) -> Option<Mistake> {
        let mistake = Mistake::of(lost)?;
        let is_listed = self.mistakes.contains_key(&mistake.name)
            || self.mistakes.values().any(|listed| listed.mine == mistake.mine)
            || self.baseline.of(&format!("mistake:{}", mistake.mine)) > 0;
        (!is_listed).then_some(mistake)
    }

    /// The record that sends a mistake to the back of the queue.
    pub fn put_last(&self, game: GameId, now: Timestamp) -> Option<Mistake> {
        let latest = self.mistakes.values().map(|mistake| mistake.date).max()?;
        Some(Mistake { date: latest.advanced_to(now), ..self.mistake_of(game)? })
    }

    fn unsolved_mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes.values().filter(|mistake| !mistake.is_solved)
    }

    fn mistake_of(&self, game: GameId) -> Option<Mistake> {
        self.unsolved_mistakes().find(|mistake| mistake.game == game).cloned()
    }
}

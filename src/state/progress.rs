//! What the player has learnt.

use minesweeper_engine::Pattern;

use super::{GameId, Topic};

/// The patterns that can be drilled, with their stored names.
pub const DRILLS: [(Pattern, &str); 9] = [
    (Pattern::OneNumber, "one-number"),
    (Pattern::OneOne, "1-1"),
    (Pattern::OneTwo, "1-2"),
    (Pattern::OneTwoOne, "1-2-1"),
    (Pattern::OneTwoTwoOne, "1-2-2-1"),
    (Pattern::Reduction, "reduction"),
    (Pattern::TwoNumbers, "two-numbers"),
    (Pattern::Chain, "chain"),
    (Pattern::Counting, "counting"),
];
const MISTAKE: &str = "mistake:";
/// Past this, the oldest that is solved goes, or else the oldest.
const MOST_MISTAKES: usize = 500;

/// A count for each topic, by its stored name: lessons finished, drills solved, and 0 for a mistake
/// until it is solved. Counts only rise, so two copies merge by taking the higher.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(pub Vec<(String, u32)>);

impl Progress {
    pub fn count(&self, topic: Topic) -> u32 {
        let name = name(topic);
        self.0.iter().find(|(other, _)| *other == name).map_or(0, |&(_, count)| count)
    }

    /// The games whose mistakes are unsolved, the next one first.
    pub fn mistakes(&self) -> impl Iterator<Item = GameId> {
        self.0
            .iter()
            .filter(|(_, count)| *count == 0)
            .filter_map(|(name, _)| name.strip_prefix(MISTAKE)?.parse().ok())
    }

    pub fn raise(&mut self, topic: Topic, count: u32) {
        self.merge(&Self(vec![(name(topic), count)]));
    }

    pub fn put_last(&mut self, topic: Topic) {
        let (name, count) = (name(topic), self.count(topic));
        self.0.retain(|(other, _)| *other != name);
        self.0.push((name, count));
    }

    pub fn merge(&mut self, other: &Self) {
        for (name, count) in &other.0 {
            match self.0.iter_mut().find(|(own, _)| own == name) {
                Some((_, own)) => *own = (*own).max(*count),
                None => self.0.push((name.clone(), *count)),
            }
        }
        loop {
            let mistakes =
                || (0..self.0.len()).filter(|&index| self.0[index].0.starts_with(MISTAKE));
            let spare = mistakes().find(|&index| self.0[index].1 > 0).or(mistakes().next());
            match spare.filter(|_| mistakes().count() > MOST_MISTAKES) {
                Some(index) => _ = self.0.remove(index),
                None => return,
            }
        }
    }
}

fn name(topic: Topic) -> String {
    match topic {
        Topic::Lesson(lesson) => ["lesson:", lesson.name()].concat(),
        Topic::Drill(pattern) => DRILLS
            .iter()
            .filter(|(other, _)| *other == pattern)
            .flat_map(|(_, name)| ["drill:", name])
            .collect(),
        Topic::Mistake(id) => format!("{MISTAKE}{id}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merging_keeps_the_higher_count_and_drops_solved_mistakes_first() {
        let (mut here, mut there) = (Progress::default(), Progress::default());
        (0..500).for_each(|id| here.raise(Topic::Mistake(GameId(id)), 0));
        here.raise(Topic::Drill(Pattern::OneTwo), 7);
        there.raise(Topic::Drill(Pattern::OneTwo), 3);
        there.raise(Topic::Mistake(GameId(9)), 1);
        (500..502).for_each(|id| there.raise(Topic::Mistake(GameId(id)), 0));
        here.merge(&there);
        assert_eq!(here.count(Topic::Drill(Pattern::OneTwo)), 7);
        assert!(here.mistakes().eq((1..502).filter(|&id| id != 9).map(GameId)));
    }
}

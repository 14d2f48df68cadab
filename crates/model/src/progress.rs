//! What the player has learnt: lessons, drills, mistakes, puzzles, and the boards of challenges.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use indexmap::IndexMap;
use minesweeper_engine::{Game, Lesson, Pattern, Shape};
use serde::{Deserialize, Serialize};

use crate::{Fault, GameId, Merge, storage::Stored};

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
const SEEN_BOARD: &str = "seen:";
const FLAG_TIP: &str = "tip:flag";
/// Past this many mistakes or seen boards, the oldest is forgotten. Solved mistakes go first.
const MOST_OF_A_KIND: usize = 500;
/// These limits are far above what the app writes. They bound the work that a file can cause.
const MOST_COUNTS: usize = 2000;
const LONGEST_NAME: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Lesson(Lesson),
    Drill(Pattern),
    /// The position in which this game was lost.
    Mistake(GameId),
}

/// A count for each topic, by its stored name: 1 for a finished lesson, the number solved for a
/// drill, and 0 for a mistake until it is solved. Names from later releases are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    #[serde(with = "indexmap::map::serde_seq")]
    counts: IndexMap<String, u32>,
}

impl Topic {
    fn name(self) -> String {
        match self {
            Self::Lesson(lesson) => format!("lesson:{}", lesson.name()),
            Self::Drill(pattern) => {
                let drill = DRILLS.iter().find(|(drilled, _)| *drilled == pattern);
                format!("drill:{}", drill.map_or("", |(_, name)| name))
            }
            Self::Mistake(id) => format!("{MISTAKE}{id}"),
        }
    }
}

impl Progress {
    pub fn count(&self, topic: Topic) -> u32 {
        self.count_of(&topic.name())
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.count(Topic::Lesson(lesson)) > 0
    }

    /// The first lesson that is not finished.
    pub fn next_lesson(&self) -> Option<Lesson> {
        Lesson::of_shape(Shape::Square).iter().copied().find(|&lesson| !self.has_finished(lesson))
    }

    /// Whether the player has planted a flag, or has dismissed the tip that says how to.
    pub fn knows_how_to_flag(&self) -> bool {
        self.counts.contains_key(FLAG_TIP)
    }

    pub fn record_knowing_how_to_flag(&mut self) {
        self.raise(FLAG_TIP.into(), 1);
    }

    /// The games whose mistakes are unsolved, in the order in which to practise them.
    pub fn mistakes(&self) -> impl Iterator<Item = GameId> {
        let unsolved = self.counts.iter().filter(|&(_, &count)| count == 0);
        unsolved.filter_map(|(name, _)| name.strip_prefix(MISTAKE)?.parse().ok())
    }

    /// Counts one more finished lesson, solved drill or solved mistake.
    pub fn record_success(&mut self, topic: Topic) {
        let count = match topic {
            Topic::Drill(_) => self.count(topic).saturating_add(1),
            Topic::Lesson(_) | Topic::Mistake(_) => 1,
        };
        self.raise(topic.name(), count);
    }

    /// Lists the move that lost a game, unless the same move on the same board is listed already,
    /// as after an undo or a retry.
    pub fn record_mistake(&mut self, id: GameId, lost: &Game) {
        let Some(cell) = lost.moves().last().and_then(|last| last.played.cell) else { return };
        let marker = format!("{MISTAKE}{}:{cell}", board_name(lost));
        if !self.counts.contains_key(&marker) {
            self.raise(Topic::Mistake(id).name(), 0);
            self.raise(marker, 1);
        }
    }

    /// Whether the player has met these mines before, in a challenge or in somebody's replay.
    pub fn has_seen_board(&self, game: &Game) -> bool {
        self.counts.contains_key(&format!("{SEEN_BOARD}{}", board_name(game)))
    }

    pub fn record_seen_board(&mut self, game: &Game) {
        self.raise(format!("{SEEN_BOARD}{}", board_name(game)), 1);
    }

    /// Sends a mistake to the back of the queue.
    pub fn put_last(&mut self, topic: Topic) {
        if let Some(index) = self.counts.get_index_of(&topic.name()) {
            self.counts.move_index(index, self.counts.len() - 1);
        }
    }

    pub(crate) fn count_of(&self, name: &str) -> u32 {
        self.counts.get(name).copied().unwrap_or(0)
    }

    pub(crate) fn raise(&mut self, name: String, count: u32) {
        self.merge(&Self { counts: IndexMap::from([(name, count)]) });
    }

    /// Cuts the names that begin with `kind` down to the limit.
    fn forget_oldest(&mut self, kind: &str) {
        let of_kind = || self.counts.iter().filter(|(name, _)| name.starts_with(kind));
        let excess = of_kind().count().saturating_sub(MOST_OF_A_KIND);
        let solved = of_kind().filter(|&(_, &count)| count > 0);
        let unsolved = of_kind().filter(|&(_, &count)| count == 0);
        let names: Vec<_> = solved.chain(unsolved).take(excess).map(|(n, _)| n.clone()).collect();
        for name in names {
            self.counts.shift_remove(&name);
        }
    }
}

/// A short name for the mines of a game, which is the same on every device.
fn board_name(game: &Game) -> String {
    let crc = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    format!("{:08x}", crc.checksum(&game.rewound(0).to_bytes()))
}

/// Counts only rise, so the higher of two is the later.
impl Merge for Progress {
    fn merge(&mut self, other: &Self) {
        for (name, &count) in &other.counts {
            let own = self.counts.entry(name.clone()).or_default();
            *own = count.max(*own);
        }
        self.forget_oldest(MISTAKE);
        self.forget_oldest(SEEN_BOARD);
    }
}

impl Stored for Progress {
    type Fields = Self;

    fn to_fields(&self) -> Self {
        self.clone()
    }

    fn from_fields(progress: Self) -> Result<Self, Fault> {
        let is_within_limits = progress.counts.len() <= MOST_COUNTS
            && progress.counts.keys().all(|name| name.len() <= LONGEST_NAME);
        if is_within_limits { Ok(progress) } else { Err(Fault::Damaged) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merging_keeps_the_higher_count_and_forgets_solved_mistakes_first() {
        let mistake = |id| Topic::Mistake(GameId(id));
        let drill = Topic::Drill(Pattern::OneTwo);
        let (mut here, mut there) = (Progress::default(), Progress::default());
        (0..500).for_each(|id| here.raise(mistake(id).name(), 0));
        here.raise(drill.name(), 7);
        there.raise(drill.name(), 3);
        there.record_success(mistake(9));
        (500..502).for_each(|id| there.raise(mistake(id).name(), 0));
        here.merge(&there);
        assert_eq!(here.count(drill), 7);
        assert!(here.mistakes().eq((1..502).filter(|&id| id != 9).map(GameId)));
    }
}

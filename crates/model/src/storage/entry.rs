use serde::{Deserialize, Serialize};

use super::Stored;
use crate::{
    Attempt, BestTime, DailyResult, Digests, Drills, Fault, GameId, Learnt, Merge, MetBoard,
    Mistake, PuzzleAttempt, Workout,
    baseline::{Calendar, Counts, PuzzleList},
};

/// Declares each kind of entry once, with the word that its keys begin with.
macro_rules! entries {
    ($($variant:ident($type:ty) = $kind:literal,)*) => {
        /// A record that is stored under a key of its own, and that merges with other copies of itself.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(into = "(String, String)", try_from = "(String, String)")]
        pub enum Entry {
            $($variant($type),)*
        }

        $(impl From<$type> for Entry {
            fn from(record: $type) -> Self {
                Self::$variant(record)
            }
        })*

        impl Entry {
            /// Reads what is stored under `key`. Returns `None` if that is not the key of an entry.
            pub fn from_json(key: &str, json: &str) -> Option<Result<Self, Fault>> {
                match key.split(':').next()? {
                    $($kind => Some(Stored::from_json(json).map(Self::$variant)),)*
                    _ => None,
                }
            }

            pub fn to_json(&self) -> String {
                match self {
                    $(Self::$variant(record) => record.to_json(),)*
                }
            }

            fn kind(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $kind,)*
                }
            }
        }

        /// Only copies with the same key merge.
        impl Merge for Entry {
            fn merge(&mut self, other: &Self) {
                let has_same_key = self.key() == other.key();
                match (self, other) {
                    $((Self::$variant(own), Self::$variant(other)) if has_same_key => own.merge(other),)*
                    _ => {}
                }
            }
        }
    };
}

entries! {
    Game(Attempt) = "game",
    BestTime(BestTime) = "best",
    Puzzle(PuzzleAttempt) = "puzzle",
    Daily(DailyResult) = "daily",
    Board(MetBoard) = "board",
    Learnt(Learnt) = "learnt",
    Drills(Drills) = "drills",
    Mistake(Mistake) = "mistake",
    Workout(Workout) = "workout",
    Digests(Digests) = "digests",
    BaselineCounts(Counts) = "progress",
    BaselineCalendar(Calendar) = "dailies",
    BaselinePuzzles(PuzzleList) = "puzzles",
}

impl Entry {
    pub fn key(&self) -> String {
        let name = match self {
            Self::Game(Attempt { id, .. })
            | Self::BestTime(BestTime { id, .. })
            | Self::Workout(Workout { id, .. })
            | Self::Daily(DailyResult { id, .. }) => id.to_string(),
            Self::Puzzle(attempt) => attempt.puzzle().to_string(),
            Self::Board(board) => board.name.0.clone(),
            Self::Learnt(Learnt { name }) | Self::Mistake(Mistake { name, .. }) => name.clone(),
            Self::Digests(Digests { category, .. }) => {
                format!("{}:{}", category.level, category.mode)
            }
            Self::Drills(drills) => format!("{}:{}", drills.pattern, drills.visit),
            Self::BaselineCounts(_) | Self::BaselineCalendar(_) | Self::BaselinePuzzles(_) => {
                return self.kind().into();
            }
        };
        format!("{}:{name}", self.kind())
    }

    pub fn game_key(id: GameId) -> String {
        format!("game:{id}")
    }

    pub fn as_game(&self) -> Option<&Attempt> {
        if let Self::Game(attempt) = self { Some(attempt) } else { None }
    }

    /// Whether this has all that `other` has.
    pub fn covers(&self, other: &Self) -> bool {
        let mut merged = self.clone();
        merged.merge(other);
        merged == *self
    }
}

/// In a worker's message, an entry is its key and its stored text.
impl From<Entry> for (String, String) {
    fn from(entry: Entry) -> Self {
        (entry.key(), entry.to_json())
    }
}

impl TryFrom<(String, String)> for Entry {
    type Error = &'static str;

    fn try_from((key, json): (String, String)) -> Result<Self, Self::Error> {
        Self::from_json(&key, &json).and_then(Result::ok).ok_or("it is no entry")
    }
}

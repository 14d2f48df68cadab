use serde::{Deserialize, Serialize};

use super::Stored;
use crate::{Attempt, BestTime, Dailies, Fault, GameId, Merge, Progress, Puzzles};

const GAME: &str = "game:";
const BEST_TIME: &str = "best:";
const PROGRESS: &str = "progress";
const DAILIES: &str = "dailies";
const PUZZLES: &str = "puzzles";

/// A value that is stored under a key of its own, and that merges with other copies of itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    Game(Attempt),
    BestTime(BestTime),
    Progress(Progress),
    Dailies(Dailies),
    Puzzles(Puzzles),
}

impl Entry {
    pub fn key(&self) -> String {
        match self {
            Self::Game(attempt) => Self::game_key(attempt.id),
            Self::BestTime(time) => format!("{BEST_TIME}{}", time.id),
            Self::Progress(_) => PROGRESS.into(),
            Self::Dailies(_) => DAILIES.into(),
            Self::Puzzles(_) => PUZZLES.into(),
        }
    }

    pub fn game_key(id: GameId) -> String {
        format!("{GAME}{id}")
    }

    /// The game that is stored under `key`, if that is a game's key.
    pub fn game_id(key: &str) -> Option<GameId> {
        key.strip_prefix(GAME)?.parse().ok()
    }

    /// Reads what is stored under `key`. Returns `None` if that is not the key of an entry.
    pub fn from_json(key: &str, json: &str) -> Option<Result<Self, Fault>> {
        Some(match key {
            PROGRESS => Stored::from_json(json).map(Self::Progress),
            DAILIES => Stored::from_json(json).map(Self::Dailies),
            PUZZLES => Stored::from_json(json).map(Self::Puzzles),
            _ if key.starts_with(GAME) => Stored::from_json(json).map(Self::Game),
            _ if key.starts_with(BEST_TIME) => Stored::from_json(json).map(Self::BestTime),
            _ => return None,
        })
    }

    pub(super) fn has_key(key: &str) -> bool {
        [PROGRESS, DAILIES, PUZZLES].contains(&key)
            || key.starts_with(GAME)
            || key.starts_with(BEST_TIME)
    }

    pub fn as_game(&self) -> Option<&Attempt> {
        if let Self::Game(attempt) = self { Some(attempt) } else { None }
    }
}

/// Only copies with the same key merge.
impl Merge for Entry {
    fn merge(&mut self, other: &Self) {
        match (self, other) {
            (Self::Game(own), Self::Game(other)) if own.id == other.id => own.merge(other),
            (Self::BestTime(own), Self::BestTime(other)) if own.id == other.id => own.merge(other),
            (Self::Progress(own), Self::Progress(other)) => own.merge(other),
            (Self::Dailies(own), Self::Dailies(other)) => own.merge(other),
            (Self::Puzzles(own), Self::Puzzles(other)) => own.merge(other),
            _ => {}
        }
    }
}

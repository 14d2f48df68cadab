//! What the page and the worker say to each other.

use minesweeper_engine::{
    Coord, Difficulty, Game, Grade, Language, Layout, Lesson, Level, Move, Page, Pattern, Position,
    Review, Verdict,
};
use serde::{Deserialize, Serialize};

use crate::state::Day;

/// The first byte of every request. A tab that outlives an update can meet the next release's
/// worker, so raise this with any change to the types here, or to the engine's types in them.
pub const VERSION: u8 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Deal {
        #[serde(with = "as_text")]
        level: Level,
        first: Coord,
        difficulty: Difficulty,
        seed: u64,
    },
    Odds(Seen),
    Hint {
        seen: Seen,
        flags: Vec<Coord>,
        near: Option<Coord>,
        language: Language,
    },
    /// The verdict on the last move.
    Loss(Record),
    Review(Record),
    /// The verdict on the next move, with its reasons.
    Explain(Record, Move, Language),
    Exercise(Source, Language),
    Daily(Day),
    Zini(Record),
}

/// A position. Hints and odds get no more than this, so they cannot peek.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    pub rows: String,
    pub mines: u16,
}

/// A game as bytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record(pub Vec<u8>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Lesson(Lesson),
    Drill(Pattern, u64),
    LostGame(Record),
}

/// Progress may come any number of times, and then one of the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The request is from another release. This stays first, so that every release can read it.
    OtherVersion,
    /// How far the job has got, in percent.
    Progress(u8),
    Dealt(#[serde(with = "as_text")] Layout, Grade),
    /// No board was found, or the lost game has nothing to practise on.
    Nothing,
    Odds(Percents),
    /// Where to look, then why, and the moves that follow the advice.
    Hint(Vec<Page>, Vec<Move>),
    Explained(Verdict, Vec<Page>),
    Review(Review),
    Exercise(Record, Vec<Page>),
    Impossible(Clash),
    Zini(u32),
}

/// Why no layout fits a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Clash {
    Numbers(Vec<Coord>),
    Total { fewest: usize, most: usize },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Percents {
    /// Row by row, with 0 for an open cell. Only a certainty is 0 or 100.
    pub cells: Vec<u8>,
    pub exact: bool,
}

impl Seen {
    pub fn of(game: &Game) -> Self {
        Self { rows: Position::of(game).to_string(), mines: game.mines() }
    }
}

impl Record {
    pub fn of(game: &Game) -> Self {
        Self(game.to_bytes())
    }

    pub fn game(&self) -> Option<Game> {
        Game::from_bytes(&self.0).ok()
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages are plain data")
}

/// Sends a field as its `Display` text.
mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(
        value: &impl Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&value.to_string())
    }

    pub fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        <&str>::deserialize(deserializer)?.parse().map_err(|_| D::Error::custom("unreadable"))
    }
}

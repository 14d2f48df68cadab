//! What the page and the worker say to each other.

use minesweeper_engine::{Coord, Difficulty, Grade, Layout, Level};
use serde::{Deserialize, Serialize};

use crate::stored::as_text;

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
}

/// Progress may come any number of times, and then one of the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The request is from another release. This stays first, so that every release can read it.
    OtherVersion,
    /// The percentage of the job's budget that is spent.
    Progress(u8),
    Dealt(#[serde(with = "as_text")] Layout, Grade),
    NoBoard,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages are plain data")
}

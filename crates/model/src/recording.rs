use minesweeper_engine::Pointer;
use serde::{Deserialize, Serialize};

/// What a replay from outside has beside its game. A replay from a link has an empty one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// The player's name, which is text from a stranger.
    pub player: String,
    /// Where the pointer went.
    pub path: Vec<Pointer>,
}

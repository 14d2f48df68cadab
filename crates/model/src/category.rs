use minesweeper_engine::Level;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

/// How the mines are placed. Players know it as the mode.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Dealing {
    Random,
    NoGuess,
    /// Random, with the classic start: only the first cell itself is sure to be safe.
    Classic,
}

impl Dealing {
    /// The first version of a stored game, and of a best time, that knows this mode.
    pub(crate) fn first_version(self) -> usize {
        match self {
            Self::Random | Self::NoGuess => 1,
            Self::Classic => 2,
        }
    }
}

/// A level and a mode. Games of one category compete for the same records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Category {
    pub level: Level,
    pub dealing: Dealing,
}

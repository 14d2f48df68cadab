use minesweeper_engine::{Level, Shape};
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
    /// Fair play: mines move, so that a guess is safe when it is forced and a mine when it is not.
    Fair,
}

impl Dealing {
    /// The first version of a stored game, and of a best time, that knows this mode on this shape.
    pub(crate) fn first_version(self, shape: Shape) -> usize {
        match (self, shape) {
            (Self::Random | Self::NoGuess, Shape::Square) => 1,
            _ => 2,
        }
    }

    /// The mode of a game whose mines are given. Only fair play is more than a way to deal them.
    pub fn on_given_board(self) -> Self {
        if self == Self::Fair { self } else { Self::Random }
    }
}

/// A level and a mode. Games of one category compete for the same records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Category {
    pub level: Level,
    pub dealing: Dealing,
}

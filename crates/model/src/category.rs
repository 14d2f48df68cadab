use minesweeper_engine::Level;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// What the player chooses: a way to deal, and a rule to play by.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Mode {
    Random,
    NoGuess,
    Classic,
    Fair,
}

/// How the mines are placed at the first click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// At random, but not at the first cell or beside it.
    WithOpening,
    /// At random, but not at the first cell.
    Classic,
    NoGuess,
}

/// What becomes of a move. Unlike the deal, it also holds on a board that was given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    #[default]
    Usual,
    /// Mines move, so that a guess is safe when it is forced and a mine when it is not.
    FairPlay,
}

impl Mode {
    pub fn deal(self) -> Deal {
        match self {
            Self::Random | Self::Fair => Deal::WithOpening,
            Self::Classic => Deal::Classic,
            Self::NoGuess => Deal::NoGuess,
        }
    }

    pub fn rule(self) -> Rule {
        match self {
            Self::Random | Self::NoGuess | Self::Classic => Rule::Usual,
            Self::Fair => Rule::FairPlay,
        }
    }
}

impl Rule {
    /// The mode that stands for this rule on a board that was given.
    pub fn mode(self) -> Mode {
        match self {
            Self::Usual => Mode::Random,
            Self::FairPlay => Mode::Fair,
        }
    }
}

/// A level and a mode. Games of one category compete for the same records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Category {
    pub level: Level,
    pub mode: Mode,
}

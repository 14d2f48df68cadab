use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::Attempt;
use crate::Help;

/// What a game counts for, in the one word that is stored and shown. Only ranked games set records.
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
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    Ranked,
    /// The first go at a daily board, which counts in the calendar alone.
    Daily,
    /// The layout was given, so the player may have known it.
    Practice,
    /// The player had help.
    Assisted,
    AssistedPractice,
}

impl Standing {
    pub fn is_practice(self) -> bool {
        matches!(self, Self::Practice | Self::AssistedPractice)
    }

    pub fn help(self) -> Help {
        matches!(self, Self::Assisted | Self::AssistedPractice).into()
    }
}

impl Attempt {
    pub fn standing(&self) -> Standing {
        match (self.is_practice, self.help) {
            (false, Help::None) if self.origin.day().is_some() => Standing::Daily,
            (false, Help::None) => Standing::Ranked,
            (false, Help::Given) => Standing::Assisted,
            (true, Help::None) => Standing::Practice,
            (true, Help::Given) => Standing::AssistedPractice,
        }
    }
}

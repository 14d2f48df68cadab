use serde::{Deserialize, Serialize};
use strum::Display;

use crate::Merge;

/// What a game counts for. Only ranked games set records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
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

    pub fn is_assisted(self) -> bool {
        matches!(self, Self::Assisted | Self::AssistedPractice)
    }

    /// What this standing becomes once the player has had help.
    pub fn with_help(self) -> Self {
        if self.is_practice() { Self::AssistedPractice } else { Self::Assisted }
    }
}

/// Help or practice in either copy of a game counts in both.
impl Merge for Standing {
    fn merge(&mut self, other: &Self) {
        let is_practice = self.is_practice() || other.is_practice();
        let is_assisted = self.is_assisted() || other.is_assisted();
        *self =
            if is_practice && is_assisted { Self::AssistedPractice } else { (*self).max(*other) };
    }
}

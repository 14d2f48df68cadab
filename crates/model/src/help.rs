use serde::{Deserialize, Serialize};

/// Whether the player has had help with a board: a hint, the odds, an undo, a refused move or a look
/// at the mines. It is stored as a boolean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub enum Help {
    #[default]
    None,
    Given,
}

impl Help {
    pub fn is_given(self) -> bool {
        self == Self::Given
    }
}

impl From<bool> for Help {
    fn from(is_given: bool) -> Self {
        if is_given { Self::Given } else { Self::None }
    }
}

impl From<Help> for bool {
    fn from(help: Help) -> Self {
        help.is_given()
    }
}

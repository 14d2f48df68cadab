use serde::{Deserialize, Serialize};

use crate::{GameId, Timestamp};

/// What the app notes about this browser. Losing it costs no data, so it has no version.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Device {
    /// When the browser was last asked to keep the data.
    pub protected: Option<Timestamp>,
    /// The game on which the app crashed. It opens only when the player asks for it.
    pub set_aside: Option<GameId>,
}

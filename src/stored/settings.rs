//! Settings are stored field for field.

use super::Stored;
use crate::state::{Fault, Settings};

impl Stored for Settings {
    const VERSION: u32 = 1;
    type Fields = Self;

    fn to_fields(&self) -> Self {
        *self
    }

    fn from_fields(settings: Self) -> Result<Self, Fault> {
        Self::HOLD_MS.contains(&settings.hold_ms).then_some(settings).ok_or(Fault::Damaged)
    }
}

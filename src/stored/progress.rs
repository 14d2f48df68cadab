//! Lessons, drills and mistakes.

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::state::{Fault, Progress};

/// Far more than the app writes. It bounds the work of a merge.
const MOST_COUNTS: usize = 2000;

#[derive(Serialize, Deserialize)]
pub struct Fields {
    counts: Vec<(String, u32)>,
}

impl Stored for Progress {
    const VERSION: u32 = 1;
    type Fields = Fields;

    fn to_fields(&self) -> Fields {
        Fields { counts: self.0.clone() }
    }

    fn from_fields(Fields { counts }: Fields) -> Result<Self, Fault> {
        let is_sound =
            counts.len() <= MOST_COUNTS && counts.iter().all(|(name, _)| name.len() <= 64);
        is_sound.then_some(Self(counts)).ok_or(Fault::Damaged)
    }
}

//! Lessons, drills and mistakes.

use super::{Json, Object, Read, Stored, json};
use crate::state::{Fault, Progress};

/// Far more than the app writes. They bound the work of a merge.
const MOST_COUNTS: usize = 2000;
const LONGEST_NAME: usize = 64;

impl Stored for Progress {
    const VERSION: u32 = 1;

    fn write_fields(&self, object: &mut Object) {
        let mut counts =
            self.0.iter().map(|(name, count)| format!("[{},{count}]", json::quoted(name)));
        object.plain("counts", &json::list(&mut counts));
    }

    fn read_fields(object: Json) -> Read<Self> {
        let mut counts = Vec::new();
        for pair in object.get("counts").list()? {
            match pair.list()?[..] {
                [name, count]
                    if counts.len() < MOST_COUNTS && name.text()?.len() <= LONGEST_NAME =>
                {
                    counts.push((name.text()?.into(), count.number()?))
                }
                _ => return Err(Fault::Damaged),
            }
        }
        Ok(Self(counts))
    }
}

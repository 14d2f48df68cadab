//! Regions that were counted lately, so that one that has not changed is not counted again.

use std::rc::Rc;

use super::{knowledge::Clue, tally::Tally};
use crate::Size;

const PLACES: usize = 1024;
const MOST_BYTES: u64 = 8_000_000;

/// A newer region takes the place of an older one with the same hash.
#[derive(Default)]
pub struct Memo {
    /// Spots mean other cells on a board of another size.
    size: Option<Size>,
    places: Vec<Option<(Vec<Clue>, Rc<Tally>)>>,
    bytes: u64,
}

impl Memo {
    pub fn recall(&mut self, size: Size, clues: &[Clue]) -> Option<Rc<Tally>> {
        if self.size.replace(size) != Some(size) {
            self.forget();
        }
        let (kept, tally) = self.places.get(place(clues))?.as_ref()?;
        (kept == clues).then(|| tally.clone())
    }

    pub fn keep(&mut self, clues: &[Clue], tally: &Rc<Tally>) {
        if tally.bytes() > MOST_BYTES / 2 {
            return;
        }
        if self.bytes + tally.bytes() > MOST_BYTES {
            self.forget();
        }
        self.places.resize(PLACES, None);
        let old = self.places[place(clues)].replace((clues.to_vec(), tally.clone()));
        self.bytes = self.bytes + tally.bytes() - old.map_or(0, |(_, old)| old.bytes());
    }

    fn forget(&mut self) {
        self.places.clear();
        self.bytes = 0;
    }
}

fn place(clues: &[Clue]) -> usize {
    let mix = |hash: u32, clue: &Clue| {
        let word = (clue.spot as u32) << 12 | u32::from(clue.around) << 4 | clue.need as u32;
        (hash.rotate_left(5) ^ word).wrapping_mul(0x9e37_79b9)
    };
    (clues.iter().fold(0, mix) >> (32 - PLACES.ilog2())) as usize
}

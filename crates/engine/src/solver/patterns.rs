//! The cheap rules: what one number says, and what two say together.

use super::knowledge::{Clash, Clue, Knowledge, Rule};

const STEPS: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// For each cell of the 5×5 square about a number, the number's neighbours that it does not touch.
const UNSHARED: [u8; 25] = {
    let mut masks = [0; 25];
    let mut index = 0;
    while index < 25 * 8 {
        let (place, bit) = (index / 8, index % 8);
        let (x, y) = (place as isize % 5 - 2, place as isize / 5 - 2);
        if (STEPS[bit].0 - x).abs() > 1 || (STEPS[bit].1 - y).abs() > 1 {
            masks[place] |= 1 << bit;
        }
        index += 1;
    }
    masks
};

/// A table, because the baseline x86 has no instruction for it.
#[inline]
pub fn count(mask: u8) -> i8 {
    const COUNTS: [i8; 256] = {
        let mut counts = [0; 256];
        let mut mask = 0;
        while mask < 256 {
            counts[mask] = mask.count_ones() as i8;
            mask += 1;
        }
        counts
    };
    COUNTS[usize::from(mask)]
}

/// Two numbers of which `greater` needs as many more mines as it has cells of its own. Those
/// cells are mines, and the cells of `lesser`'s own are safe. Each `around` holds only own cells.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub greater: Clue,
    pub lesser: Clue,
}

impl Knowledge {
    /// Settles every number that has all its mines, or no cell to spare.
    pub fn apply_one_number(&mut self) -> Result<(), Clash> {
        while let Some(Clue { spot, around, need }) = self.next_changed(Rule::One) {
            let room = count(around);
            if need == 0 || need == room {
                self.decide_around(spot, around, need > 0);
            } else if (0..room).contains(&need) {
                self.list(Rule::Two, spot);
            } else {
                return Err(Clash(spot));
            }
        }
        Ok(())
    }

    /// Applies the first pair of numbers that proves something, and returns whether one did.
    pub fn apply_two_numbers(&mut self) -> bool {
        while let Some(clue) = self.next_changed(Rule::Two) {
            if clue.around == 0 {
                continue;
            }
            let Some(Pair { greater, lesser }) = self.pairs(clue).next() else {
                self.list(Rule::Chain, clue.spot);
                continue;
            };
            self.decide_around(greater.spot, greater.around, true);
            self.decide_around(lesser.spot, lesser.around, false);
            self.list(Rule::Two, clue.spot);
            return true;
        }
        false
    }

    /// Applies both rules until neither finds more.
    pub fn apply_patterns(&mut self) -> Result<(), Clash> {
        self.apply_one_number()?;
        while self.apply_two_numbers() {
            self.apply_one_number()?;
        }
        Ok(())
    }

    /// The pairs with `clue` in them that prove something.
    #[inline]
    pub fn pairs(&self, clue: Clue) -> impl Iterator<Item = Pair> {
        let stride = self.stride();
        let spot_at =
            move |place: usize| clue.spot + place / 5 * stride + place % 5 - 2 * stride - 2;
        let mut near = 0u32;
        for (place, unshared) in UNSHARED.into_iter().enumerate() {
            let shares = clue.around & !unshared != 0;
            near |= u32::from(shares & self.is_clue(spot_at(place))) << place;
        }
        std::iter::from_fn(move || {
            while near != 0 {
                let place = near.trailing_zeros() as usize;
                near &= near - 1;
                let other = self.clue(spot_at(place));
                let first = Clue { around: clue.around & UNSHARED[place], ..clue };
                let second = Clue { around: other.around & UNSHARED[24 - place], ..other };
                if first.around | second.around == 0 {
                    continue;
                } else if first.need - second.need == count(first.around) {
                    return Some(Pair { greater: first, lesser: second });
                } else if second.need - first.need == count(second.around) {
                    return Some(Pair { greater: second, lesser: first });
                }
            }
            None
        })
    }
}

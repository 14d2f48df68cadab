//! The cheap rules: what one number says, and what two say together.

use super::knowledge::{Clash, Clue, Fact, Knowledge, Rule};
use crate::{Coord, Position, Shape, shape::AROUND};

/// For each cell of the 5×5 square about a number, the number's neighbours that it does not touch.
const UNSHARED: [u8; 25] = {
    let mut masks = [0; 25];
    let mut index = 0;
    while index < 25 * 8 {
        let (place, bit) = (index / 8, index % 8);
        let (x, y) = (place as isize % 5 - 2, place as isize / 5 - 2);
        if (AROUND[bit].0 as isize - x).abs() > 1 || (AROUND[bit].1 as isize - y).abs() > 1 {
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

impl Pair {
    /// Each `around` must hold only the number's own cells.
    #[inline]
    fn of(one: Clue, other: Clue) -> Option<Self> {
        if one.around | other.around == 0 {
            None
        } else if one.need - other.need == count(one.around) {
            Some(Self { greater: one, lesser: other })
        } else if other.need - one.need == count(other.around) {
            Some(Self { greater: other, lesser: one })
        } else {
            None
        }
    }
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
            let Some(Pair { greater, lesser }) = self.find_pair(clue, |_| true) else {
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
    pub fn pairs(&self, clue: Clue) -> impl Iterator<Item = Pair> + use<> {
        let mut pairs = Vec::new();
        self.find_pair(clue, |pair| {
            pairs.push(pair);
            false
        });
        pairs.into_iter()
    }

    /// The first of those pairs that is wanted.
    #[inline]
    fn find_pair(&self, clue: Clue, mut is_wanted: impl FnMut(Pair) -> bool) -> Option<Pair> {
        if self.size().shape() == Shape::Square {
            self.pairs_on_squares(clue).find(|&pair| is_wanted(pair))
        } else {
            self.pairs_on_any_shape(clue).find(|&pair| is_wanted(pair))
        }
    }

    fn pairs_on_any_shape(&self, clue: Clue) -> impl Iterator<Item = Pair> {
        let own_cells = move |clue: Clue, other: Clue| {
            let (cells, theirs) = (self.neighbours(clue.spot), self.neighbours(other.spot));
            let shared =
                (0..8).fold(0, |mask, bit| mask | u8::from(theirs.contains(&cells[bit])) << bit);
            Clue { around: clue.around & !shared, ..clue }
        };
        let cells = self.picked(clue.spot, clue.around);
        let mut others =
            Vec::from_iter(cells.flat_map(|cell| self.picked(cell, self.open_around(cell))));
        others.sort_unstable();
        others.dedup();
        let others = others.into_iter().map(|spot| self.clue(spot));
        others.filter_map(move |other| Pair::of(own_cells(clue, other), own_cells(other, clue)))
    }

    /// The same, by a table of the cells that two squares share. It makes dealing much quicker.
    #[inline]
    fn pairs_on_squares(&self, clue: Clue) -> impl Iterator<Item = Pair> {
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
                if let Some(pair) = Pair::of(first, second) {
                    return Some(pair);
                }
            }
            None
        })
    }
}

impl Position {
    /// What single numbers settle, one after another, given that `mines` are mines: each covered
    /// cell, with whether it is a mine. It is `None` if that leads to a contradiction.
    pub fn settled_by_one_number(&self, mines: &[Coord]) -> Option<Vec<(Coord, bool)>> {
        let mut known = Knowledge::of(self);
        for spot in Vec::from_iter(known.undecided_spots()) {
            if mines.contains(&known.coord(spot)) {
                known.decide(spot, true);
            }
        }
        known.apply_one_number().ok()?;
        let settled = |cell| match known.fact(known.spot(cell)) {
            fact @ (Fact::Mine | Fact::Safe) => Some((cell, fact == Fact::Mine)),
            _ => None,
        };
        Some(self.size().cells().filter_map(settled).collect())
    }
}

//! What is known of each cell, kept up to date one cell at a time.

use std::rc::Rc;

use crate::{Coord, Position, Shape, Size, shape::AROUND};

/// A cell's place in a grid that has two spare cells on every side, so that a step to a
/// neighbour, or to a neighbour's neighbour, needs no test for the edge.
pub type Spot = usize;

/// A spot that is off every board.
const NOWHERE: Spot = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Undecided,
    /// Proved safe, but not open.
    Safe,
    Mine,
    Open,
    /// A blank cell is this too, since it holds no mine and says nothing.
    OffBoard,
}

/// What an open number still says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clue {
    pub spot: Spot,
    /// Its undecided neighbours: a bit for each, row by row from the lowest.
    pub around: u8,
    /// The mines among them.
    pub need: i8,
}

/// The number at this spot cannot be satisfied along with the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash(pub Spot);

/// The kinds of reasoning that each keep a list of the numbers changed since they last looked.
#[derive(Clone, Copy)]
pub enum Rule {
    One,
    Two,
    Chain,
}

#[derive(Clone, Copy)]
struct Cell {
    fact: Fact,
    around: u8,
    /// Until the cell is open, this counts only its known mines, downward.
    need: i8,
    /// A bit for each [`Rule`] whose list holds this cell.
    listed: u8,
}

#[derive(Clone)]
pub struct Knowledge {
    size: Size,
    cells: Vec<Cell>,
    /// On squares, every spot has its neighbours at these distances.
    neighbours: [isize; 8],
    /// On any other shape, each spot's neighbours are looked up here.
    table: Option<Rc<[[u32; 8]]>>,
    changed: [Vec<Spot>; 3],
    /// Cells proved safe, for whoever plays to take and open.
    pub found: Vec<Spot>,
    pub undecided: usize,
    /// The total, less the mines that are proved. It means nothing for a position with no total.
    pub mines_left: isize,
}

impl Knowledge {
    /// A board with nothing open.
    pub fn covered(size: Size, mines: u16) -> Self {
        Self::of(&Position::covered(size, mines))
    }

    /// The numbers of `position`, with nothing deduced yet.
    pub fn of(position: &Position) -> Self {
        let size = position.size();
        let stride = isize::from(size.width()) + 2;
        let off_board = Cell { fact: Fact::OffBoard, around: 0, need: 0, listed: 0 };
        let mut known = Self {
            size,
            cells: vec![off_board; stride as usize * (usize::from(size.height()) + 4) + 2],
            neighbours: AROUND.map(|(dx, dy)| isize::from(dy) * stride + isize::from(dx)),
            table: None,
            changed: Default::default(),
            found: Vec::new(),
            undecided: 0,
            mines_left: position.mines().unwrap_or(0) as isize,
        };
        if size.shape() != Shape::Square {
            known.table = Some(known.table_of_neighbours());
        }
        for cell in size.cells().filter(|&cell| !position.shows_blank(cell)) {
            let (spot, number) = (known.spot(cell), position.number(cell));
            known.cells[spot].fact = number.map_or(Fact::Undecided, |_| Fact::Open);
            known.cells[spot].need = number.unwrap_or(0) as i8;
            if number.is_none() {
                known.undecided += 1;
                for (bit, next) in known.neighbours(spot).into_iter().enumerate() {
                    known.cells[next].around |= 0x80 >> bit;
                }
            }
        }
        for spot in 0..known.cells.len() {
            if let Cell { fact: Fact::Open, around, need, .. } = known.cells[spot]
                && (around != 0 || need != 0)
            {
                known.list(Rule::One, spot);
            }
        }
        known
    }

    fn table_of_neighbours(&self) -> Rc<[[u32; 8]]> {
        let mut table = vec![[NOWHERE as u32; 8]; self.spots()];
        for cell in self.size.cells() {
            let spot =
                |offset| self.size.shifted(cell, offset).map_or(NOWHERE, |next| self.spot(next));
            table[self.spot(cell)] =
                self.size.shape().offsets(cell.y).map(|offset| spot(offset) as u32);
        }
        table.into()
    }

    /// Becomes a copy of `other`, a board of the same size, without allocating.
    pub fn restore(&mut self, other: &Self) {
        self.cells.copy_from_slice(&other.cells);
        self.changed.iter_mut().zip(&other.changed).for_each(|(own, list)| own.clone_from(list));
        self.found.clone_from(&other.found);
        (self.undecided, self.mines_left) = (other.undecided, other.mines_left);
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// One more than the highest spot.
    pub fn spots(&self) -> usize {
        self.cells.len()
    }

    pub fn stride(&self) -> usize {
        usize::from(self.size.width()) + 2
    }

    pub fn spot(&self, cell: Coord) -> Spot {
        (usize::from(cell.y) + 2) * self.stride() + usize::from(cell.x) + 2
    }

    pub fn coord(&self, spot: Spot) -> Coord {
        Coord::new(((spot - 2) % self.stride()) as u8, ((spot - 2) / self.stride() - 2) as u8)
    }

    #[inline]
    pub fn fact(&self, spot: Spot) -> Fact {
        self.cells[spot].fact
    }

    #[inline]
    pub fn neighbours(&self, spot: Spot) -> [Spot; 8] {
        match &self.table {
            None => self.neighbours.map(|offset| spot.wrapping_add_signed(offset)),
            Some(table) => table[spot].map(|next| next as Spot),
        }
    }

    /// The neighbours of `spot` that `mask` picks, as in [`Clue::around`].
    #[inline]
    pub fn picked(&self, spot: Spot, mut mask: u8) -> impl Iterator<Item = Spot> + use<> {
        let neighbours = self.neighbours(spot);
        std::iter::from_fn(move || {
            let next = *neighbours.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(next)
        })
    }

    /// The number at `spot`, whether or not it still says anything.
    #[inline]
    pub fn clue(&self, spot: Spot) -> Clue {
        let Cell { around, need, .. } = self.cells[spot];
        Clue { spot, around, need }
    }

    /// Whether `spot` is a number beside an undecided cell.
    #[inline]
    pub fn is_clue(&self, spot: Spot) -> bool {
        let cell = self.cells[spot];
        (cell.fact == Fact::Open) & (cell.around != 0)
    }

    pub fn clues(&self) -> impl Iterator<Item = Clue> {
        (0..self.spots()).filter(|&spot| self.is_clue(spot)).map(|spot| self.clue(spot))
    }

    pub fn undecided_spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.spots()).filter(|&spot| self.fact(spot) == Fact::Undecided)
    }

    /// Records that an undecided cell is a mine, or is safe.
    #[inline]
    pub fn decide(&mut self, spot: Spot, mine: bool) {
        debug_assert_eq!(self.fact(spot), Fact::Undecided);
        self.cells[spot].fact = if mine { Fact::Mine } else { Fact::Safe };
        self.undecided -= 1;
        self.mines_left -= isize::from(mine);
        if !mine {
            self.found.push(spot);
        }
        // Gathered in a mask, since a branch for each neighbour would be mispredicted often.
        let mut unlisted = 0;
        for (bit, next) in self.neighbours(spot).into_iter().enumerate() {
            let cell = &mut self.cells[next];
            cell.around &= !(0x80 >> bit);
            // `NOWHERE` is next to any number of mines.
            cell.need = cell.need.wrapping_sub(mine.into());
            unlisted |= u8::from((cell.fact == Fact::Open) & (cell.listed & 1 == 0)) << bit;
        }
        for next in self.picked(spot, unlisted) {
            self.list(Rule::One, next);
        }
    }

    pub fn decide_around(&mut self, spot: Spot, mask: u8, mine: bool) {
        self.picked(spot, mask).for_each(|next| self.decide(next, mine));
    }

    /// Shows the number of a cell that was decided to be safe.
    #[inline]
    pub fn open(&mut self, spot: Spot, number: u8) {
        self.cells[spot].fact = Fact::Open;
        self.renumber(spot, number as i8);
    }

    /// Changes the number of an open cell.
    #[inline]
    pub fn renumber(&mut self, spot: Spot, by: i8) {
        self.cells[spot].need += by;
        self.list(Rule::One, spot);
    }

    /// Asks `rule` to look at the number at `spot`.
    #[inline]
    pub fn list(&mut self, rule: Rule, spot: Spot) {
        let listed = &mut self.cells[spot].listed;
        if *listed & 1 << rule as u8 == 0 {
            *listed |= 1 << rule as u8;
            self.changed[rule as usize].push(spot);
        }
    }

    /// Returns whether `rule` had yet to look at `spot`, which it now need not.
    #[inline]
    pub fn unlist(&mut self, rule: Rule, spot: Spot) -> bool {
        let listed = &mut self.cells[spot].listed;
        let was = *listed & 1 << rule as u8 != 0;
        *listed &= !(1 << rule as u8);
        was
    }

    /// The next number that `rule` has to look at.
    #[inline]
    pub fn next_changed(&mut self, rule: Rule) -> Option<Clue> {
        loop {
            let spot = self.changed[rule as usize].pop()?;
            if self.unlist(rule, spot) {
                return Some(self.clue(spot));
            }
        }
    }
}

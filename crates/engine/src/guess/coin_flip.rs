//! 50/50s: two ways to lay some mines that no number can ever tell apart. That risk comes whatever
//! the player does, so a guess into one is cheaper than its chance of a mine suggests.

use crate::solver::{Fact, Knowledge, Spot};

/// The places in [`Knowledge::neighbours`] that make a 2x2 box with a cell: the two beside it, and
/// the one across.
const BOXES: [[usize; 3]; 4] = [[1, 3, 0], [1, 4, 2], [6, 3, 5], [6, 4, 7]];

/// Some undecided cells, and whether each is a mine. The other way has each the other way round.
type Way = [(Spot, bool)];

/// A 50/50 that the board may turn out to hold.
pub struct CoinFlip {
    way: Vec<(Spot, bool)>,
    /// The undecided cells that would tell the two ways apart, unless they are all mines.
    walls: Vec<Spot>,
}

impl CoinFlip {
    /// `None` if the mine total or a safe cell tells `way` from its opposite.
    fn new(known: &Knowledge, way: &Way) -> Option<Self> {
        let mines = way.iter().filter(|&&(_, is_mine)| is_mine).count();
        if 2 * mines != way.len()
            || way.iter().any(|&(cell, _)| known.fact(cell) != Fact::Undecided)
        {
            return None;
        }
        // How much higher an onlooker's number is in this way than in the other.
        let tilt = |onlooker| -> i32 {
            let seen = way.iter().filter(|&&(cell, _)| known.neighbours(cell).contains(&onlooker));
            seen.map(|&(_, is_mine)| if is_mine { 1 } else { -1 }).sum()
        };
        let onlookers = || way.iter().flat_map(|&(cell, _)| known.neighbours(cell));
        let is_safe = |cell| matches!(known.fact(cell), Fact::Open | Fact::Safe);
        if onlookers().any(|cell| is_safe(cell) && tilt(cell) != 0) {
            return None;
        }
        let mut walls = Vec::new();
        for onlooker in onlookers().filter(|&cell| known.fact(cell) == Fact::Undecided) {
            let is_new =
                way.iter().all(|&(cell, _)| cell != onlooker) && !walls.contains(&onlooker);
            if is_new && tilt(onlooker) != 0 {
                walls.push(onlooker);
            }
        }
        Some(Self { way: way.to_vec(), walls })
    }

    /// The 50/50s that `cell` could be part of, each taken the way that has a mine there.
    pub fn all_at(known: &Knowledge, cell: Spot) -> Vec<Self> {
        let around = known.neighbours(cell);
        let pair = |other| Self::new(known, &[(cell, true), (other, false)]);
        let square = |places: [usize; 3]| {
            let [one, other, across] = places.map(|place| around[place]);
            Self::new(known, &[(cell, true), (one, false), (other, false), (across, true)])
        };
        let pairs = around.into_iter().filter_map(pair);
        let mut flips = Vec::from_iter(pairs.chain(BOXES.into_iter().filter_map(square)));
        let chain = see_saw(known, cell);
        if !flips.iter().any(|flip| flip.is(&chain)) {
            flips.extend(Self::new(known, &chain));
        }
        flips
    }

    fn is(&self, way: &Way) -> bool {
        self.way.len() == way.len() && way.iter().all(|cell| self.way.contains(cell))
    }

    pub fn cells(&self) -> impl Iterator<Item = Spot> {
        self.way.iter().map(|&(cell, _)| cell)
    }

    pub fn mines(&self) -> usize {
        self.way.len() / 2
    }

    /// A quick idea of how likely the mines are to lie in this way, and to wall it in.
    pub fn rough_chance(&self, chances: &[f64]) -> f64 {
        let either_way = |cell: Spot| chances[cell].min(1.0 - chances[cell]);
        let one_mine = self.cells().map(either_way).fold(0.5, f64::min);
        let further_mines = (2.0 * one_mine).powi(2 * (self.mines() as i32 - 1));
        one_mine * further_mines * self.walls.iter().map(|&wall| chances[wall]).product::<f64>()
    }

    /// The position in which they do.
    pub fn supposed(&self, known: &Knowledge) -> Knowledge {
        let mut supposed = known.clone();
        self.way.iter().for_each(|&(cell, is_mine)| supposed.decide(cell, is_mine));
        self.walls.iter().for_each(|&wall| supposed.decide(wall, true));
        supposed
    }
}

/// A cell of a 50/50 that is certain. Waiting gains nothing, and its number may help.
pub fn find_certain(known: &Knowledge) -> Option<Spot> {
    known.undecided_spots().find(|&cell| {
        CoinFlip::new(known, &see_saw(known, cell)).is_some_and(|flip| flip.walls.is_empty())
    })
}

/// The cells that numbers with one mine in two cells settle, if `start` is a mine. A very long
/// chain is cut short, and the number where it is cut then tells its two ways apart.
fn see_saw(known: &Knowledge, start: Spot) -> Vec<(Spot, bool)> {
    const LONGEST: usize = 32;
    let (mut way, mut done) = (vec![(start, true)], 0);
    while let Some(&(cell, is_mine)) = way.get(done).filter(|_| done < LONGEST) {
        done += 1;
        let clues = known.picked(cell, known.open_around(cell)).map(|spot| known.clue(spot));
        let pairs = clues.filter(|clue| clue.need == 1 && clue.around.count_ones() == 2);
        for other in pairs.flat_map(|clue| known.picked(clue.spot, clue.around)) {
            if way.iter().all(|&(cell, _)| cell != other) {
                way.push((other, !is_mine));
            }
        }
    }
    way
}

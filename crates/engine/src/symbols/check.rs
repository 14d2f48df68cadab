//! The solver's check of a reading.

use super::{Meaning, Total, options::Options, rules::Rules};
use crate::{
    Budget, Coord, Position, Solver,
    solver::{Knowledge, Misfit},
};

/// With more undecided cells, a total that is within the numbers' bounds is taken to fit.
const MOST_CELLS_TO_COUNT: usize = 1_000;

/// Why the rules refuse a reading.
#[derive(Clone, Copy, PartialEq)]
pub enum Clash {
    At(Coord),
    Total,
}

/// Asks the solver whether mines can be laid to suit what `options` has settled.
pub fn check(
    rules: &Rules,
    options: &Options,
    solver: &mut Solver,
    budget: &mut Budget,
) -> Result<(), Clash> {
    let total = total(rules, options);
    let mut known = knowledge(rules, options);
    let is_counted = total.is_some() && !rules.is_cut && known.undecided <= MOST_CELLS_TO_COUNT;
    // Given a total that nothing fits, the solver stops at the bounds, and spares the odds.
    let tried = total.filter(|_| is_counted).map_or(-1, |total| total as isize);
    known.mines_left += tried;
    match solver.weigh(&mut known, budget) {
        Ok(_) => Ok(()),
        Err(Misfit::Numbers(clash)) => Err(Clash::At(known.coord(clash.0))),
        Err(Misfit::Total { fewest, most }) => {
            let proved = (tried - known.mines_left) as usize;
            let most = if rules.is_cut { usize::MAX } else { proved + most };
            let is_within = total.is_none_or(|total| (proved + fewest..=most).contains(&total));
            if is_within && !is_counted { Ok(()) } else { Err(Clash::Total) }
        }
    }
}

fn knowledge(rules: &Rules, options: &Options) -> Knowledge {
    let mut position = Position::covered(rules.size(), 0);
    for cell in rules.size().cells() {
        if let Some((low, high)) = options.of(rules.cells[cell]).number_range()
            && low == high
        {
            position.open(cell, low);
        }
    }
    let mut known = Knowledge::of(&position);
    for cell in rules.size().cells().filter(|&cell| position.number(cell).is_none()) {
        if let Some(is_mine) = options.is_mine(cell) {
            known.decide(known.spot(cell), is_mine);
        }
    }
    known
}

/// The mine total, unless it is unknown or depends on a symbol that is not settled.
fn total(rules: &Rules, options: &Options) -> Option<usize> {
    match rules.total {
        Total::Unknown => None,
        Total::Mines(mines) => Some(mines.into()),
        // Flags may be out of sight.
        Total::Left(_) if rules.is_cut => None,
        Total::Left(left) => {
            let marked = rules.places.iter().enumerate().map(|(symbol, places)| {
                let meanings = options.of(symbol);
                let may_count = meanings.has(Meaning::Flag) || meanings.has(Meaning::Mine);
                match may_count && !places.is_empty() {
                    true => meanings.is_settled().then_some(places.len()),
                    false => Some(0),
                }
            });
            Some(usize::from(left) + marked.sum::<Option<usize>>()?)
        }
    }
}

//! Joins the regions, and the cells that no number touches, through the mine total.

use std::rc::Rc;

use super::{
    budget::{Budget, TooHard},
    knowledge::Spot,
    tally::Tally,
    wide::{Wide, dot, pick},
};
use crate::random::Random;

/// Regions multiplied in halves, so that memory stays near linear in their number.
struct Product<'a> {
    /// Layouts by their number of mines, from the fewest.
    layouts: Vec<Wide>,
    parts: Parts<'a>,
}

enum Parts<'a> {
    None,
    One(&'a Tally),
    Two(Box<[Product<'a>; 2]>),
}

impl<'a> Product<'a> {
    /// Only the first `length` totals are kept: the others need more mines than there are.
    fn of(regions: &'a [Rc<Tally>], length: usize, budget: &mut Budget) -> Result<Self, TooHard> {
        let (left, right) = match regions {
            [] => return Ok(Self { layouts: vec![Wide::ONE], parts: Parts::None }),
            [one] => return Ok(Self { layouts: one.layouts().to_vec(), parts: Parts::One(one) }),
            _ => regions.split_at(regions.len() / 2),
        };
        let halves = [Self::of(left, length, budget)?, Self::of(right, length, budget)?];
        let [left, right] = halves.each_ref().map(|half| &half.layouts);
        budget.spend(left.len() * right.len())?;
        let mut layouts = vec![Wide::ZERO; length.min(left.len() + right.len() - 1)];
        for (mines, &ways) in left.iter().enumerate().take(length) {
            layouts[mines..].iter_mut().zip(right).for_each(|(sum, &more)| *sum += ways * more);
        }
        Ok(Self { layouts, parts: Parts::Two(Box::new(halves)) })
    }

    /// Adds to `mines` one of the layouts that `layouts[index]` counts.
    fn draw(&self, index: usize, random: &mut Random, mines: &mut Vec<Spot>) {
        match &self.parts {
            Parts::None => {}
            Parts::One(region) => region.draw(index, random, mines),
            Parts::Two(halves) => {
                let [left, right] = &**halves;
                let splits = (0..=index).filter_map(|split| {
                    Some((split, *left.layouts.get(split)? * *right.layouts.get(index - split)?))
                });
                let split = pick(splits, random).expect("a counted layout splits in some way");
                left.draw(split, random, mines);
                right.draw(index - split, random, mines);
            }
        }
    }

    fn share(&self, weights: &[Wide], give: &mut dyn FnMut(Spot, f64)) {
        match &self.parts {
            Parts::None => {}
            Parts::One(region) => region.share(weights, give),
            Parts::Two(halves) => {
                for (half, other) in [(&halves[0], &halves[1]), (&halves[1], &halves[0])] {
                    let weight =
                        |mines| dot(&other.layouts, weights.get(mines..).unwrap_or_default());
                    half.share(&(0..half.layouts.len()).map(weight).collect::<Vec<_>>(), give);
                }
            }
        }
    }
}

/// The whole board.
pub struct Joined {
    /// How many layouts fit it. If none does, no chances were given.
    pub layouts: Wide,
    /// The chance of a mine in each cell that no number touches.
    pub elsewhere: f64,
}

/// Shares `mines` among `regions` and `untouched` other cells, and gives each region's chances.
pub fn join(
    regions: &[Rc<Tally>],
    untouched: usize,
    mines: isize,
    budget: &mut Budget,
    give: &mut dyn FnMut(Spot, f64),
) -> Result<Joined, TooHard> {
    let fewest: usize = regions.iter().map(|region| region.fewest()).sum();
    let Ok(spare) = usize::try_from(mines - fewest as isize) else {
        return Ok(Joined { layouts: Wide::ZERO, elsewhere: 0.0 });
    };
    let product = Product::of(regions, spare + 1, budget)?;

    // The regions leave `spare - index` mines, and there are this many ways to place those.
    let mut weights = vec![Wide::ZERO; product.layouts.len()];
    let (mut mine, mut safe) = (Wide::ZERO, Wide::ZERO);
    for (left, ways) in ways_to_place(spare, untouched) {
        if let Some(weight) = weights.get_mut(spare - left) {
            *weight = ways;
            let layouts = ways * product.layouts[spare - left];
            mine += layouts * left as f64;
            safe += layouts * (untouched - left) as f64;
        }
    }
    let layouts = dot(&product.layouts, &weights);
    if !layouts.is_zero() {
        product.share(&weights, give);
    }
    Ok(Joined { layouts, elsewhere: mine.chance_against(safe) })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoLayout {
    NoneFits,
    /// The budget does not cover counting them.
    TooTangled,
}

/// Draws one of the ways to share `mines` among `regions` and the `untouched` other cells.
pub fn draw(
    regions: &[Rc<Tally>],
    untouched: Vec<Spot>,
    mines: isize,
    budget: &mut Budget,
    random: &mut Random,
) -> Result<Vec<Spot>, NoLayout> {
    let fewest: usize = regions.iter().map(|region| region.fewest()).sum();
    let spare = usize::try_from(mines - fewest as isize).map_err(|_| NoLayout::NoneFits)?;
    let product = Product::of(regions, spare + 1, budget).map_err(|_| NoLayout::TooTangled)?;
    let shares = ways_to_place(spare, untouched.len())
        .filter_map(|(left, ways)| Some((left, ways * *product.layouts.get(spare - left)?)));
    let left = pick(shares, random).ok_or(NoLayout::NoneFits)?;
    let mut mines = random.take(untouched, left).collect();
    product.draw(spare - left, random, &mut mines);
    Ok(mines)
}

/// Each number of mines up to `most` that `cells` can hold, with the ways to place them.
fn ways_to_place(most: usize, cells: usize) -> impl Iterator<Item = (usize, Wide)> {
    (0..=most.min(cells)).scan(Wide::ONE, move |ways, mines| {
        let next = *ways * ((cells - mines) as f64 / (mines + 1) as f64);
        Some((mines, std::mem::replace(ways, next)))
    })
}

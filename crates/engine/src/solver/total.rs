//! Joins the regions, and the cells that no number touches, through the mine total.

use std::rc::Rc;

use super::{
    budget::{Budget, TooHard},
    knowledge::Spot,
    tally::Tally,
    wide::{Wide, dot},
};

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
    let (mut ways, mut mine, mut safe) = (Wide::ONE, Wide::ZERO, Wide::ZERO);
    for left in 0..=spare.min(untouched) {
        if let Some(weight) = weights.get_mut(spare - left) {
            *weight = ways;
            let layouts = ways * product.layouts[spare - left];
            mine += layouts * left as f64;
            safe += layouts * (untouched - left) as f64;
        }
        ways = ways * ((untouched - left) as f64 / (left + 1) as f64);
    }
    let layouts = dot(&product.layouts, &weights);
    if !layouts.is_zero() {
        product.share(&weights, give);
    }
    Ok(Joined { layouts, elsewhere: mine.chance_against(safe) })
}

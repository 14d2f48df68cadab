//! Chances for a position that is too tangled to count.
//!
//! The mine total is replaced by one prior odds for every cell, tuned until the chances add up to
//! it. Regions that were counted are exact for that prior, and the rest use belief propagation.

use std::rc::Rc;

use super::{
    knowledge::{Clue, Knowledge},
    tally::Tally,
    wide::{Wide, dot},
};

const ROUNDS: usize = 40;
/// An estimate comes no nearer than this to 0 or 1, which only a proof may claim.
const DOUBT: f64 = 0.001;

/// Fills `chances`, by spot, for every undecided cell.
pub fn estimate(known: &Knowledge, counted: &[Rc<Tally>], tangled: &[Clue], chances: &mut [f64]) {
    let mut is_counted = vec![false; known.spots()];
    for (cells, _) in counted.iter().flat_map(|region| region.graph.layers()) {
        cells.iter().for_each(|&cell| is_counted[cell as usize] = true);
    }
    let others: Vec<_> = known.undecided_spots().filter(|&spot| !is_counted[spot]).collect();
    let odds_of = |mines: f64| {
        let density = (mines / known.undecided as f64).clamp(1e-6, 1.0 - 1e-6);
        density / (1.0 - density)
    };
    let wanted = odds_of(known.mines_left as f64);

    // Two numbers with the same cells are one piece of evidence.
    let repeats = |clue: &Clue| {
        let cells = |clue: Clue| known.picked(clue.spot, clue.around);
        let beside =
            cells(*clue).take(1).flat_map(|cell| known.picked(cell, known.open_around(cell)));
        beside
            .filter(|&other| other < clue.spot)
            .any(|other| cells(known.clue(other)).eq(cells(*clue)))
    };
    let tangled: Vec<&Clue> = tangled.iter().filter(|clue| !repeats(clue)).collect();

    // How much each clue multiplies the odds of each of its cells, and for each cell the product.
    let mut messages = vec![[1.0; 8]; tangled.len()];
    let mut evidence = vec![1.0; known.spots()];
    let mut prior = wanted;
    for _ in 0..ROUNDS {
        for (clue, messages) in tangled.iter().zip(&mut messages) {
            let cells = || known.picked(clue.spot, clue.around);
            let mut odds = [0.0; 8];
            for ((odds, cell), message) in odds.iter_mut().zip(cells()).zip(*messages) {
                *odds = prior * evidence[cell] / message;
            }
            for ((cell, message), fresh) in
                cells().zip(messages).zip(infer(odds, clue.need as usize))
            {
                // Going half way stops the messages from swinging around a loop.
                let change = (fresh / *message).sqrt();
                *message *= change;
                evidence[cell] *= change;
            }
        }
        for &spot in &others {
            chances[spot] = (1.0 - 1.0 / (1.0 + prior * evidence[spot])).clamp(DOUBT, 1.0 - DOUBT);
        }
        let expected = others.iter().map(|&spot| chances[spot]).sum::<f64>()
            + counted.iter().map(|region| expected_mines(region, prior)).sum::<f64>();
        prior = (prior * (wanted / odds_of(expected)).powi(2).clamp(0.5, 2.0)).clamp(1e-6, 1e6);
    }
    for region in counted {
        region.share(&weights(region, prior), |spot, chance| {
            let proved = chance == 0.0 || chance == 1.0;
            chances[spot] = if proved { chance } else { chance.clamp(DOUBT, 1.0 - DOUBT) };
        });
    }
}

/// For each cell, how much likelier `need` is with a mine there, given the odds of the others.
fn infer(odds: [f64; 8], need: usize) -> [f64; 8] {
    let with = |mut ways: [f64; 9], odds: f64| {
        (1..=need).rev().for_each(|mines| ways[mines] += ways[mines - 1] * odds);
        ways
    };
    let mut before = [0.0; 9];
    before[0] = 1.0;
    let mut after = [before; 8];
    (1..8).rev().for_each(|cell| after[cell - 1] = with(after[cell], odds[cell]));
    std::array::from_fn(|cell| {
        let others =
            |mines: usize| (0..=mines).map(|k| before[k] * after[cell][mines - k]).sum::<f64>();
        let ratio = others(need - 1) / others(need);
        before = with(before, odds[cell]);
        ratio.clamp(1e-3, 1e3)
    })
}

fn weights(region: &Tally, prior: f64) -> Vec<Wide> {
    std::iter::successors(Some(Wide::ONE), |&weight| Some(weight * prior))
        .take(region.layouts().len())
        .collect()
}

fn expected_mines(region: &Tally, prior: f64) -> f64 {
    let weights = weights(region, prior);
    let whole = dot(region.layouts(), &weights);
    let shares =
        region.layouts().iter().zip(weights).map(|(&ways, weight)| (ways * weight).over(whole));
    shares.zip(region.fewest()..).map(|(share, mines)| share * mines as f64).sum()
}

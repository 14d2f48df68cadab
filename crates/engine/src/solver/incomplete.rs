//! What the numbers prove alone, where the mine total is unknown or a side is cut.

use super::{Impossible, Knowledge, Odds, Solver, knowledge::Clash};
use crate::{Position, position::Padded};

impl Solver {
    pub(super) fn solve_incomplete(&mut self, position: &Position) -> Result<Odds, Impossible> {
        let padded = Padded::new(position);
        let mut known = Knowledge::of(&padded.position);
        let (counted, tangled) = self
            .count_regions(&mut known, &mut { self.budget })
            .map_err(|clash| self.trace_padded(&padded, clash))?;

        let touched: usize = counted.iter().map(|region| region.graph.cells()).sum();
        let total_can_vary =
            touched < known.undecided || counted.iter().any(|region| region.layouts().len() > 1);
        for (spot, mine) in counted.iter().flat_map(|region| region.graph.certainties()) {
            known.decide(spot, mine);
        }
        let fact = |cell| known.fact(known.spot(padded.outer(cell)));
        let total_may_help = total_can_vary && position.is_whole();
        Ok(Odds::of_facts(position.size(), fact, tangled.is_empty(), total_may_help))
    }

    fn trace_padded(&mut self, padded: &Padded, clash: Clash) -> Impossible {
        match self.trace(&padded.position, clash) {
            Impossible::Numbers(cells) => Impossible::Numbers(
                cells.into_iter().filter_map(|cell| padded.inner(cell)).collect(),
            ),
            total => total,
        }
    }
}

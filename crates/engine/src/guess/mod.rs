//! The guess that is likeliest to win the game. `docs/solver.md` has the method.

mod coin_flip;
mod counted;
mod endgame;
mod lookahead;
mod player;

pub use self::player::Start;
use self::{counted::Counted, lookahead::Lookahead};
use crate::{
    Solver,
    solver::{Knowledge, Spot, Weighed, Wide},
};

const ENDGAME_LAYOUTS: f64 = 3000.0;
/// Thirty times as many steps would win few more games, and make a hint slow.
const ENDGAME_STEPS: usize = 3_000_000;

/// What a guess has over another that is safer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merit {
    /// It is in a 50/50 that must be faced in any case.
    CoinFlip,
    /// Most of its extra risk is a 50/50 that the board may hold.
    LikelyCoinFlip,
    /// The other can show only one number.
    OtherIsDead,
    /// Its number is worth more.
    Progress,
}

impl Solver {
    /// `known` must have its certainties decided, some cell undecided, and none safe.
    pub(crate) fn guess(&mut self, known: &Knowledge, weighed: &Weighed) -> Spot {
        let chances = &weighed.chances;
        let clever = weighed.layouts.and_then(|layouts| {
            let few = layouts.over(Wide::ONE) <= ENDGAME_LAYOUTS;
            few.then(|| endgame::search(self, known, ENDGAME_STEPS))
                .flatten()
                .or_else(|| coin_flip::find_certain(known))
                .or_else(|| {
                    let start = Counted { known: known.clone(), chances: chances.clone(), layouts };
                    Lookahead::new(self, &start).choose()
                })
        });
        let safest = || {
            known.undecided_spots().min_by(|&one, &other| chances[one].total_cmp(&chances[other]))
        };
        clever.or_else(safest).expect("some cell is undecided")
    }

    /// Why `best` is better than `safer`. Both must be undecided.
    pub(crate) fn merit(
        &mut self,
        known: &Knowledge,
        weighed: &Weighed,
        best: Spot,
        safer: Spot,
    ) -> Merit {
        weighed.layouts.map_or(Merit::Progress, |layouts| {
            let start = Counted { known: known.clone(), chances: weighed.chances.clone(), layouts };
            Lookahead::new(self, &start).merit(best, safer)
        })
    }
}

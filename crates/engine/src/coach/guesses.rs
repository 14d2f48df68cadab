//! The best guess, and why it is not always the safest cell.

use super::{Coach, Page};
use crate::{
    Budget, Coord, Odds, Phrase, Place, Position,
    guess::Merit,
    solver::{Knowledge, Weighed},
    whole_percent,
};

/// A cell that the player would see a lower risk on than on the best guess.
pub(super) struct Safer {
    pub cell: Coord,
    pub percent: u8,
    /// What the best guess has over it, as the messages' `$merit` variable.
    pub merit: &'static str,
}

impl Coach {
    /// `None` if every covered cell is a mine.
    pub(super) fn best_guess(&mut self, position: &Position, odds: &Odds) -> Option<Coord> {
        // A safe cell comes here only if its proof was too long to find.
        odds.safe().next().or_else(|| {
            let (known, weighed) = self.weigh(position)?;
            (known.undecided > 0).then(|| known.coord(self.solver.guess(&known, &weighed)))
        })
    }

    /// The safest cell, if `best` is not one. The `preferred` cell stands for it, if the
    /// player would see the same percent on both.
    pub(super) fn safer_than(
        &mut self,
        position: &Position,
        odds: &Odds,
        best: Coord,
        preferred: Coord,
    ) -> Option<Safer> {
        let chances = position.size().cells().filter_map(|cell| Some((cell, odds.chance(cell)?)));
        let (safest, least) = chances.min_by(|one, other| one.1.total_cmp(&other.1))?;
        let percent = whole_percent(least);
        let cell =
            if whole_percent(odds.chance(preferred)?) == percent { preferred } else { safest };
        if percent >= whole_percent(odds.chance(best)?) {
            return None;
        }
        let (known, weighed) = self.weigh(position)?;
        let merit = match self.solver.merit(&known, &weighed, known.spot(best), known.spot(cell)) {
            Merit::CoinFlip => "coin-flip",
            Merit::LikelyCoinFlip => "likely-coin-flip",
            Merit::OtherIsDead => "other-is-dead",
            Merit::Progress => "progress",
        };
        Some(Safer { cell, percent, merit })
    }

    /// Adds to a page about the best guess why it is not the safest cell, if it is not.
    pub(super) fn name_safest(
        &mut self,
        page: &mut Page,
        position: &Position,
        odds: &Odds,
        best: Coord,
    ) {
        if let Some(Safer { cell, percent, merit }) = self.safer_than(position, odds, best, best) {
            page.lines.push(Phrase::new(
                "coach-not-safest",
                [("least", percent.into()), ("merit", merit.into())],
            ));
            page.name(Place::Cell(cell));
        }
    }

    fn weigh(&mut self, position: &Position) -> Option<(Knowledge, Weighed)> {
        let mut known = Knowledge::of(position);
        let weighed = self.solver.weigh(&mut known, &mut Budget::default()).ok()?;
        known.decide_certainties(&weighed);
        Some((known, weighed))
    }
}

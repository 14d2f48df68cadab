//! Fair play: a guess is safe when there is no other way on, and a mine when there is.

use crate::{
    Coord, Layout, Position, Solver,
    random::Random,
    solver::{Knowledge, NoLayout},
};

/// Where the whole board cannot be counted, mines move within this many cells of the click.
const REACHES: [i16; 4] = [16, 8, 4, 2];

/// What the rule of fair play makes of a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FairRuling {
    /// Where the mines must be before the move is played, unless they stay.
    pub layout: Option<Layout>,
    /// The cell to open in place of the move. One guess is free, however many a chord would make.
    pub free_guess: Option<Coord>,
    /// The guess is free, but no layout was found in which it is safe. It must not be played.
    pub is_refused: bool,
}

impl Solver {
    /// Rules on a move that opens the covered `cells`. `layout` must fit `position`.
    ///
    /// - A provable mine stays one, and a provably safe cell stays safe.
    /// - If some cell on the board is provably safe, a guess is a mine.
    /// - If none is, or the budget does not cover finding out, a guess is safe, or else refused.
    ///
    /// A new layout is drawn evenly from those that fit, except past the budget.
    ///
    /// # Panics
    ///
    /// If a cell is off the board.
    pub fn rule_fairly(
        &mut self,
        position: &Position,
        layout: &Layout,
        cells: &[Coord],
        seed: u64,
    ) -> FairRuling {
        let Ok(odds) = self.solve(position) else { return FairRuling::default() };
        let hits_proved_mine = cells.iter().any(|&cell| odds.chance(cell) == Some(1.0));
        let guess = cells.iter().copied().find(|&cell| odds.chance(cell) > Some(0.0));
        let Some(guess) = guess.filter(|_| !hits_proved_mine) else { return FairRuling::default() };

        let is_needless = odds.is_exact() && odds.safe().next().is_some();
        let must_move = layout.is_mine(guess) != is_needless;
        let redraw = || self.redraw(position, layout, guess, &mut Random::new(seed));
        let layout = must_move.then(redraw).flatten();
        let is_refused = must_move && !is_needless && layout.is_none();
        FairRuling { layout, free_guess: (!is_needless).then_some(guess), is_refused }
    }

    /// A layout that fits, in which `cell` is not what it is in `layout`.
    fn redraw(
        &mut self,
        position: &Position,
        layout: &Layout,
        cell: Coord,
        random: &mut Random,
    ) -> Option<Layout> {
        let otherwise = [(cell, !layout.is_mine(cell))];
        let mut drawn = self.draw(Knowledge::of(position), otherwise, random);
        for reach in REACHES {
            if drawn == Err(NoLayout::TooTangled) {
                drawn = self.draw(settled_beyond(position, layout, cell, reach), otherwise, random);
            }
        }
        drawn.ok()
    }
}

/// Takes each cell that a number touches to be as in `layout`, if it is far from `centre`.
fn settled_beyond(position: &Position, layout: &Layout, centre: Coord, reach: i16) -> Knowledge {
    let mut known = Knowledge::of(position);
    for spot in Vec::from_iter(known.undecided_spots()) {
        let cell = known.coord(spot);
        let (right, down) = position.size().offset(centre, cell);
        let is_far = right.abs().max(down.abs()) > reach;
        if is_far && known.open_around(spot) != 0 {
            known.decide(spot, layout.is_mine(cell));
        }
    }
    known
}

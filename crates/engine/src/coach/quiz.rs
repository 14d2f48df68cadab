//! A small position with one question: which cell is safe?

use super::Coach;
use crate::{Coord, Game, Level, Move, MoveKind, Position, random::Random};

/// Every quiz has this many columns and rows, so the board keeps still from one to the next.
pub(super) const SIDE: u8 = 7;

/// A position of a drill or a run, with its answers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Quiz {
    /// The position. Any flags in it are right.
    pub game: Game,
    /// Every cell that can be proved safe.
    pub safe: Vec<Coord>,
}

impl Quiz {
    /// A level of a quiz's size, for the board that stands in until the first is made.
    pub fn level(mines: u16) -> Level {
        Level::new(SIDE.into(), SIDE.into(), mines.into()).expect("it is within the limits")
    }
}

impl Coach {
    pub(super) fn quiz(&mut self, game: Game) -> Quiz {
        let odds = self.solver.solve(&Position::of(&game)).expect("it is a real board");
        Quiz { safe: odds.safe().collect(), game }
    }
}

/// Each quiz of a series has random numbers of its own, so any one can be made alone.
pub(super) fn random_for(seed: u64, nth: usize) -> Random {
    Random::new(Random::new(seed).word().wrapping_add(nth as u64))
}

pub(super) fn any_cell(random: &mut Random) -> Coord {
    let [x, y] = [SIDE; 2].map(|side| random.below(side.into()) as u8);
    Coord::new(x, y)
}

pub(super) fn flag_single_numbers(game: &mut Game) {
    for cell in game.size().cells() {
        if game.certain_mines_around(cell) > 0 {
            game.play(Move::new(MoveKind::FlagAround, cell), 0);
        }
    }
}

/// Flags and opens until no single number shows any more.
pub(super) fn play_single_numbers(game: &mut Game) {
    let mut before = None;
    while before.replace(game.moves_since_start()) != Some(game.moves_since_start()) {
        flag_single_numbers(game);
        for chord in game.size().cells().map(|cell| Move::new(MoveKind::Chord, cell)) {
            if !game.would_open(chord).is_empty() {
                game.play(chord, 0);
            }
        }
    }
}

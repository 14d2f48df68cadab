//! A board that takes unusually few clicks makes a time lucky.

use minesweeper_engine::{Coord, Game, Layout};

use crate::{Category, Deal, Summary};

/// One board in this many is lucky.
const RARITY: usize = 20;
/// The sample has at most this many cells in all, since it is dealt while a win's card waits.
const SAMPLE_CELLS: usize = 100_000;
const MOST_BOARDS: usize = 400;

/// A board with less 3BV than this is a lucky one for its level and mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LuckyLimit(pub u16);

impl LuckyLimit {
    /// The fifth percentile of a fixed sample of random boards with the same kind of start. No
    /// board is lucky on a level that is too large to sample.
    pub fn of(Category { level, mode }: Category) -> Self {
        let boards = (SAMPLE_CELLS / level.size().area()).min(MOST_BOARDS);
        if boards < RARITY {
            return Self(0);
        }
        let deal = if mode.deal() == Deal::Classic { Layout::deal_classic } else { Layout::deal };
        let middle = Coord::new(level.size().width() / 2, level.size().height() / 2);
        let bbbv = |seed| {
            let game = Game::with_layout(deal(level, middle, seed));
            game.stats().unwrap_or_default().bbbv
        };
        let mut sample: Vec<u16> = (0..boards as u64).map(bbbv).collect();
        tiny_sort::stable::sort(&mut sample);
        Self(sample[boards / RARITY])
    }

    pub fn was_lucky(self, game: &Summary) -> bool {
        game.is_timed_win() && game.solved_bbbv < self.0
    }
}

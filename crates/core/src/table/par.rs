//! A board's par, set beside the player's game on it.

use std::{cmp::Reverse, rc::Rc};

use litemap::LiteMap;
use minesweeper_engine::{Coord, Game, Move, Status};

/// Par is played back at this steady pace.
const MS_A_CLICK: u32 = 400;
/// A click of par's stands for one of the player's that is no more than this many cells away.
const REACH: i16 = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Par {
    game: Rc<Game>,
    extra_clicks: Vec<Coord>,
}

impl Par {
    pub(crate) fn new(own: &Game, moves: &[Move]) -> Self {
        let mut game = own.rewound(0);
        for (nth, &played) in (0..).zip(moves) {
            game.play(played, nth * MS_A_CLICK);
        }
        let is_won = own.status() == Status::Won;
        Self {
            extra_clicks: if is_won { extra_clicks(own, moves) } else { Vec::new() },
            game: game.into(),
        }
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.game
    }

    /// The cells at which the player spent clicks that par does without. Only a win has any, since
    /// par is for the whole board.
    pub fn extra_clicks(&self) -> &[Coord] {
        &self.extra_clicks
    }
}

/// Each click of par's cancels one of the player's: first on its own cell, and then ever further off.
fn extra_clicks(own: &Game, par: &[Move]) -> Vec<Coord> {
    let mut spare = LiteMap::<(i16, i16), u32>::new();
    let place = |cell: Coord| (i16::from(cell.x), i16::from(cell.y));
    for cell in own.moves().iter().filter_map(|timed| timed.played.cell) {
        *spare.entry(place(cell)).or_default() += 1;
    }
    let mut unmatched = Vec::from_iter(par.iter().filter_map(|played| played.cell).map(place));
    for reach in 0..=REACH {
        unmatched.retain(|&(x, y)| {
            let mut near =
                (y - reach..=y + reach).flat_map(|y| (x - reach..=x + reach).map(move |x| (x, y)));
            let found = near.find(|place| spare.get(place) > Some(&0));
            found.map(|place| spare.entry(place).and_modify(|clicks| *clicks -= 1)).is_none()
        });
    }
    let spare_at = |cell| spare.get(&place(cell)).copied().unwrap_or(0);
    let mut cells = Vec::from_iter(own.size().cells().filter(|&cell| spare_at(cell) > 0));
    // Another way can be as short as par and yet click far from it.
    tiny_sort::stable::sort_by_key(&mut cells, |&cell| Reverse(spare_at(cell)));
    cells.truncate((own.clicks() as usize).saturating_sub(par.len()));
    cells
}

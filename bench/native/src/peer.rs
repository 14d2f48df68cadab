//! ms_toollib, called in its fastest way.

use std::hint::black_box;

use minesweeper_engine::{Coord, Level, Position};

const COVERED: i32 = 10;

/// Returns whether it found a board.
pub fn deal(level: Level, first: Coord, adjust: bool) -> bool {
    let (rows, columns) = (level.size().height().into(), level.size().width().into());
    let (mines, row, column) = (level.mines().into(), first.y.into(), first.x.into());
    black_box(if adjust {
        ms_toollib::laymine_solvable_adjust(rows, columns, mines, row, column)
    } else {
        ms_toollib::laymine_solvable(rows, columns, mines, row, column, 1_000_000)
    })
    .1
}

pub fn solve(position: &Position) {
    let size = position.size();
    let cell = |x, y| position.number(Coord::new(x, y)).map_or(COVERED, i32::from);
    let mut board =
        (0..size.height()).map(|y| (0..size.width()).map(|x| cell(x, y)).collect()).collect();
    ms_toollib::mark_board(&mut board, false).expect("it is possible");
    black_box(ms_toollib::cal_probability_onboard(&board, position.mines().unwrap_or(0).into()))
        .expect("it gives an answer");
}

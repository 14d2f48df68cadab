//! The values of the page's public marks.

use minesweeper_core::BoardStatus;
use minesweeper_engine::{Coord, Size, Sunk, Tile};

const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// A cell's `data-state`.
pub fn state_name(tile: Tile) -> &'static str {
    match tile {
        Tile::Blank => "blank",
        Tile::Hole => "hole",
        Tile::Covered => "covered",
        Tile::Flag => "flag",
        Tile::Question => "question",
        Tile::Open(number) => DIGITS[usize::from(number)],
        Tile::Mine => "mine",
        Tile::Exploded => "exploded",
        Tile::WrongFlag => "wrong-flag",
    }
}

/// A cell's text. The style sheets draw all else.
pub fn digit_or_sign(tile: Tile) -> Option<&'static str> {
    match tile {
        Tile::Open(1..) => Some(state_name(tile)),
        Tile::Question => Some("?"),
        _ => None,
    }
}

/// Whether `cell` is pressed in, by a press that has `sunk` a cell or a block.
pub fn is_sunk(size: Size, cell: Coord, tile: Tile, sunk: Option<(Coord, Sunk)>) -> bool {
    let is_under_press = match sunk {
        Some((under, Sunk::Cell)) => under == cell,
        Some((under, Sunk::Block)) => size.touches(under, cell),
        None => false,
    };
    is_under_press && tile.can_open()
}

/// The grid's `data-status`.
pub fn status_name(status: BoardStatus) -> &'static str {
    match status {
        BoardStatus::Ready => "ready",
        BoardStatus::Dealing => "dealing",
        BoardStatus::Playing => "playing",
        BoardStatus::Paused => "paused",
        BoardStatus::Won => "won",
        BoardStatus::Lost => "lost",
    }
}

//! How a board lies in the window. The style sheets lay the page out around that.

use minesweeper_engine::{Board, Shape};

use super::{Lattice, Point, viewport::PANNING_CELL};
use crate::State;

/// A window no higher than this is a phone on its side.
const SIDEWAYS_HEIGHT: f64 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    /// The board's columns are shown as rows, so that 0,0 stays at the top left.
    pub is_turned: bool,
    /// How many cells wide and high it is on screen.
    pub extent: Point,
}

impl Footprint {
    /// A position from another game is never turned, as the player must find its cells there.
    pub fn in_play(state: &State, window: Point) -> Self {
        match state.table.analysis() {
            Some(_) => {
                Self { is_turned: false, extent: Lattice::of(state.board(), false).extent() }
            }
            None => Self::of(state.board(), window),
        }
    }

    pub fn of(board: &Board, window: Point) -> Self {
        let (width, height) = (board.size().width(), board.size().height());
        let is_tight = |room: f64, cells: u8| room / f64::from(cells) < PANNING_CELL;
        // Turned hexagons would lie in columns, and the page draws rows. A puzzle with rules is a picture.
        let is_turned = if board.size().shape() == Shape::Hex || !board.puzzle_rules().is_empty() {
            false
        } else if window.y > window.x {
            width > height && is_tight(window.x, width)
        } else {
            height > width && is_tight(window.y, height) && window.y <= SIDEWAYS_HEIGHT
        };
        Self { is_turned, extent: Lattice::of(board, is_turned).extent() }
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_engine::{Position, Size};

    use super::*;

    fn on_screen(board: (u8, u8), window: (f64, f64)) -> (u8, u8) {
        let board = Board::showing(&Position::covered(Size::new(board.0, board.1).unwrap(), 1));
        let footprint = Footprint::of(&board, Point::new(window.0, window.1));
        (footprint.extent.x as u8, footprint.extent.y as u8)
    }

    #[test]
    fn a_board_is_turned_to_lie_along_a_phone() {
        assert_eq!(on_screen((30, 16), (390.0, 844.0)), (16, 30));
        assert_eq!(on_screen((30, 16), (320.0, 568.0)), (16, 30));
        assert_eq!(on_screen((11, 18), (844.0, 390.0)), (18, 11));
    }

    #[test]
    fn a_board_is_not_turned_if_it_has_room_or_is_on_a_desktop() {
        assert_eq!(on_screen((8, 5), (390.0, 844.0)), (8, 5));
        assert_eq!(on_screen((20, 40), (1280.0, 800.0)), (20, 40));
    }
}

//! The classic mouse: presses and releases in, clicks out.

use crate::{Board, Click, Coord};

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Reveals on release.
    Left,
    /// The left button pressed with Shift held, which chords on release.
    ShiftLeft,
    /// Chords on release.
    Middle,
    /// Marks on press.
    Right,
}

/// What the held buttons push down, around the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sunk {
    /// The cell under it.
    Cell,
    /// The 3×3 block.
    Block,
}

/// Turns button changes into clicks, and counts them as Metasweeper does.
///
/// Each method takes the cell under the pointer, or `None` off the board, and may return a
/// click with its cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mouse {
    left: bool,
    middle: bool,
    right: bool,
    shift: bool,
    /// The held left button has taken part in a chord, so its release reveals nothing.
    spent: bool,
    /// The held right button marked nothing. It is a wasted click unless a chord follows.
    idle: bool,
}

impl Mouse {
    /// A button goes down.
    pub fn press(
        &mut self,
        button: Button,
        cell: Option<Coord>,
        board: &Board,
    ) -> Option<(Click, Option<Coord>)> {
        match button {
            Button::Left | Button::ShiftLeft if !self.left => {
                (self.left, self.spent, self.shift) = (true, false, button == Button::ShiftLeft);
            }
            Button::Right if !self.right => {
                let marks = cell
                    .is_some_and(|cell| board.size().contains(cell) && board.tile(cell).can_mark());
                (self.right, self.idle) = (true, !self.left && !marks);
                return (marks && !self.left).then_some((Click::Right, cell));
            }
            Button::Middle => self.middle = true,
            _ => {}
        }
        None
    }

    /// A button comes up. A right click that marked nothing when it was pressed is reported
    /// now, with no cell.
    pub fn release(
        &mut self,
        button: Button,
        cell: Option<Coord>,
    ) -> Option<(Click, Option<Coord>)> {
        let chord = cell.is_some().then_some((Click::Chord, cell));
        match button {
            Button::Left | Button::ShiftLeft if self.left => {
                self.left = false;
                if std::mem::take(&mut self.shift) || self.right {
                    self.idle = false;
                    return chord;
                }
                (!self.spent).then_some((Click::Left, cell))
            }
            Button::Right if self.right => {
                self.right = false;
                let idle = std::mem::take(&mut self.idle);
                if self.left {
                    self.spent = true;
                    return chord;
                }
                idle.then_some((Click::Right, None))
            }
            Button::Middle if self.middle => {
                self.middle = false;
                chord
            }
            _ => None,
        }
    }

    /// Left and right are both down, by a press that marks nothing.
    pub(crate) fn hold_both(&mut self) {
        self.spent &= self.left;
        (self.left, self.right) = (true, true);
    }

    pub(crate) fn is_held(self, button: Button) -> bool {
        match button {
            Button::Left | Button::ShiftLeft => self.left,
            Button::Middle => self.middle,
            Button::Right => self.right,
        }
    }

    /// What to draw pushed down.
    pub fn sunk(self) -> Option<Sunk> {
        if self.middle || (self.left && (self.right || self.shift)) {
            Some(Sunk::Block)
        } else {
            (self.left && !self.spent).then_some(Sunk::Cell)
        }
    }
}

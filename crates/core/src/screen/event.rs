//! What just happened on the board, for motion and for screen readers.

use minesweeper_engine::{Coord, Effect, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardEvent {
    Played(Move, Effect),
    /// An exercise or a puzzle turned down a wrong move, which was not played.
    Refused(Move),
    /// A position of a drill or a run was answered, and the next has taken its place.
    Answered {
        is_right: bool,
    },
    /// The time or the positions of a drill or a run have run out.
    WorkoutOver,
    /// A cell is now supposed to be a mine, or to be safe, or has lost its pencil mark.
    Pencilled(Option<bool>),
    /// A cell has joined this pencilled group.
    Grouped(u8),
    PencilMarksCleared,
    /// The player has said what a cell of an analysis shows.
    Entered(Coord),
    /// A puzzle or an analysis has gone back a step.
    Undone,
    NewGame,
    Paused,
    Resumed,
    /// The player asked to hear this about `cell`. `turned` says that columns are shown as rows.
    Surveyed {
        survey: Survey,
        cell: Coord,
        turned: bool,
        /// The time on the clock, where the board has one.
        time_ms: Option<u32>,
    },
}

/// What somebody who plays by ear can ask of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Survey {
    Neighbours,
    Row,
    /// The time and the mines left.
    Counters,
    /// Goes to the next number that has a cell to open. It is announced only if there is none.
    NextNumber,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LastEvent {
    /// Tells two equal events apart.
    pub serial: u32,
    pub event: Option<BoardEvent>,
}

impl LastEvent {
    /// The last move, if nothing has happened since.
    pub fn played(self) -> Option<(Move, Effect)> {
        match self.event? {
            BoardEvent::Played(played, effect) => Some((played, effect)),
            _ => None,
        }
    }
}

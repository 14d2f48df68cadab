//! The board in play: the game, or a study in front of it, with the clicks that wait for it.

mod analysis;
mod exercise;
mod par;
mod proofs;
mod replay;
mod solving;
mod time_map;
mod way;
mod working_out;

use std::{collections::VecDeque, rc::Rc};

pub use analysis::{Analysis, Picture};
pub use exercise::Exercise;
use minesweeper_engine::{Click, Coord};
use minesweeper_model::{Draft, Pencil, PuzzleAttempt};
pub use par::Par;
pub(crate) use proofs::Proofs;
pub use replay::{Judgement, Replay, Speed};
pub use solving::Solving;
pub use time_map::{Lens, TimeMap};
pub(crate) use way::{Call, Turn, Way};
pub use working_out::WorkingOut;

use crate::{Games, input::DOUBLE_TAP_MS, worker_client::Ticket};

/// All of this starts afresh when another board comes, which also cancels its jobs.
#[derive(Debug, Default)]
pub struct Table {
    study: Option<Study>,
    /// A study has a flag mode of its own, so that the game's is as the player left it.
    pub(crate) study_flag_mode: bool,
    pub(crate) study_jobs: Vec<Ticket>,
    pub(crate) proofs: Proofs,
    /// The first cell of a board that is being dealt.
    pub(crate) deal: Awaited,
    /// The cell of the move that the solver is ruling on.
    pub(crate) ruling: Awaited,
    pub(crate) waiting_clicks: VecDeque<(Click, Option<Coord>)>,
    /// With the time at which it came.
    pub(crate) surprise: Option<(Surprise, f64)>,
    arrival: Arrival,
    /// The puzzles that were left with steps to undo. These outlast a change of board.
    left_puzzles: Vec<Solving>,
    /// So does the last analysis, which may have taken long to enter.
    left_draft: Option<Rc<Draft>>,
}

/// What has put something else under the player's finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Surprise {
    /// A click on this cell opened the marked start.
    OpenedElsewhere(Coord),
    /// A click hit a mine, and the next game has taken the board's place.
    Restarted,
    /// A drill's or a run's time is up, and the button for the next has taken the place of others.
    TimeUp,
}

/// A board that is shown in place of the game, which waits meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub enum Study {
    Review(Replay),
    Exercise(Exercise),
    Analysis(Analysis),
    Puzzle(Solving),
    Workout(WorkingOut),
}

/// A cell that stays pressed until the solver has answered.
#[derive(Debug, Default)]
pub(crate) struct Awaited(pub Coord, pub Ticket);

/// How the board in play came on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrival {
    /// Tells two equal arrivals apart.
    pub serial: u32,
    pub entrance: Entrance,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Entrance {
    /// A board of the same size takes the last one's place, view and cursor.
    #[default]
    InPlace,
    /// It is laid out anew, with the view that it was left with.
    AsLeft,
    /// It is laid out anew, with the view of the last board.
    WithLastView,
}

impl Awaited {
    pub fn cell(&self) -> Option<Coord> {
        self.1.is_waiting().then_some(self.0)
    }
}

impl Table {
    pub(crate) fn way<'a>(&'a self, games: &'a Games) -> &'a dyn Way {
        match &self.study {
            None => games,
            Some(Study::Review(replay)) => replay,
            Some(Study::Exercise(exercise)) => exercise,
            Some(Study::Analysis(analysis)) => analysis,
            Some(Study::Puzzle(solving)) => solving,
            Some(Study::Workout(working_out)) => working_out,
        }
    }

    pub(crate) fn way_mut<'a>(&'a mut self, games: &'a mut Games) -> &'a mut dyn Way {
        match &mut self.study {
            None => games,
            Some(Study::Review(replay)) => replay,
            Some(Study::Exercise(exercise)) => exercise,
            Some(Study::Analysis(analysis)) => analysis,
            Some(Study::Puzzle(solving)) => solving,
            Some(Study::Workout(working_out)) => working_out,
        }
    }

    /// The last surprise, if the player cannot have seen it by `now_ms`.
    pub(crate) fn unseen_surprise(&self, now_ms: f64) -> Option<Surprise> {
        self.surprise
            .filter(|(_, at_ms)| now_ms - at_ms < DOUBLE_TAP_MS)
            .map(|(surprise, _)| surprise)
    }

    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    pub fn shows_game(&self) -> bool {
        self.study.is_none()
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Some(Study::Review(replay)) = &self.study { Some(replay) } else { None }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Some(Study::Exercise(exercise)) = &self.study { Some(exercise) } else { None }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        if let Some(Study::Analysis(analysis)) = &self.study { Some(analysis) } else { None }
    }

    /// Whether an analysis has been left in this tab, other than the one on show.
    pub fn has_left_draft(&self) -> bool {
        self.left_draft.is_some()
    }

    pub(crate) fn shows_keypad(&self) -> bool {
        self.analysis().and_then(Analysis::selected).is_some()
    }

    pub fn puzzle(&self) -> Option<&Solving> {
        if let Some(Study::Puzzle(solving)) = &self.study { Some(solving) } else { None }
    }

    pub fn working_out(&self) -> Option<&WorkingOut> {
        if let Some(Study::Workout(working_out)) = &self.study { Some(working_out) } else { None }
    }

    pub(crate) fn working_out_mut(&mut self) -> Option<&mut WorkingOut> {
        if let Some(Study::Workout(working_out)) = &mut self.study {
            Some(working_out)
        } else {
            None
        }
    }

    pub fn pencil(&self) -> Option<Pencil> {
        self.puzzle()?.pencil()
    }

    pub fn shows_par(&self) -> bool {
        self.replay().is_some_and(Replay::shows_par)
    }

    pub(crate) fn arrival(&self) -> Arrival {
        self.arrival
    }

    pub(crate) fn replay_mut(&mut self) -> Option<&mut Replay> {
        if let Some(Study::Review(replay)) = &mut self.study { Some(replay) } else { None }
    }

    pub(crate) fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        if let Some(Study::Exercise(exercise)) = &mut self.study { Some(exercise) } else { None }
    }

    pub(crate) fn analysis_mut(&mut self) -> Option<&mut Analysis> {
        if let Some(Study::Analysis(analysis)) = &mut self.study { Some(analysis) } else { None }
    }

    pub(crate) fn unsolved_puzzle_mut(&mut self) -> Option<&mut Solving> {
        match &mut self.study {
            Some(Study::Puzzle(solving)) if solving.takes_moves() => Some(solving),
            _ => None,
        }
    }

    /// Makes way for another board: that of `study`, or else the game's.
    pub(crate) fn reset(&mut self, study: Option<Study>, entrance: Entrance) {
        let Self { study: last, mut left_puzzles, mut left_draft, arrival, .. } =
            std::mem::take(self);
        if let Some(Study::Analysis(left)) = &last
            && !left.draft().is_blank()
            && study != last
        {
            left_draft = Some(left.draft().clone());
        }
        if let Some(Study::Analysis(next)) = &study {
            left_draft.take_if(|left| left == next.draft());
        }
        if let Some(Study::Puzzle(left)) = last {
            left_puzzles.retain(|earlier| earlier.attempt().puzzle() != left.attempt().puzzle());
            left_puzzles.extend(left.can_undo().then_some(left));
        }
        let arrival = Arrival { serial: arrival.serial.wrapping_add(1), entrance };
        *self = Self { study, left_puzzles, left_draft, arrival, ..Self::default() };
    }

    pub(crate) fn take_left_draft(&mut self) -> Option<Rc<Draft>> {
        self.left_draft.take()
    }

    pub(crate) fn forget_left_boards(&mut self) {
        (self.left_puzzles, self.left_draft) = Default::default();
    }

    /// Drops the move that waits for a ruling, and the clicks that may have relied on it.
    pub(crate) fn drop_waiting_moves(&mut self) {
        (self.ruling, self.waiting_clicks) = Default::default();
    }

    /// The puzzle as it was left in this tab, unless it has changed since.
    pub(crate) fn take_left_puzzle(&mut self, attempt: &PuzzleAttempt) -> Option<Solving> {
        let index = self.left_puzzles.iter().position(|left| left.attempt() == attempt)?;
        Some(self.left_puzzles.swap_remove(index))
    }
}

//! The first click of a game: the mines are laid at once, or the worker is asked for a board.

use minesweeper_engine::{Click, Coord, Difficulty, Grade, Layout, Level};

use super::{Moment, Notice, Origin, Request, State};
use crate::worker::Job;

/// How the mines were placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dealing {
    Random,
    NoGuess,
}

impl Dealing {
    /// In the order in which they are offered.
    pub const ALL: [Self; 2] = [Self::NoGuess, Self::Random];

    /// Its name in links and exports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::NoGuess => "no-guess",
        }
    }
}

/// A way on when no no-guess board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    Again,
    AnyDifficulty,
    FewerMines(Level),
    Random,
}

impl Fallback {
    /// A fifth fewer, and never denser than is dealt at any size.
    pub fn fewer_mines(level: Level) -> Option<Self> {
        let size = level.size();
        let mines = (u32::from(level.mines()) * 4 / 5).min(size.area() as u32 / 3);
        Level::new(size.width().into(), size.height().into(), mines).ok().map(Self::FewerMines)
    }
}

impl State {
    /// While a board is being dealt: the cell that it will open at, and the request.
    pub fn deal(&self) -> Option<(Coord, &Request)> {
        self.requests.all().iter().find_map(|request| match *request.job {
            Job::Deal { first, .. } => Some((first, request)),
            Job::Daily(day) => Some((day.start(), request)),
            _ => None,
        })
    }

    /// Returns whether the mines are laid already.
    pub(super) fn begin_deal(&mut self, level: Level, first: Coord, moment: Moment) -> bool {
        let (difficulty, seed) = (self.settings.difficulty, moment.entropy);
        match (self.attempt.origin.day(), self.attempt.dealing) {
            (Some(day), _) => self.requests.ask(Job::Daily(day)),
            (None, Dealing::NoGuess) => {
                self.requests.ask(Job::Deal { level, first, difficulty, seed })
            }
            (None, Dealing::Random) => self.attempt.lay(Layout::deal(level, first, seed), None),
        }
        self.attempt.game.layout().is_some()
    }

    pub(super) fn finish_deal(
        &mut self,
        layout: Layout,
        grade: Grade,
        first: Coord,
        moment: Moment,
    ) {
        self.attempt.lay(layout, Some(grade));
        self.click(Click::Left, Some(first), moment);
    }

    pub(super) fn cancel_deal(&mut self) {
        self.requests.withdraw(|job| matches!(job, Job::Deal { .. } | Job::Daily(_)));
    }

    /// It holds for the next game, and for this one if its mines are still to be chosen.
    pub(super) fn choose_dealing(&mut self, dealing: Dealing) {
        self.settings.dealing = dealing;
        let is_open = self.attempt.game.layout().is_none() && self.attempt.origin == Origin::Own;
        if is_open && self.attempt.dealing != dealing {
            self.attempt.dealing = dealing;
            self.cancel_deal();
            self.notices
                .retain(|notice| !matches!(notice, Notice::NoBoard { .. } | Notice::DealFailed(_)));
        }
    }

    pub(super) fn fall_back(&mut self, fallback: Fallback, first: Coord, moment: Moment) {
        match fallback {
            Fallback::Again => {}
            Fallback::AnyDifficulty => self.settings.difficulty = Difficulty::Any,
            Fallback::FewerMines(level) => self.start_level(level, Dealing::NoGuess, moment),
            Fallback::Random => self.choose_dealing(Dealing::Random),
        }
        self.click(Click::Left, Some(first), moment);
    }
}

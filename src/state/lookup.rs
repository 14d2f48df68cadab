//! What the page needs from the history, which `platform` then looks up.

use std::rc::Rc;

use super::{Attempt, Fault, GameId, Sheet, State, Summary, Topic};
use crate::worker::{Job, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Summaries,
    Game(GameId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    /// Oldest first, and why some games are missing, if they are.
    Summaries(Rc<Vec<Summary>>, Option<Fault>),
    /// `None` if it is no longer there.
    Game(Option<Attempt>),
}

impl State {
    pub fn lookup(&self) -> Option<Lookup> {
        match (self.coach.retracing, self.sheet) {
            (Some(id), _) => Some(Lookup::Game(id)),
            (_, Some(Sheet::Statistics(_))) => Some(Lookup::Summaries),
            // Another tab may have abandoned the game that goes on here.
            (_, Some(Sheet::Game(id, _))) if self.held(id).and_then(Attempt::outcome).is_none() => {
                Some(Lookup::Game(id))
            }
            (_, Some(Sheet::Share(id, _))) if self.held(id).is_none() => Some(Lookup::Game(id)),
            _ => None,
        }
    }

    /// The game with this id, if it is at hand without the history, which may be blocked.
    pub fn held(&self, id: GameId) -> Option<&Attempt> {
        let reviewed = self.coach.reviewing().map(|reviewing| &reviewing.of);
        reviewed.filter(|game| game.id == id).or(Some(&self.attempt).filter(|game| game.id == id))
    }

    /// The game that the open sheet is about, unless the history has yet to give it.
    pub fn sheet_game(&self) -> Option<&Attempt> {
        match (self.sheet?, &self.found) {
            (Sheet::Game(..) | Sheet::Share(..), Some(Ok(Found::Game(game)))) => game.as_ref(),
            (Sheet::Game(id, _) | Sheet::Share(id, _), _) => self.held(id),
            _ => None,
        }
    }

    pub(super) fn ask_zini(&mut self) {
        self.zini = None;
        self.requests.withdraw(|job| matches!(job, Job::Zini(_)));
        if let Some(board) = self.sheet_game().map(|game| Record::of(&game.game.rewound(0))) {
            self.requests.ask(Job::Zini(board));
        }
    }

    pub(super) fn take_found(&mut self, lookup: Lookup, found: Result<Found, Fault>) {
        if self.lookup() != Some(lookup) {
            return;
        }
        match (self.coach.retracing.take(), found) {
            (Some(id), Ok(Found::Game(lost))) => self.retrace(Topic::Mistake(id), lost.as_ref()),
            (Some(_), Err(fault)) => self.warn(fault),
            (_, found) => self.found = Some(found),
        }
    }
}

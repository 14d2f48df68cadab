//! What the page needs from the history, which `platform` then looks up.

use std::rc::Rc;

use super::{Attempt, Fault, GameId, Sheet, State, Summary, Topic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Summaries,
    Game(GameId),
}

#[derive(Clone, Debug)]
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
            (_, Some(Sheet::Game(id, _) | Sheet::Share(id, _))) if self.held(id).is_none() => {
                Some(Lookup::Game(id))
            }
            _ => None,
        }
    }

    /// The game with this id, if it is at hand without the history, which may be blocked.
    pub fn held(&self, id: GameId) -> Option<&Attempt> {
        let reviewed = self.coach.reviewing().map(|reviewing| &reviewing.of);
        reviewed.filter(|game| game.id == id).or(Some(&self.attempt).filter(|game| game.id == id))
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

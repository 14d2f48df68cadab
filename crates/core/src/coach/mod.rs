//! What the coach has to say of the board in play, and of games that have ended.

mod results;
mod story;
mod strip;

use std::rc::Rc;

use minesweeper_model::messages::solver::CellOdds;
pub use results::Results;
pub use story::{Story, StoryKind};
pub use strip::{Segment, Strip};

use crate::worker_client::Ticket;

#[derive(Debug, Default)]
pub struct Coach {
    /// A hint, or the reason for a verdict.
    pub(crate) story: Option<Story>,
    pub(crate) hint_job: Ticket,
    pub(crate) reason_job: Ticket,
    pub(crate) wants_odds: bool,
    pub(crate) odds: Option<Rc<CellOdds>>,
    pub(crate) odds_job: Ticket,
}

impl Coach {
    pub fn wants_odds(&self) -> bool {
        self.wants_odds
    }

    pub fn awaits_hint(&self) -> bool {
        self.hint_job.is_waiting()
    }

    /// Whether a hint is on screen, or on its way.
    pub(crate) fn has_hint(&self) -> bool {
        self.story.as_ref().is_some_and(Story::is_hint) || self.awaits_hint()
    }

    /// Closes whatever the coach is telling, and drops what is on its way.
    pub(crate) fn close_story(&mut self) {
        (self.story, self.hint_job, self.reason_job) = Default::default();
    }

    pub(crate) fn hide_odds(&mut self) {
        (self.wants_odds, self.odds, self.odds_job) = Default::default();
    }
}

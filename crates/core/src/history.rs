//! What the open sheet has read from the history, which is too large to hold in the state.

use std::rc::Rc;

use minesweeper_model::{Attempt, Fault, GameId, Summary};

use crate::{Command, context::Context};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Summaries,
    Game(GameId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LookupAnswer {
    /// The games are oldest first. `skipped` says why some are missing, if they are.
    Summaries {
        games: Rc<Vec<Summary>>,
        skipped: Option<Fault>,
    },
    /// The game, unless it is no longer in the history.
    Game(Option<Attempt>),
    Failed(Fault),
}

#[derive(Debug, Default)]
pub struct History {
    lookup: Option<Lookup>,
    answer: Option<LookupAnswer>,
    zini: Option<u32>,
}

impl History {
    pub fn is_loading(&self) -> bool {
        self.lookup.is_some() && self.answer.is_none()
    }

    pub fn answer(&self) -> Option<&LookupAnswer> {
        self.answer.as_ref()
    }

    /// The ZiNi of the game whose figures are on show, once the solver has worked it out.
    pub fn zini(&self) -> Option<u32> {
        self.zini
    }

    /// Asks for what the open sheet needs, unless the sheet before it asked for the same.
    pub(crate) fn look_up(&mut self, cx: &mut Context, lookup: Option<Lookup>) {
        self.zini = None;
        if lookup != self.lookup {
            (self.lookup, self.answer) = (lookup, None);
            if let Some(lookup) = lookup {
                cx.push(Command::LookUp(lookup));
            }
        }
    }

    /// An answer for a sheet that has since closed is dropped.
    pub(crate) fn take_answer(&mut self, lookup: Lookup, answer: LookupAnswer) {
        if self.lookup == Some(lookup) {
            self.answer = Some(answer);
        }
    }

    pub(crate) fn set_zini(&mut self, zini: u32) {
        self.zini = Some(zini);
    }
}

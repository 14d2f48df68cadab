//! What the tab has read from the history, whose games are too many to hold in the state.

mod summaries;

use std::rc::Rc;

use minesweeper_model::{Attempt, Fault, GameId, Ghost, Summary};
pub use summaries::{Summaries, games_of};

use crate::{StorageCommand, context::Context, worker_client::Ticket};

#[derive(Clone, Debug, PartialEq)]
pub struct GameIndex {
    /// They are oldest first.
    pub games: Rc<Vec<Summary>>,
    /// Why some are missing, if they are.
    pub skipped: Option<Fault>,
}

/// The game that was asked for, unless it is no longer in the history.
pub type LookupAnswer = Result<Option<Attempt>, Fault>;

#[derive(Debug, Default)]
pub struct History {
    pub summaries: Summaries,
    /// The game that the open sheet needs, and the history's answer.
    sheet_game: Option<GameId>,
    answer: Option<LookupAnswer>,
    /// The sheet makes way for the game's replay as soon as the game has come.
    awaits_replay: bool,
    /// These are of the game whose figures are on show, once the solver has worked them out.
    pub zini: Option<u32>,
    pub par: Option<usize>,
    /// The solver's job on the sheet's game.
    pub(crate) sheet_job: Ticket,
    /// The best time that was last asked for, to be raced, and its ghost once that has come.
    best_ghost: Option<(GameId, Option<Rc<Ghost>>)>,
}

impl History {
    pub fn is_loading(&self) -> bool {
        match self.sheet_game {
            Some(_) => self.answer.is_none(),
            None => self.summaries.games().is_none(),
        }
    }

    pub fn answer(&self) -> Option<&LookupAnswer> {
        self.answer.as_ref()
    }

    /// Asks for the game that the open sheet needs, unless the sheet before it asked for the same.
    pub(crate) fn look_up(&mut self, cx: &mut Context, game: Option<GameId>) {
        (self.zini, self.par, self.awaits_replay) = (None, None, false);
        if game != self.sheet_game {
            (self.sheet_game, self.answer) = (game, None);
            if let Some(id) = game {
                cx.push(StorageCommand::LookUp(id));
            }
        }
    }

    /// An answer that nothing waits for any longer is dropped.
    pub(crate) fn take_answer(&mut self, id: GameId, answer: LookupAnswer) {
        match &answer {
            Ok(Some(game)) => self.take_best(game),
            // The history has dropped it from its index.
            Ok(None) | Err(Fault::Damaged) => self.summaries.remove(id),
            _ => {}
        }
        if self.sheet_game == Some(id) {
            self.answer = Some(answer);
        }
    }

    pub(crate) fn await_replay(&mut self) {
        self.awaits_replay = true;
    }

    pub(crate) fn awaits_replay(&self) -> bool {
        self.awaits_replay
    }

    /// The ghost of a best time. The first call for a game only asks for it.
    pub(crate) fn ghost_of_best(&mut self, cx: &mut Context, id: GameId) -> Option<Rc<Ghost>> {
        match &self.best_ghost {
            Some((asked, ghost)) if *asked == id => ghost.clone(),
            _ => {
                self.best_ghost = Some((id, None));
                cx.push(StorageCommand::LookUp(id));
                None
            }
        }
    }

    fn take_best(&mut self, game: &Attempt) {
        if let Some((asked, ghost @ None)) = &mut self.best_ghost
            && *asked == game.id
        {
            *ghost = Ghost::of_own_best(&game.game).map(Rc::new);
        }
    }
}

use std::collections::VecDeque;

use minesweeper_engine::Loss;
use minesweeper_model::GameId;

use super::Strip;
use crate::worker_client::Ticket;

/// The game on the board needs one strip, and a sheet over it may go through a few more.
const STRIPS_KEPT: usize = 16;

/// What the solver has said of games that have ended. It is worked out again when it is needed.
#[derive(Debug, Default)]
pub struct Results {
    loss: Option<(GameId, Loss)>,
    /// The latest is first.
    strips: Vec<(GameId, Strip)>,
    pub(crate) win_job: Ticket,
    /// A loss is judged even if the player moves on, so that its mistake gets listed.
    pub(crate) loss_jobs: Vec<Ticket>,
    /// The games that are still to be digested, the latest first.
    pub(crate) to_digest: VecDeque<GameId>,
    /// The one that the history is being asked for.
    pub(crate) digest_lookup: Option<GameId>,
    pub(crate) digest_job: Ticket,
}

impl Results {
    pub fn loss(&self, game: GameId) -> Option<&Loss> {
        self.loss.as_ref().filter(|(id, _)| *id == game).map(|(_, loss)| loss)
    }

    pub fn strip(&self, game: GameId) -> Option<&Strip> {
        self.strips.iter().find(|(id, _)| *id == game).map(|(_, strip)| strip)
    }

    pub(crate) fn set_loss(&mut self, game: GameId, loss: Loss) {
        self.loss = Some((game, loss));
    }

    pub(crate) fn add_strip(&mut self, game: GameId, strip: Strip) {
        self.strips.insert(0, (game, strip));
        self.strips.truncate(STRIPS_KEPT);
    }
}

//! The summary of every game that has ended. Records and streaks are worked out from these.

use std::{cmp::Reverse, rc::Rc};

use minesweeper_model::{
    Attempt, Category, Fault, GameId, Outcome, Standing, Summary, storage::IndexPage,
};

use super::GameIndex;
use crate::{StorageCommand, context::Context};

/// The page reads this many games in about one frame.
const BATCH: usize = 50;

#[derive(Debug, Default)]
pub struct Summaries {
    /// They are oldest first, and `None` until the history has first answered.
    games: Option<Rc<Vec<Summary>>>,
    skipped: Option<Fault>,
    /// The games whose clicks are still to be asked for.
    without_clicks: Vec<GameId>,
    /// The games whose clicks have been asked for.
    batch: Vec<GameId>,
    /// A game that is known not to be listed, so that its moves need not search the list.
    going_on: Option<GameId>,
}

impl Summaries {
    pub fn games(&self) -> Option<&Rc<Vec<Summary>>> {
        self.games.as_ref()
    }

    /// Why some games are missing, if they are.
    pub fn skipped(&self) -> Option<Fault> {
        self.skipped
    }

    pub(crate) fn set(&mut self, GameIndex { games, skipped }: GameIndex) {
        self.going_on = None;
        self.without_clicks =
            games.iter().filter(|game| game.lacks_clicks()).map(|game| game.id).collect();
        // A batch then changes few pages of the index.
        tiny_sort::stable::sort_by_key(&mut self.without_clicks, |&id| {
            Reverse(IndexPage::number_of(id))
        });
        // The history tells of damage only as it finds it, which may be before anyone looks.
        self.skipped = skipped.or(self.skipped.filter(|&fault| fault == Fault::Damaged));
        self.games = Some(games);
    }

    /// A history that cannot be read leaves the games of this visit.
    pub(crate) fn fail(&mut self, fault: Fault) {
        self.games.get_or_insert_default();
        self.skipped = Some(fault);
    }

    /// Does to the list what saving `game` does to the history, so that a result shows at once.
    /// Returns whether that changed the list.
    pub(crate) fn follow(&mut self, game: &Attempt) -> bool {
        if !game.is_for_history() && self.going_on.replace(game.id) == Some(game.id) {
            return false;
        }
        let listed = self.get(game.id).map(|listed| listed.outcome);
        let may_change =
            listed.is_none_or(|listed| listed == Outcome::Abandoned || game.status().is_over());
        let changes = may_change && listed != game.outcome();
        if changes {
            self.remove(game.id);
            Summary::of(game).into_iter().for_each(|summary| self.put(summary));
        }
        changes
    }

    /// Whether the game has been won or lost, so that any unfinished copy of it is out of date.
    pub(crate) fn has_ended(&self, id: GameId) -> bool {
        self.get(id).is_some_and(|game| game.outcome != Outcome::Abandoned)
    }

    pub(crate) fn remove(&mut self, id: GameId) {
        if self.get(id).is_some()
            && let Some(games) = &mut self.games
        {
            Rc::make_mut(games).retain(|game| game.id != id);
        }
    }

    /// Asks for the clicks of the next few games that lack them.
    pub(crate) fn fill_in_some_clicks(&mut self, cx: &mut Context) {
        if self.batch.is_empty() && !self.without_clicks.is_empty() {
            self.batch =
                self.without_clicks.split_off(self.without_clicks.len().saturating_sub(BATCH));
            cx.push(StorageCommand::FillInClicks(self.batch.clone()));
        }
    }

    pub(crate) fn take_batch(&mut self, answer: Result<Vec<Summary>, Fault>) {
        let batch = std::mem::take(&mut self.batch);
        match answer {
            Ok(summaries) => {
                // A game that could not be read has left the index.
                let is_gone = |id: &GameId| summaries.iter().all(|summary| summary.id != *id);
                batch.into_iter().filter(is_gone).for_each(|id| self.remove(id));
                summaries.into_iter().for_each(|summary| self.put(summary));
            }
            Err(fault) => {
                self.without_clicks.clear();
                self.fail(fault);
            }
        }
    }

    fn get(&self, id: GameId) -> Option<&Summary> {
        self.games.as_ref()?.iter().rfind(|game| game.id == id)
    }

    fn put(&mut self, summary: Summary) {
        self.going_on = None;
        let Some(games) = self.games.as_mut().map(Rc::make_mut) else { return };
        match games.binary_search_by_key(&(summary.date, summary.id), |game| (game.date, game.id)) {
            Ok(index) => games[index] = summary,
            Err(index) => games.insert(index, summary),
        }
    }
}

/// The games of one category, or with `None` the practice and assisted ones.
pub fn games_of(games: &[Summary], category: Option<Category>) -> Vec<Summary> {
    games
        .iter()
        .filter(|game| game.category() == category && game.standing != Standing::Daily)
        .copied()
        .collect()
}

//! Reading the database. Every answer includes what this tab has yet to write there.

use minesweeper_model::{Fault, GameId, Merge, Outcome, storage::Entry};

use super::{
    Storage,
    host::{Host, KeyValueStore, Result},
};
use crate::{GIVEN_UP_ON_SHELF, GameIndex, StoredData};

/// It holds the key of one entry that is in the database for good.
pub const WITNESS_KEY: &str = "witness";

impl<H: Host> Storage<H> {
    /// Reads all but the history's games. Of those it takes `games`, which may have ended elsewhere, and
    /// the latest that were given up.
    pub(super) async fn load(&self, mut games: Vec<GameId>) -> StoredData {
        let witness = self.host.local().text(WITNESS_KEY);
        let read = self.transaction(async |database| {
            database.move_records_out_of_index().await?;
            let mut entries = database.records().await?;
            self.faults.borrow_mut().extend(database.skipped.take());
            let index = GameIndex {
                games: database.summaries().await?.into(),
                skipped: database.skipped.take(),
            };

            let given_up =
                index.games.iter().rev().filter(|game| game.outcome == Outcome::Abandoned);
            games.extend(given_up.take(GIVEN_UP_ON_SHELF).map(|game| game.id));
            games.extend(
                index
                    .games
                    .iter()
                    .rfind(|game| game.outcome != Outcome::Abandoned && witness.is_none())
                    .map(|game| game.id),
            );
            for id in games {
                entries.extend(database.game_in_history(id).await?);
            }
            let has_vanished =
                if let Some(key) = &witness { !database.has(key).await? } else { false };
            Ok((entries, index, has_vanished))
        });
        let (mut entries, index) = match read.await {
            Ok((entries, index, has_vanished)) => {
                if has_vanished && self.host.local().text(WITNESS_KEY) == witness {
                    self.host.local().remove(WITNESS_KEY);
                    self.faults.borrow_mut().push(Fault::HistoryVanished);
                }
                (entries, Ok(index))
            }
            Err(fault) => (Vec::new(), Err(fault)),
        };
        for entry in &entries {
            self.offer_witness(entry);
            // Earlier releases kept a second copy of each best time, which mends a damaged first.
            if let Entry::BestTime(_) = entry {
                self.write_to_journal(entry);
            }
        }
        entries.extend(
            self.adopt_journal()
                .into_iter()
                .filter(|entry| self.unconfirmed(&entry.key()).is_none()),
        );
        entries.extend(self.all_unconfirmed());
        StoredData {
            settings: self.settings(),
            entries,
            index: Some(index),
            import_was_interrupted: self.take_dead_import().await,
        }
    }

    /// The index as it is now, with the games that are not in it yet.
    pub(super) async fn load_index(&self) -> StoredData {
        let index = self.transaction(async |database| {
            Ok(GameIndex {
                games: database.summaries().await?.into(),
                skipped: database.skipped.take(),
            })
        });
        StoredData {
            index: Some(index.await),
            entries: self.all_unconfirmed(),
            ..StoredData::default()
        }
    }

    /// A game of the history. One that turns out to be gone or damaged leaves the index.
    pub(super) async fn look_up(&self, id: GameId) -> Result<Option<Entry>> {
        let unconfirmed = self.unconfirmed(&Entry::game_key(id));
        if unconfirmed.as_ref().and_then(Entry::as_game).is_some_and(|game| game.status().is_over())
        {
            return Ok(unconfirmed);
        }
        let stored = self.transaction(async |database| {
            let (game, fault) = (database.game_in_history(id).await?, database.skipped.take());
            if game.is_none() && fault != Some(Fault::Newer) {
                database.list(id, None).await?;
            }
            Ok(fault.map_or(Ok(game), Err))
        });
        match (stored.await.flatten(), unconfirmed) {
            (Ok(Some(mut game)), Some(own)) => {
                game.merge(&own);
                Ok(Some(game))
            }
            (_, Some(own)) => Ok(Some(own)),
            (stored, None) => stored,
        }
    }
}

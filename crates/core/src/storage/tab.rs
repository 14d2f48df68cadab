//! What a tab starts from, and what it keeps for a reload. A failure to keep that costs no game, so
//! none is reported.

use std::rc::Rc;

use futures::future::{Either, FutureExt, select};
use minesweeper_model::{SavedStudy, TabState, storage::Entry};

use super::{
    Reply, Storage,
    host::{Host, KeyValueStore},
};
use crate::{Launch, StorageEvent, StoredData};

const STATE_KEY: &str = "tab";
/// The game's id has a key of its own, as plain text, because every release reads it there.
pub const GAME_KEY: &str = "game";
const STUDY_KEY: &str = "study";
pub const DEVICE_KEY: &str = "device";

impl<H: Host> Storage<H> {
    /// Starts from the journal, and leaves reading the database for the reply. Only a link, or a game
    /// that the journal lacks, waits for that, and no longer than `patience`.
    pub async fn launch(
        self: &Rc<Self>,
        link: Option<String>,
        patience: impl Future<Output = ()> + Unpin,
    ) -> (Launch, Option<Reply>) {
        let (local, session) = (self.host.local(), self.host.session());
        let restored = self.restore_sound_games();
        let entries = self.adopt_journal();
        let own_game = session.text(GAME_KEY).and_then(|id| id.parse().ok());
        let in_journal =
            Vec::from_iter(entries.iter().filter_map(Entry::as_game).map(|game| game.id));
        let must_wait = link.is_some() || own_game.is_some_and(|id| !in_journal.contains(&id));

        let (storage, games) = (self.clone(), in_journal.into_iter().chain(own_game).collect());
        let loading = async move { storage.load(games).await }.boxed_local();
        let from_journal =
            || StoredData { settings: self.settings(), entries, ..StoredData::default() };
        let (stored, late) = match must_wait {
            true => match select(loading, patience).await {
                Either::Left((stored, _)) => (stored, None),
                Either::Right(((), loading)) => (from_journal(), Some(loading)),
            },
            false => (from_journal(), Some(loading)),
        };
        let launch = Launch {
            stored,
            own_game,
            crashed_game: restored.last().and_then(Entry::as_game).map(|game| game.id),
            tab: session.get(STATE_KEY).or_else(|| local.get(STATE_KEY)).unwrap_or_default(),
            study: session.text(STUDY_KEY).and_then(|text| SavedStudy::from_text(&text)),
            device: local.get(DEVICE_KEY).unwrap_or_default(),
            link,
            ..Launch::default()
        };
        (
            launch,
            late.map(|loading| {
                loading.map(|stored| StorageEvent::Loaded(stored).into()).boxed_local()
            }),
        )
    }

    pub(super) fn save_tab(&self, state: &TabState) {
        if let Some(id) = state.game {
            let _ = self.host.session().set_text(GAME_KEY, &id.to_string());
        }
        let _ = self.host.session().set(STATE_KEY, state);
        // A new tab goes on with the latest game, and so needs its flag mode and its view.
        let _ = self.host.local().set(STATE_KEY, state);
    }

    pub(super) fn save_study(&self, study: Option<&SavedStudy>) {
        // If the new study does not fit, the old one must not come back in its place.
        self.host.session().remove(STUDY_KEY);
        if let Some(study) = study {
            let _ = self.host.session().set_text(STUDY_KEY, &study.to_text());
        }
    }
}

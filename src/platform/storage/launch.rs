//! What the stores hold when the page starts.

use futures::{
    FutureExt,
    future::{Either, select},
};
use gloo_timers::future::TimeoutFuture;
use minesweeper_core::{Action, Launch, StorageEvent, StoredData};
use minesweeper_model::{
    Fault,
    storage::{Entry, KeyValueStore},
};
use yew::Callback;

use super::{Storage, backups::IMPORTING_KEY, second_copy, tab};
use crate::platform::{answer, crash};

/// The board waits this long for the database. What it gives later is merged in then.
const DATABASE_WAIT_MS: u32 = 300;

impl Storage {
    pub async fn launch(&self) -> Launch {
        if crash::is_in_safe_mode() {
            return Launch { faults: vec![Fault::SafeMode], ..Launch::default() };
        }
        let mut faults = Vec::new();
        if let Some(id) = tab::game().filter(|_| crash::suspects_the_saved_game()) {
            self.local.borrow_mut().set_aside(&Entry::game_key(id));
            second_copy::delete(&Entry::game_key(id)).await;
            tab::save_study(None);
            faults.push(Fault::GameSetAside);
        }

        let stored = self.with_local_data(self.read_database_if_quick().await);
        let mut local = self.local.borrow_mut();
        faults.extend(local.take_faults());
        let import_was_interrupted = local.store.text(IMPORTING_KEY).is_some();
        local.store.remove(IMPORTING_KEY);
        Launch {
            stored,
            own_game: tab::game(),
            tab: tab::state().or_else(|| local.store.get(tab::STATE_KEY)).unwrap_or_default(),
            study: tab::study(),
            import_was_interrupted,
            faults,
            ..Launch::default()
        }
    }

    /// Sends what the database holds, if the launch went on without it.
    pub fn finish_launch(&self, send: &Callback<Action>) {
        if let Some(late_data) = self.late_data.take() {
            answer(send, late_data.map(StorageEvent::Loaded));
        }
    }

    async fn read_database_if_quick(&self) -> StoredData {
        let reading = second_copy::read(self.stored_game_ids()).boxed_local();
        match select(reading, TimeoutFuture::new(DATABASE_WAIT_MS)).await {
            Either::Left((data, _)) => data,
            Either::Right(((), reading)) => {
                self.late_data.replace(Some(reading));
                StoredData::default()
            }
        }
    }
}

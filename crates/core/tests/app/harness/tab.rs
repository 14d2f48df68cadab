//! One page, from its launch until it is reloaded or closed.

use std::collections::{BTreeMap, VecDeque};

use minesweeper_core::{
    Action, Command, FileHandle, Launch, Now, State, StorageEvent, StoredData, Timer, Worker,
    WorkerEvent, launch,
};
use minesweeper_model::{
    GameId, SavedStudy, TabState,
    storage::{Entry, KeyValueStore, LocalData, MemoryStore},
};

use super::{
    content_of,
    database::{Database, EntryChange},
    local_storage::{Change, LocalStorage},
};

pub(super) const TAB_KEY: &str = "tab";
pub(super) const STUDY_KEY: &str = "study";
pub(super) const IMPORTING_KEY: &str = "importing";
pub(super) const ERASED_KEY: &str = "erased";

type Local = LocalData<LocalStorage>;

/// Work on the database, which may end in an action.
pub(super) type Transaction = Box<dyn FnOnce(&mut Database, &mut Local) -> Option<Action>>;

pub struct Tab {
    pub state: State,
    pub is_hidden: bool,
    /// A sleeping tab runs no timers, and misses what the others store.
    pub is_asleep: bool,
    /// Every command so far, oldest first.
    pub commands: Vec<Command>,
    pub(super) local: Local,
    pub(super) session: MemoryStore,
    pub(super) inbox: VecDeque<Action>,
    pub(super) transactions: VecDeque<Transaction>,
    /// When each timer is due.
    pub(super) timers: BTreeMap<Timer, u32>,
    pub(super) second_copy_changes: BTreeMap<String, EntryChange>,
    pub(super) second_copy_due_ms: Option<u32>,
    /// The request that each worker has yet to answer.
    pub(super) requests: BTreeMap<Worker, (Vec<u8>, Option<FileHandle>)>,
}

impl Tab {
    pub(super) fn launch(
        storage: &LocalStorage,
        database: &Database,
        session: MemoryStore,
        link: Option<&str>,
        now: Now,
    ) -> Self {
        let mut local = LocalData::new(storage.clone(), now.date);
        let games = stored_game_ids(&local);
        let mut transactions = VecDeque::<Transaction>::new();
        let in_database = if database.is_stalled {
            transactions.push_back(Box::new(|database, _| {
                Some(StorageEvent::Loaded(database.read(games)).into())
            }));
            StoredData::default()
        } else {
            database.read(games)
        };
        let own_state = session.get::<TabState>(TAB_KEY);
        let found = Launch {
            stored: with_local_data(&mut local, in_database),
            own_game: own_state.as_ref().and_then(|state| state.game),
            tab: own_state.or_else(|| storage.get(TAB_KEY)).unwrap_or_default(),
            study: session.text(STUDY_KEY).and_then(|text| SavedStudy::from_text(&text)),
            link: link.map(String::from),
            is_hidden: false,
            import_was_interrupted: storage.text(IMPORTING_KEY).is_some(),
            faults: local.take_faults(),
        };
        local.store.remove(IMPORTING_KEY);

        let (state, commands) = launch(found, now);
        let mut tab = Self {
            state,
            is_hidden: false,
            is_asleep: false,
            commands: Vec::new(),
            local,
            session,
            inbox: VecDeque::new(),
            transactions,
            timers: BTreeMap::new(),
            second_copy_changes: BTreeMap::new(),
            second_copy_due_ms: None,
            requests: BTreeMap::new(),
        };
        tab.run(commands, now);
        tab
    }

    /// Takes the `storage` event for another tab's write.
    pub(super) fn hear(&mut self, (key, value): &Change) {
        let event = match (key.as_str(), value) {
            (ERASED_KEY, Some(_)) => {
                self.second_copy_changes.clear();
                Some(StorageEvent::ErasedElsewhere)
            }
            (Local::SETTINGS_KEY, _) => self.local.settings().map(StorageEvent::SettingsChanged),
            (key, Some(json)) => {
                Entry::from_json(key, json).and_then(Result::ok).map(StorageEvent::Changed)
            }
            (key, None) => Entry::game_id(key).map(StorageEvent::GameRemoved),
        };
        self.inbox.extend(event.map(Action::from));
    }

    /// Has the real worker do what it was asked, if it was asked anything.
    pub(super) fn run_worker(&mut self, worker: Worker) {
        let Some((request, file)) = self.requests.remove(&worker) else { return };
        let post = &mut |reply: &[u8]| {
            self.inbox.push_back(Action::Worker(worker, WorkerEvent::Replied(reply.into())));
        };
        match worker {
            Worker::Solver => minesweeper_workers::solver::serve(&request, post),
            Worker::Files => {
                let file = file.as_ref().map(content_of);
                minesweeper_workers::files::serve(&request, file, |_| "DATE".into(), post);
            }
        }
    }

    pub(super) fn next_due_ms(&self) -> Option<u32> {
        let times = self.timers.values().copied().chain(self.second_copy_due_ms);
        times.min().filter(|_| !self.is_asleep)
    }

    pub(super) fn fire_timers(&mut self, now_ms: u32) {
        if self.is_asleep {
            return;
        }
        let due = self.timers.extract_if(.., |_, due_ms| *due_ms <= now_ms);
        self.inbox.extend(due.map(|(timer, _)| Action::TimerFired(timer)));
        if self.second_copy_due_ms.take_if(|due_ms| *due_ms <= now_ms).is_some() {
            self.write_second_copy();
        }
    }
}

pub(super) fn stored_game_ids(local: &Local) -> Vec<GameId> {
    local.store.keys().iter().filter_map(|key| Entry::game_id(key)).collect()
}

pub(super) fn with_local_data(local: &mut Local, mut data: StoredData) -> StoredData {
    data.settings = local.settings();
    data.entries.extend(local.entries());
    data
}

//! The tabs, what they share, and the passing of time.

use std::{
    collections::BTreeSet,
    hash::{DefaultHasher, Hash, Hasher},
};

use minesweeper_core::{Action, Now, ScreenAction, Worker, update};
use minesweeper_model::{Day, Timestamp, storage::MemoryStore};

use super::{database::Database, local_storage::LocalStorage, tab::Tab};

/// Noon on 2026-12-25, UTC.
const FIRST_DATE_MS: u64 = 1_798_200_000_000;
/// Tabs that still have something to do after this many rounds are answering each other for ever.
const MOST_ROUNDS: usize = 10_000;

pub struct Browser {
    pub local_storage: LocalStorage,
    pub database: Database,
    /// These workers answer nothing until they are let go.
    pub held_workers: BTreeSet<Worker>,
    pub tabs: Vec<Tab>,
    /// The tab that the player is using.
    pub front: usize,
    /// The wall clock, which a test may set.
    pub date_ms: u64,
    monotonic_ms: u32,
    entropy: DefaultHasher,
}

impl Browser {
    /// Browsers with different seeds give their games different ids and boards.
    pub fn new(seed: u64) -> Self {
        let mut browser = Self {
            local_storage: LocalStorage::default(),
            database: Database::default(),
            held_workers: BTreeSet::new(),
            tabs: Vec::new(),
            front: 0,
            date_ms: FIRST_DATE_MS,
            monotonic_ms: 0,
            entropy: DefaultHasher::new(),
        };
        seed.hash(&mut browser.entropy);
        browser.open_window(None);
        browser
    }

    pub fn tab(&self) -> &Tab {
        &self.tabs[self.front]
    }

    pub fn monotonic_ms(&self) -> f64 {
        self.monotonic_ms.into()
    }

    pub fn today(&self) -> Day {
        Day((self.date_ms / Day::MS) as i32)
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.tabs[self.front].inbox.push_back(action.into());
        self.settle();
    }

    pub fn wait(&mut self, ms: u32) {
        let end_ms = self.monotonic_ms + ms;
        self.settle();
        while self.monotonic_ms < end_ms {
            let due_ms = self.tabs.iter().filter_map(Tab::next_due_ms).min().unwrap_or(end_ms);
            let next_ms = due_ms.clamp(self.monotonic_ms, end_ms);
            self.date_ms += u64::from(next_ms - self.monotonic_ms);
            self.monotonic_ms = next_ms;
            self.tabs.iter_mut().for_each(|tab| tab.fire_timers(next_ms));
            self.settle();
        }
    }

    pub fn release(&mut self, worker: Worker) {
        self.held_workers.remove(&worker);
        self.settle();
    }

    /// Opens the app in a new tab, which hides the one in front.
    pub fn open_tab(&mut self, link: Option<&str>) {
        self.hide();
        self.open_window(link);
    }

    /// Opens the app beside the tabs that are visible.
    pub fn open_window(&mut self, link: Option<&str>) {
        self.front = self.tabs.len();
        self.launch(MemoryStore::default(), link);
    }

    pub fn switch_to(&mut self, tab: usize) {
        if tab != self.front {
            self.hide();
            self.front = tab;
        }
        self.show();
    }

    pub fn hide(&mut self) {
        self.tabs[self.front].is_hidden = true;
        self.send(ScreenAction::PageHidden);
    }

    pub fn show(&mut self) {
        let tab = &mut self.tabs[self.front];
        tab.is_asleep = false;
        if std::mem::take(&mut tab.is_hidden) {
            self.send(ScreenAction::PageShown);
        }
    }

    pub fn reload(&mut self) {
        self.hide();
        let session = self.tabs.remove(self.front).session;
        self.launch(session, None);
    }

    /// Closes the tab in front. If it was the last, the app is opened again.
    pub fn close_tab(&mut self) {
        self.hide();
        self.tabs.remove(self.front);
        self.front = 0;
        if self.tabs.is_empty() { self.open_window(None) } else { self.show() }
    }

    /// Ends every tab with no warning, and opens the app again.
    pub fn kill(&mut self) {
        self.tabs.clear();
        self.local_storage.fall_back_to_disk();
        self.open_window(None);
    }

    /// Delivers every action, answer and event that does not have to wait.
    pub fn settle(&mut self) {
        for _ in 0..MOST_ROUNDS {
            let busy_tabs = (0..self.tabs.len()).filter(|&tab| self.step(tab)).count();
            if busy_tabs == 0 {
                return;
            }
        }
        panic!("the tabs never come to rest");
    }

    /// Does the next thing that a tab has to do. Returns `false` if there is nothing.
    fn step(&mut self, index: usize) -> bool {
        let tab = &mut self.tabs[index];
        let free_worker = tab.requests.keys().find(|worker| !self.held_workers.contains(worker));
        if let Some(action) = tab.inbox.pop_front() {
            let now = self.now();
            let tab = &mut self.tabs[index];
            let commands = update(&mut tab.state, action, now);
            tab.run(commands, now);
        } else if let Some(work) = tab.transactions.pop_front_if(|_| !self.database.is_stalled) {
            tab.inbox.extend(work(&mut self.database, &mut tab.local));
        } else if let Some(&worker) = free_worker {
            tab.run_worker(worker);
        } else {
            return false;
        }
        self.announce_changes(index);
        true
    }

    fn launch(&mut self, session: MemoryStore, link: Option<&str>) {
        let now = self.now();
        let tab = Tab::launch(&self.local_storage, &self.database, session, link, now);
        self.tabs.insert(self.front, tab);
        self.announce_changes(self.front);
        self.settle();
    }

    fn announce_changes(&mut self, writer: usize) {
        let changes = self.local_storage.take_changes();
        for (index, tab) in self.tabs.iter_mut().enumerate() {
            if index != writer && !tab.is_asleep {
                changes.iter().for_each(|change| tab.hear(change));
            }
        }
    }

    /// An update takes none of the game's time, so that tests can give exact times. But each has
    /// a date of its own.
    fn now(&mut self) -> Now {
        self.date_ms += 1;
        self.date_ms.hash(&mut self.entropy);
        Now {
            monotonic_ms: self.monotonic_ms(),
            date: Timestamp::from_ms(self.date_ms),
            today: self.today(),
            until_tomorrow_ms: (Day::MS - self.date_ms % Day::MS) as u32,
            entropy: self.entropy.finish(),
        }
    }
}

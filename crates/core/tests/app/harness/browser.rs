//! The tabs, what they share, and the passing of time.

use std::{
    collections::BTreeSet,
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

use minesweeper_core::{Action, Now, ScreenAction, Worker, update};
use minesweeper_model::{Day, Timestamp};

use super::{database::Database, local_storage::WebStorage, tab::Tab};

/// Noon on 2026-12-25, UTC.
const FIRST_DATE_MS: u64 = 1_798_200_000_000;
/// Tabs that still have something to do after this many rounds are answering each other for ever.
const MOST_ROUNDS: usize = 10_000;

pub struct Browser {
    pub local_storage: WebStorage,
    pub database: Rc<Database>,
    pub is_safari: bool,
    pub has_crashed_twice: bool,
    pub(super) import_lock: Rc<()>,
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
            local_storage: WebStorage::default(),
            database: Rc::default(),
            is_safari: false,
            has_crashed_twice: false,
            import_lock: Rc::default(),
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
        self.launch(WebStorage::default(), link);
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
        if let Some(action) = tab.inbox.pop_front() {
            let now = self.now();
            let tab = &mut self.tabs[index];
            let commands = update(&mut tab.state, action, now);
            tab.run(commands, now);
        } else if !tab.take_reply() {
            let free_worker =
                tab.requests.keys().find(|worker| !self.held_workers.contains(worker));
            match free_worker {
                Some(&worker) => tab.run_worker(worker),
                None => {
                    self.announce_changes(index);
                    return false;
                }
            }
        }
        self.announce_changes(index);
        true
    }

    fn launch(&mut self, session: WebStorage, link: Option<&str>) {
        let now = self.now();
        let tab = Tab::launch(self, session, link, now);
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
            since_midnight_ms: (self.date_ms % Day::MS) as u32,
            until_tomorrow_ms: (Day::MS - self.date_ms % Day::MS) as u32,
            entropy: self.entropy.finish(),
        }
    }
}

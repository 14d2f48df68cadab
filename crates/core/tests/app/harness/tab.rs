//! One page, from its launch until it is reloaded or closed.

use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    future::ready,
    rc::Rc,
};

use futures::FutureExt;
use minesweeper_core::{
    Action, Command, FileHandle, Launch, Now, State, StorageEvent, Timer, Worker, WorkerEvent,
    launch,
    storage::{FileWriter, Host, Reply, Result, Storage},
};

use super::{
    Browser, content_of,
    database::{Database, Draft},
    file,
    local_storage::{Change, WebStorage},
};

pub struct Stores {
    local: WebStorage,
    session: WebStorage,
    database: Rc<Database>,
    /// A tab holds the lock on imports by holding a second reference to it.
    import_lock: std::rc::Weak<()>,
    held_lock: RefCell<Option<Rc<()>>>,
}

impl Host for Stores {
    type Local = WebStorage;
    type Session = WebStorage;
    type Transaction = Draft;
    type File = TextFile;

    fn local(&self) -> &WebStorage {
        &self.local
    }

    fn session(&self) -> &WebStorage {
        &self.session
    }

    async fn begin(&self) -> Result<Draft> {
        self.database.clone().begin().await
    }

    fn set_importing(&self, is_importing: bool) {
        self.held_lock.replace(self.import_lock.upgrade().filter(|_| is_importing));
    }

    async fn is_importing(&self) -> bool {
        self.import_lock.strong_count() > 1
    }
}

#[derive(Default)]
pub struct TextFile(String);

impl FileWriter for TextFile {
    fn write(&mut self, piece: &str) {
        self.0 += piece;
    }

    fn finish(self) -> FileHandle {
        file("", self.0)
    }
}

pub struct Tab {
    pub state: State,
    pub is_hidden: bool,
    /// A sleeping tab runs no timers, and misses what the others store.
    pub is_asleep: bool,
    /// Every command so far, oldest first.
    pub commands: Vec<Command>,
    pub(super) session: WebStorage,
    pub(super) inbox: VecDeque<Action>,
    /// The request that each worker has yet to answer.
    pub(super) requests: BTreeMap<Worker, (Vec<u8>, Option<FileHandle>)>,
    storage: Rc<Storage<Stores>>,
    replies: Vec<Reply>,
    /// When each timer is due.
    timers: BTreeMap<Timer, u32>,
}

impl Tab {
    pub(super) fn launch(
        browser: &Browser,
        session: WebStorage,
        link: Option<&str>,
        now: Now,
    ) -> Self {
        let stores = Stores {
            local: browser.local_storage.clone(),
            session: session.clone(),
            database: browser.database.clone(),
            import_lock: Rc::downgrade(&browser.import_lock),
            held_lock: RefCell::default(),
        };
        let storage = Storage::new(stores, now.date);
        let (found, loading) =
            storage.launch(link.map(String::from), ready(())).now_or_never().unwrap();
        let crashed_game =
            found.own_game.filter(|_| browser.has_crashed_twice).or(found.crashed_game);
        let (state, commands) =
            launch(Launch { crashed_game, is_short_lived: browser.is_safari, ..found }, now);
        let mut tab = Self {
            state,
            is_hidden: false,
            is_asleep: false,
            commands: Vec::new(),
            session,
            inbox: VecDeque::new(),
            requests: BTreeMap::new(),
            storage,
            replies: loading.into_iter().collect(),
            timers: BTreeMap::new(),
        };
        tab.run(commands, now);
        tab
    }

    pub(super) fn run(&mut self, commands: Vec<Command>, now: Now) {
        for command in commands {
            self.commands.push(command.clone());
            match command {
                Command::Storage(command) => self.replies.extend(self.storage.run(command)),
                Command::PostToWorker { worker, request, file } => {
                    let unanswered = self.requests.insert(worker, (request, file));
                    assert!(unanswered.is_none(), "a worker takes one request at a time");
                }
                Command::StopWorker(worker) => _ = self.requests.remove(&worker),
                Command::SetTimer { timer, after_ms } => {
                    _ = self.timers.insert(timer, now.monotonic_ms as u32 + after_ms)
                }
                Command::CancelTimer(timer) => _ = self.timers.remove(&timer),
                // The rest change nothing that the core reads back, so a test looks for them in the log.
                _ => {}
            }
        }
        self.inbox.extend(
            self.storage.take_faults().into_iter().map(|fault| StorageEvent::Fault(fault).into()),
        );
    }

    /// Takes the first of the storage's replies that does not have to wait.
    pub(super) fn take_reply(&mut self) -> bool {
        let ready = self
            .replies
            .iter_mut()
            .enumerate()
            .find_map(|(index, reply)| Some((index, reply.now_or_never()?)));
        let Some((index, action)) = ready else { return false };
        drop(self.replies.remove(index));
        self.inbox.push_back(action);
        true
    }

    /// Takes the `storage` event for another tab's write.
    pub(super) fn hear(&mut self, (key, value): &Change) {
        self.inbox.extend(self.storage.changed_elsewhere(key, value.as_deref()).map(Action::from));
    }

    /// Has the real worker do what it was asked, if it was asked anything. Only a browser can
    /// decode a picture, so here a picture holds the reader's reply.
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
            Worker::Reader => post(content_of(&file.unwrap())),
        }
    }

    pub(super) fn next_due_ms(&self) -> Option<u32> {
        self.timers.values().copied().min().filter(|_| !self.is_asleep)
    }

    pub(super) fn fire_timers(&mut self, now_ms: u32) {
        if !self.is_asleep {
            let due = self.timers.extract_if(.., |_, due_ms| *due_ms <= now_ms);
            self.inbox.extend(due.map(|(timer, _)| Action::TimerFired(timer)));
        }
    }
}

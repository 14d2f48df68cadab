//! The browser. This carries out the core's commands, and turns events into actions.

mod back_button;
pub mod clock;
pub mod crash;
mod double_tap;
mod events;
pub mod files;
pub mod first_board;
pub mod haptics;
pub mod languages;
pub mod offline;
pub mod page;
pub mod pictures;
pub mod renders;
mod sound;
pub mod storage;
mod workers;

use std::{cell::RefCell, rc::Rc};

use back_button::BackButton;
use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use minesweeper_core::{
    Action, Command, Launch, StorageEvent, Timer,
    storage::{Reply, Storage},
};
use storage::Browser;
use yew::Callback;

/// A link waits this long at most to learn whether its board has been played.
const LINK_PATIENCE_MS: u32 = 3000;

pub struct Platform {
    storage: Rc<Storage<Browser>>,
    /// The reading of the database, if the launch has gone on without it.
    loading: RefCell<Option<Reply>>,
    back_button: BackButton,
    timers: RefCell<Vec<(Timer, Timeout)>>,
}

impl Platform {
    pub fn open() -> Rc<Self> {
        let storage = Storage::new(Browser::new(), clock::timestamp());
        Rc::new(Self {
            storage,
            loading: RefCell::default(),
            back_button: BackButton::default(),
            timers: RefCell::default(),
        })
    }

    pub fn stored_language(&self) -> Option<String> {
        self.storage.settings()?.language
    }

    pub async fn launch(&self) -> Launch {
        let patience = TimeoutFuture::new(LINK_PATIENCE_MS);
        let (mut launch, loading) = self.storage.launch(page::take_fragment(), patience).await;
        self.loading.replace(loading);
        if crash::suspects_the_saved_game() {
            (launch.crashed_game, launch.study) = (launch.own_game, None);
        }
        Launch {
            is_hidden: page::document().hidden(),
            is_short_lived: storage::is_short_lived(),
            ..launch
        }
    }

    pub fn run(&self, commands: Vec<Command>, send: &Callback<Action>) {
        // Timers and listeners outlive a panic, but must no longer touch storage.
        if crash::has_crashed() {
            return;
        }
        for command in commands {
            self.run_one(command, send);
        }
        for fault in self.storage.take_faults() {
            send.emit(StorageEvent::Fault(fault).into());
        }
    }

    fn run_one(&self, command: Command, send: &Callback<Action>) {
        match command {
            Command::Storage(command) => {
                self.storage.run(command).into_iter().for_each(|reply| answer(send, reply))
            }
            Command::ProtectStorage => answer(send, storage::protect()),
            Command::ProtectStorageQuietly => {
                wasm_bindgen_futures::spawn_local(async { _ = storage::protect().await })
            }
            Command::SaveFile(export) => files::save(export, send.clone()),
            Command::ShareLink { text, fragment } => {
                files::share_link(text, fragment, send.clone())
            }
            Command::PostToWorker { worker, request, file } => {
                workers::post(worker, &request, file.as_ref());
            }
            Command::StopWorker(worker) => workers::stop(worker),
            Command::SetTimer { timer, after_ms } => {
                let send = send.clone();
                let timeout = Timeout::new(after_ms, move || send.emit(Action::TimerFired(timer)));
                self.cancel(timer);
                self.timers.borrow_mut().push((timer, timeout));
            }
            Command::CancelTimer(timer) => self.cancel(timer),
            Command::PlaySound(cue) => sound::play(cue),
            Command::Vibrate(pattern) => haptics::vibrate(pattern),
            Command::SetBackDepth(depth) => self.back_button.set_depth(depth),
            Command::SwitchRelease => offline::switch_release(),
            Command::ReloadPage => _ = page::window().location().reload(),
            Command::PromptInstall => offline::install(),
        }
    }

    /// Dropping a timeout cancels it.
    fn cancel(&self, timer: Timer) {
        self.timers.borrow_mut().retain(|&(other, _)| other != timer);
    }
}

/// Runs `task`, and sends the action that it ends in.
fn answer(send: &Callback<Action>, task: impl Future<Output = impl Into<Action>> + 'static) {
    let send = send.clone();
    wasm_bindgen_futures::spawn_local(async move { send.emit(task.await.into()) });
}

//! The browser. This carries out the core's commands, and turns events into actions.

mod back_button;
pub mod clock;
pub mod crash;
mod double_tap;
mod events;
pub mod files;
pub mod haptics;
pub mod languages;
pub mod offline;
pub mod page;
pub mod renders;
mod sound;
pub mod storage;
mod workers;

use std::{cell::RefCell, rc::Rc};

use back_button::BackButton;
use gloo_timers::callback::Timeout;
use minesweeper_core::{Action, Command, Launch, Timer};
use storage::Storage;
use yew::Callback;

pub struct Platform {
    storage: Rc<Storage>,
    back_button: BackButton,
    timers: RefCell<Vec<(Timer, Timeout)>>,
}

impl Platform {
    pub fn open() -> Rc<Self> {
        let storage = Rc::new(Storage::open());
        Rc::new(Self { storage, back_button: BackButton::default(), timers: RefCell::default() })
    }

    pub fn stored_language(&self) -> Option<String> {
        self.storage.settings()?.language
    }

    pub async fn launch(&self) -> Launch {
        let stored = self.storage.launch().await;
        Launch { link: page::take_fragment(), is_hidden: page::document().hidden(), ..stored }
    }

    pub fn run(&self, commands: Vec<Command>, send: &Callback<Action>) {
        // Timers and listeners outlive a panic, but must no longer touch storage.
        if crash::has_crashed() {
            return;
        }
        for command in commands {
            self.run_one(command, send);
        }
        self.storage.report_faults(send);
    }

    fn run_one(&self, command: Command, send: &Callback<Action>) {
        let storage = &self.storage;
        match command {
            Command::Save(entry) => storage.save(entry, send),
            Command::Remove(entry) => storage.remove(entry),
            Command::SaveSetting(setting) => storage.save_setting(&setting),
            Command::SaveTab(tab) => storage.save_tab(&tab),
            Command::SaveStudy(study) => storage::tab::save_study(study.as_ref()),
            Command::Load { games } => answer(send, storage.clone().load(games)),
            Command::AddToHistory(games) => answer(send, storage::history::add_games(games)),
            Command::WithdrawFromHistory(id) => storage::history::withdraw(id),
            Command::LookUp(lookup) => answer(send, storage::history::look_up(lookup)),
            Command::FillInClicks(games) => answer(send, storage::history::fill_in_clicks(games)),
            Command::Import { games, look_up } => {
                answer(send, storage.clone().import(games, look_up))
            }
            Command::WriteBackup { backup, games } => {
                answer(send, storage.clone().write_backup(backup, games));
            }
            Command::GatherHistory => answer(send, storage::gather_history()),
            Command::Erase => answer(send, storage.clone().erase()),
            Command::ProtectStorage => answer(send, storage::protect()),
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

//! Carrying out the core's commands.

use minesweeper_core::{Action, Command, FileAction, LookupAnswer, Now, StorageEvent};
use minesweeper_model::{
    Fault, GameId,
    messages::files::EndedGame,
    storage::{Entry, KeyValueStore},
};

use super::{
    database::{Database, EntryChange},
    file,
    tab::{ERASED_KEY, IMPORTING_KEY, STUDY_KEY, TAB_KEY, Tab, stored_game_ids, with_local_data},
};

pub const SECOND_COPY_DELAY_MS: u32 = 250;

impl Tab {
    pub(super) fn run(&mut self, commands: Vec<Command>, now: Now) {
        for command in commands {
            self.commands.push(command.clone());
            self.run_one(command, now.monotonic_ms as u32);
        }
        let faults = self.local.take_faults();
        self.inbox.extend(faults.into_iter().map(|fault| StorageEvent::Fault(fault).into()));
    }

    fn run_one(&mut self, command: Command, now_ms: u32) {
        match command {
            Command::Save(entry) => self.save(entry, now_ms),
            Command::Remove(entry) => {
                self.local.remove(&entry);
                self.second_copy_changes.insert(entry.key(), EntryChange::Remove(entry));
                self.write_second_copy();
            }
            Command::SaveSetting(setting) => self.local.save_setting(&setting),
            Command::SaveTab(state) => {
                self.session.set(TAB_KEY, &state).unwrap();
                let _ = self.local.store.set(TAB_KEY, &state);
            }
            Command::SaveStudy(Some(study)) => {
                self.session.set_text(STUDY_KEY, &study.to_text()).unwrap()
            }
            Command::SaveStudy(None) => self.session.remove(STUDY_KEY),
            Command::Load { mut games } => {
                games.extend(stored_game_ids(&self.local));
                self.transactions.push_back(Box::new(|database, local| {
                    Some(StorageEvent::Loaded(with_local_data(local, database.read(games))).into())
                }));
            }
            Command::AddToHistory(games) => self.ask_database(|database| {
                let ended = games.iter().filter_map(EndedGame::of);
                let added = database.open().map(|database| database.merge_in(ended));
                StorageEvent::AddedToHistory(added.map(|_| games))
            }),
            Command::WithdrawFromHistory(id) => {
                self.change_database(move |database| database.withdraw(id));
            }
            Command::LookUp(lookup) => self.ask_database(move |database| {
                let answer = database.open().map(|database| database.look_up(lookup));
                StorageEvent::LookedUp(lookup, answer.unwrap_or_else(LookupAnswer::Failed))
            }),
            Command::FillInClicks(ids) => self.ask_database(move |database| {
                StorageEvent::ClicksFilledIn(database.open().map(|open| open.fill_in_clicks(&ids)))
            }),
            Command::Import { games, look_up } => self.import(games, look_up),
            Command::WriteBackup { backup, games } => self.ask_database(move |database| {
                let (text, kind) = database.write_backup(&backup, games);
                FileAction::BackupWritten(file("", text), kind)
            }),
            Command::GatherHistory => self.ask_database(|database| {
                FileAction::HistoryGathered(database.open().map(|open| file("", open.gather())))
            }),
            Command::Erase => self.erase(),
            Command::PostToWorker { worker, request, file } => {
                let unanswered = self.requests.insert(worker, (request, file));
                assert!(unanswered.is_none(), "a worker takes one request at a time");
            }
            Command::StopWorker(worker) => _ = self.requests.remove(&worker),
            Command::SetTimer { timer, after_ms } => {
                _ = self.timers.insert(timer, now_ms + after_ms)
            }
            Command::CancelTimer(timer) => _ = self.timers.remove(&timer),
            // These change nothing that the core reads back, so a test looks for them in the log.
            Command::ProtectStorage
            | Command::SaveFile(_)
            | Command::ShareLink { .. }
            | Command::PlaySound(_)
            | Command::Vibrate(_)
            | Command::SetBackDepth(_)
            | Command::SwitchRelease
            | Command::ReloadPage
            | Command::PromptInstall => {}
        }
    }

    fn save(&mut self, entry: Entry, now_ms: u32) {
        let merged = self.local.save(&entry);
        if merged != entry {
            self.inbox.push_back(StorageEvent::Changed(merged.clone()).into());
        }
        if merged.as_game().is_some_and(|game| game.game.moves().is_empty()) {
            return;
        }
        self.second_copy_changes.insert(merged.key(), EntryChange::Save(merged));
        if self.is_hidden {
            self.write_second_copy();
        } else {
            self.second_copy_due_ms.get_or_insert(now_ms + SECOND_COPY_DELAY_MS);
        }
    }

    pub(super) fn write_second_copy(&mut self) {
        let changes = std::mem::take(&mut self.second_copy_changes);
        self.change_database(|database| database.change_second_copy(changes.into_values()));
    }

    fn import(&mut self, games: Vec<EndedGame>, look_up: Vec<GameId>) {
        if let Err(fault) = self.local.store.set(IMPORTING_KEY, &true) {
            return self.inbox.push_back(FileAction::Imported(Err(fault)).into());
        }
        self.transactions.push_back(Box::new(move |database, local| {
            let imported =
                database.open().map(|open| (open.merge_in(games), open.copies_of(&look_up)));
            local.store.remove(IMPORTING_KEY);
            Some(FileAction::Imported(imported).into())
        }));
    }

    fn erase(&mut self) {
        self.second_copy_changes.clear();
        self.transactions.push_back(Box::new(|database, local| {
            match database.open().map(Database::erase) {
                Ok(()) | Err(Fault::HistoryBlocked) => {}
                Err(fault) => return Some(FileAction::Erased(Err(fault)).into()),
            }
            for key in local.store.keys() {
                local.store.remove(&key);
            }
            let _ = local.store.set(ERASED_KEY, &true);
            local.store.remove(ERASED_KEY);
            Some(FileAction::Erased(Ok(())).into())
        }));
    }

    fn ask_database<Answer: Into<Action>>(
        &mut self,
        work: impl FnOnce(&mut Database) -> Answer + 'static,
    ) {
        self.transactions.push_back(Box::new(|database, _| Some(work(database).into())));
    }

    /// The core does not hear whether such a change was made.
    fn change_database(&mut self, work: impl FnOnce(&mut Database) + 'static) {
        self.transactions.push_back(Box::new(|database, _| {
            let _ = database.open().map(work);
            None
        }));
    }
}

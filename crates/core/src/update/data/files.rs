//! Replays, boards and positions, coming in and going out.

use minesweeper_model::{
    Attempt, Dealing, Fault, Recording, Standing,
    link::Link,
    messages::files::{Answer, ExportFormat, Opened, Task},
};

use super::{backups, file_task, links};
use crate::{
    Analysis, Command, Export, ExportKind, FileContent, FileHandle, State, TaskResult,
    context::Context,
    file_tasks::FileJob,
    update::{game::challenges, shared::assistance, study::analysis},
    worker_client::JobEnd,
};

#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    Open(FileHandle),
    /// Opens pasted text, which may hold a link.
    OpenText(String),
    /// Saves the game that the open sheet is about.
    ExportGame(ExportFormat),
    ExportBackup,
    ExportCsv,
    ImportBackup(FileHandle),
    Erase,
    Protect,
    /// Saves a file that was waiting for a tap.
    Save(Export),
    Cancel,

    // These answer the commands that the actions above lead to.
    BackupWritten(FileHandle, ExportKind),
    HistoryGathered(Result<FileHandle, Fault>),
    /// The number of games that changed the history, and its copies of those that were looked up.
    Imported(Result<(usize, Vec<Attempt>), Fault>),
    Erased(Result<(), Fault>),
}

pub fn update(state: &mut State, cx: &mut Context, action: FileAction) {
    match action {
        FileAction::Open(file) => {
            file_task::ask_worker(state, Task::OpenFile { name: file.name.clone() }, Some(file));
        }
        FileAction::OpenText(text) => match Link::find(&text) {
            Some(link) => links::follow(state, cx, link),
            None => file_task::ask_worker(state, Task::OpenText(text), None),
        },
        FileAction::ExportGame(format) => export_game(state, cx, format),
        FileAction::ExportBackup => backups::export(state, cx),
        FileAction::ExportCsv => backups::export_csv(state, cx),
        FileAction::ImportBackup(file) => backups::check(state, cx, file),
        FileAction::Erase => backups::erase(state, cx),
        FileAction::Protect => cx.push(Command::ProtectStorage),
        FileAction::Save(export) => {
            state.screen.clear_result();
            cx.push(Command::SaveFile(export));
        }
        FileAction::Cancel => _ = state.file_tasks.cancel(),
        FileAction::BackupWritten(file, kind) => backups::save_backup(state, cx, file, kind),
        FileAction::HistoryGathered(file) => backups::write_csv(state, cx, file),
        FileAction::Imported(result) => backups::finish_import(state, cx, result),
        FileAction::Erased(result) => backups::finish_erasing(state, cx, result),
    }
}

fn export_game(state: &mut State, cx: &mut Context, format: ExportFormat) {
    let Some(attempt) = state.sheet_game().cloned() else { return };
    let recording = state.recording_of(attempt.id).map(|recording| Recording::clone(recording));
    assistance::mines_shown(state, cx, &attempt);
    file_task::ask_worker(state, Task::Export { format, attempt, recording }, None);
}

pub fn job_ended(state: &mut State, cx: &mut Context, end: Option<JobEnd<FileJob>>) {
    let (task, answer) = match end {
        None => return,
        Some(JobEnd::Answered { job, answer, .. }) => (job.task, answer),
        Some(JobEnd::Failed(_)) => {
            return state.screen.show_result(cx, TaskResult::FileWorkerFailed);
        }
        Some(JobEnd::Outdated(_)) => return state.screen.show_result(cx, TaskResult::Outdated),
    };
    match answer {
        Answer::Opened(opened) => open(state, cx, opened),
        Answer::NotOpened(why) => state.screen.show_result(cx, TaskResult::BadFile(why)),
        Answer::NotWritten(why) => state.screen.show_result(cx, TaskResult::NotExported(why)),
        Answer::Unreadable => state.screen.show_result(cx, TaskResult::UnreadableFile),
        Answer::BackupChecked(backup) => backups::begin_import(state, cx, backup),
        Answer::BackupRefused(why) => state.screen.show_result(cx, TaskResult::BackupRefused(why)),
        Answer::Written { content, games } => {
            let ((name, extension), kind) = match task {
                Task::Export { format, .. } => (format.name_and_extension(), ExportKind::OneGame),
                _ => (("games", "csv"), ExportKind::Games(games)),
            };
            file_task::save(cx, name, extension, FileContent::Bytes(content), kind);
        }
    }
}

fn open(state: &mut State, cx: &mut Context, opened: Opened) {
    match opened {
        Opened::Replay(game, recording) => {
            links::open_replay(state, cx, game, Standing::Practice, Dealing::Random, recording);
        }
        Opened::Board { layout, start } => {
            challenges::open_board(state, cx, layout, start, Dealing::Random)
        }
        Opened::Position { position, has_mine_total, flags } => {
            analysis::begin(state, cx, Analysis::new(&position, has_mine_total, &flags));
        }
    }
}

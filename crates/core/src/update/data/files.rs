//! Replays, boards and positions, coming in and going out.

use minesweeper_engine::Phrase;
use minesweeper_model::{
    Fault, Help, Recording, Rule,
    link::Link,
    messages::files::{ExportFormat, ExportGame, OpenFile, OpenText, Opened},
};

use super::{backups, file_task, links};
use crate::{
    Command, Export, ExportKind, FileContent, FileHandle, State, StoredData, TaskResult,
    context::Context,
    tasks::FileTask,
    update::{game::challenges, study::analysis},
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
    /// The number of games that changed the history, and all that is stored now.
    Imported(Result<(usize, StoredData), Fault>),
    Erased(Result<(), Fault>),
}

pub fn update(state: &mut State, cx: &mut Context, action: FileAction) {
    match action {
        FileAction::Open(file) => {
            file_task::ask_worker(
                state,
                FileTask::Opening,
                OpenFile { name: file.name.clone() },
                Some(file),
                open,
            );
        }
        FileAction::OpenText(text) => match Link::find(&text) {
            Some(link) => links::follow(state, cx, link),
            None => file_task::ask_worker(state, FileTask::Opening, OpenText { text }, None, open),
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
        FileAction::Cancel => _ = state.file_task.end_if(FileTask::can_cancel),
        FileAction::BackupWritten(file, kind) => backups::save_backup(state, cx, file, kind),
        FileAction::HistoryGathered(file) => backups::write_csv(state, cx, file),
        FileAction::Imported(result) => backups::finish_import(state, cx, result),
        FileAction::Erased(result) => backups::finish_erasing(state, cx, result),
    }
}

fn export_game(state: &mut State, cx: &mut Context, format: ExportFormat) {
    let Some(attempt) = state.sheet_game().cloned() else { return };
    let recording = state.recording_of(attempt.id).map(|recording| Recording::clone(recording));
    state.games.note_mines_shown(cx, &mut state.records, &attempt);
    let (name, extension) = format.name_and_extension();
    let job = ExportGame { format, attempt, recording };
    file_task::ask_worker(state, FileTask::Working, job, None, move |state, cx, written| {
        match written {
            Ok(bytes) => {
                file_task::save(cx, name, extension, FileContent::Bytes(bytes), ExportKind::OneGame)
            }
            Err(why) => state.screen.show_result(cx, TaskResult::NotExported(why)),
        }
    });
}

fn open(state: &mut State, cx: &mut Context, opened: Result<Opened, Phrase>) {
    match opened {
        Ok(Opened::Replay(game, recording)) => {
            links::open_replay(state, cx, game, Help::None, Rule::Usual, recording)
        }
        Ok(Opened::Board { layout, start }) => {
            challenges::open_board(state, cx, layout, start, Rule::Usual)
        }
        Ok(Opened::Position(draft)) => analysis::begin(state, cx, draft.into()),
        Err(why) => state.screen.show_result(cx, TaskResult::BadFile(why)),
    }
}

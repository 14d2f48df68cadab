//! Exporting, importing and erasing everything that is stored.

use minesweeper_engine::{Lesson, Pattern, Shape};
use minesweeper_model::{
    Fault, Progress,
    backup::{Backup, BackupError, MAX_MEGABYTES},
    messages::files::{CheckBackup, CheckedBackup, Csv, WriteCsv},
};

use super::{file_task, keeping, storage};
use crate::{
    ExportKind, FileContent, FileHandle, Imported, Notice, Records, State, StorageCommand,
    StoredData, TaskResult,
    context::Context,
    tasks::{FileTask, PendingImport},
    update::game::dealing,
};

pub fn export(state: &mut State, cx: &mut Context) {
    if file_task::make_way(state) {
        let best_times = state.records.best_times().all().to_vec();
        cx.push(StorageCommand::WriteBackup(Backup {
            settings: state.settings.clone(),
            best_times,
        }));
        state.file_task = FileTask::WritingBackup;
    }
}

pub fn save_backup(state: &mut State, cx: &mut Context, file: FileHandle, kind: ExportKind) {
    let task = state.file_task.end_if(|task| matches!(task, FileTask::WritingBackup));
    if task.is_some() {
        file_task::save(cx, "backup", "json", FileContent::File(file), kind);
    }
}

pub fn export_csv(state: &mut State, cx: &mut Context) {
    if file_task::make_way(state) {
        keeping::commit(state, cx);
        cx.push(StorageCommand::GatherHistory);
        state.file_task = FileTask::GatheringHistory;
    }
}

pub fn write_csv(state: &mut State, cx: &mut Context, history: Result<FileHandle, Fault>) {
    let task = state.file_task.end_if(|task| matches!(task, FileTask::GatheringHistory));
    if task.is_some() {
        match history {
            Ok(file) => {
                file_task::ask_worker(state, FileTask::Working, WriteCsv {}, Some(file), save_csv)
            }
            Err(fault) => state.screen.show_result(cx, TaskResult::StorageFailed(fault)),
        }
    }
}

fn save_csv(_: &mut State, cx: &mut Context, Csv { content, games }: Csv) {
    file_task::save(cx, "games", "csv", FileContent::Bytes(content), ExportKind::Games(games));
}

/// The first step of an import: the worker checks the whole file.
pub fn check(state: &mut State, cx: &mut Context, file: FileHandle) {
    if file.bytes > u64::from(MAX_MEGABYTES) * 1_000_000 {
        state.screen.show_result(cx, TaskResult::BackupRefused(BackupError::TooLarge));
    } else {
        file_task::ask_worker(state, FileTask::Working, CheckBackup {}, Some(file), begin_import);
    }
}

/// The second step: the database takes the games and the records. If it cannot, nothing is imported.
fn begin_import(state: &mut State, cx: &mut Context, checked: Result<CheckedBackup, BackupError>) {
    let CheckedBackup { backup, entries, ended } = match checked {
        Ok(checked) => checked,
        Err(why) => return state.screen.show_result(cx, TaskResult::BackupRefused(why)),
    };
    let games_in_all = ended.len() + entries.iter().filter_map(|entry| entry.as_game()).count();
    keeping::commit(state, cx);
    cx.push(StorageCommand::Import {
        ended,
        entries,
        games: state.games.all().map(|game| game.id).collect(),
    });
    state.file_task = FileTask::Importing(
        PendingImport { backup, games_in_all, records: state.records.clone() }.into(),
    );
}

/// The last step: the settings and the best times merge with what is here.
pub fn finish_import(
    state: &mut State,
    cx: &mut Context,
    result: Result<(usize, StoredData), Fault>,
) {
    let task = state.file_task.end_if(|task| matches!(task, FileTask::Importing(_)));
    let Some(FileTask::Importing(pending)) = task else { return };
    let PendingImport { backup, games_in_all, records: before } = *pending;
    let (games, stored) = match result {
        Ok(imported) => imported,
        Err(fault) => return state.screen.show_result(cx, TaskResult::NotImported(fault)),
    };

    let known = Vec::from_iter(state.games.all().map(|game| game.id));
    storage::merge_all(state, cx, stored);
    let waiting = state
        .games
        .shelf()
        .into_iter()
        .find(|game| !known.contains(&game.id) && game.outcome().is_none());
    if let Some(id) = waiting.filter(|game| game.has_progress()).map(|game| game.id) {
        state.screen.notify(cx, Notice::GameShelved(id));
    }
    for time in backup.best_times {
        state.records.add_best_time(cx, time);
    }

    let takes_classic = backup.settings.is_classic() && state.settings.is_open_to_classic();
    let settings = state.settings.to_import_from(&backup.settings);
    let imported = Imported {
        games,
        known_games: games_in_all - games,
        settings: settings.len() + usize::from(takes_classic),
        ..records_gained(&before, &state.records)
    };
    settings.into_iter().for_each(|setting| state.change_setting(cx, setting));
    if takes_classic {
        dealing::switch_classic(state, cx, true);
    }
    state.screen.show_result(cx, TaskResult::Imported(imported));
}

fn records_gained(before: &Records, after: &Records) -> Imported {
    let gain = |count: fn(&Progress) -> usize| {
        count(after.progress()).saturating_sub(count(before.progress()))
    };
    Imported {
        best_times: after
            .best_times()
            .all()
            .iter()
            .filter(|time| !before.best_times().all().contains(time))
            .count(),
        dailies: after.dailies().changed_since(before.dailies()),
        puzzles: after.puzzles().changed_since(before.puzzles()),
        lessons: gain(|progress| {
            let lessons = Shape::ALL.iter().flat_map(|&shape| Lesson::of_shape(shape));
            lessons.filter(|&&lesson| progress.has_finished(lesson)).count()
        }),
        drills: gain(|progress| {
            Pattern::ALL
                .iter()
                .map(|&pattern| progress.drills_solved(pattern) as usize)
                .fold(0, usize::saturating_add)
        }),
        runs: after.training().runs().count().saturating_sub(before.training().runs().count()),
        mistakes: gain(Progress::mistakes_waiting),
        ..Imported::default()
    }
}

pub fn erase(state: &mut State, cx: &mut Context) {
    if file_task::make_way(state) {
        cx.push(StorageCommand::Erase);
        state.file_task = FileTask::Erasing;
    }
}

pub fn finish_erasing(state: &mut State, cx: &mut Context, result: Result<(), Fault>) {
    state.file_task.end_if(|task| matches!(task, FileTask::Erasing));
    match result {
        Ok(()) => {
            storage::forget_everything(state, cx);
            state.screen.show_result(cx, TaskResult::Erased);
        }
        Err(fault) => state.screen.show_result(cx, TaskResult::StorageFailed(fault)),
    }
}

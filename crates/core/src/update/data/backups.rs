//! Exporting, importing and erasing everything that is stored.

use minesweeper_model::{
    Attempt, Dailies, Fault, Merge, Progress, Puzzles,
    backup::{Backup, BackupError, MAX_MEGABYTES},
    messages::files::{CheckBackup, CheckedBackup, Csv, WriteCsv},
    storage::{Entry, Stored},
};

use super::{file_task, storage};
use crate::{
    Command, ExportKind, FileContent, FileHandle, Lookup, Notice, State, TaskResult,
    context::Context,
    tasks::{FileTask, PendingImport},
    update::study::puzzles,
};

pub fn export(state: &mut State, cx: &mut Context) {
    if !file_task::make_way(state) {
        return;
    }
    let backup = Backup {
        settings: state.settings.clone(),
        progress: Progress::clone(state.records.progress()),
        dailies: Dailies::clone(state.records.dailies()),
        puzzles: Puzzles::clone(state.records.puzzles()),
        best_times: state.records.best_times().all().to_vec(),
    };
    let games = state.games.all().filter(|game| !game.game.moves().is_empty()).cloned().collect();
    cx.push(Command::WriteBackup { backup, games });
    state.file_task = FileTask::WritingBackup;
}

pub fn save_backup(state: &mut State, cx: &mut Context, file: FileHandle, kind: ExportKind) {
    let task = state.file_task.end_if(|task| matches!(task, FileTask::WritingBackup));
    if task.is_some() {
        file_task::save(cx, "backup", "json", FileContent::File(file), kind);
    }
}

pub fn export_csv(state: &mut State, cx: &mut Context) {
    if file_task::make_way(state) {
        cx.push(Command::GatherHistory);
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

/// The second step: the history takes the ended games. If it cannot, nothing is imported.
fn begin_import(state: &mut State, cx: &mut Context, checked: Result<CheckedBackup, BackupError>) {
    let CheckedBackup { backup, unfinished: mut shelf_games, mut ended } = match checked {
        Ok(checked) => checked,
        Err(why) => return state.screen.show_result(cx, TaskResult::BackupRefused(why)),
    };
    let games_in_all = shelf_games.len() + ended.len();
    let held = ended.extract_if(.., |game| state.games.get(game.summary.id).is_some());
    shelf_games.extend(held.filter_map(|game| Attempt::from_json(&game.json).ok()));

    let look_up = shelf_games.iter().map(|game| game.id).collect();
    cx.push(Command::Import { games: ended, look_up });
    let pending = PendingImport { backup, shelf_games, games_in_all };
    state.file_task = FileTask::Importing(pending.into());
}

/// The last step: everything else in the backup merges with what is here.
pub fn finish_import(
    state: &mut State,
    cx: &mut Context,
    result: Result<(usize, Vec<Attempt>), Fault>,
) {
    let task = state.file_task.end_if(|task| matches!(task, FileTask::Importing(_)));
    let Some(FileTask::Importing(pending)) = task else { return };
    let PendingImport { backup, shelf_games, games_in_all } = *pending;
    let (mut new, history_copies) = match result {
        Ok(imported) => imported,
        Err(fault) => return state.screen.show_result(cx, TaskResult::NotImported(fault)),
    };

    for game in shelf_games {
        let in_history = history_copies.iter().find(|copy| copy.id == game.id);
        new += usize::from(import_game(state, cx, game, in_history));
    }
    for setting in state.settings.to_import_from(&backup.settings) {
        state.change_setting(cx, setting);
    }
    for time in backup.best_times {
        state.records.add_best_time(cx, time);
    }
    state.records.change_progress(cx, |progress| progress.merge(&backup.progress));
    state.records.change_dailies(cx, |dailies| dailies.merge(&backup.dailies));
    state.records.change_puzzles(cx, |puzzles| puzzles.merge(&backup.puzzles));
    puzzles::follow_other_copies(state, cx);
    cx.push(Command::LookUp(Lookup::Summaries));
    state.screen.show_result(cx, TaskResult::Imported { new, known: games_in_all - new });
}

/// Returns whether the backup's copy held anything new.
fn import_game(
    state: &mut State,
    cx: &mut Context,
    mut game: Attempt,
    in_history: Option<&Attempt>,
) -> bool {
    if let Some(copy) = in_history {
        game.merge(copy);
        if game == *copy && state.games.get(game.id).is_none() {
            return false;
        }
    }
    if !storage::merge_game(state, cx, &game) {
        return false;
    }
    let Some(merged) = state.games.get(game.id).cloned() else { return true };
    if merged.abandoned {
        cx.push(Command::AddToHistory(vec![merged.clone()]));
    } else if merged.has_progress() {
        cx.push(Command::WithdrawFromHistory(merged.id));
        state.screen.dismiss(|notice| matches!(notice, Notice::GameShelved(_)));
        state.screen.notify(cx, Notice::GameShelved(merged.id));
    }
    cx.save(Entry::Game(merged));
    true
}

pub fn erase(state: &mut State, cx: &mut Context) {
    if file_task::make_way(state) {
        cx.push(Command::Erase);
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

//! Starting a task on a file, and handing over the file that it makes.

use minesweeper_model::messages::files::Task;

use crate::{Command, Export, ExportKind, FileContent, FileHandle, State, context::Context};

/// A new task takes the place of the last. Returns `false` if that one has to finish first.
pub fn make_way(state: &mut State) -> bool {
    state.screen.clear_result();
    state.file_tasks.cancel()
}

pub fn ask_worker(state: &mut State, task: Task, file: Option<FileHandle>) {
    if make_way(state) {
        state.file_tasks.ask_worker(task, file);
    }
}

pub fn save(cx: &mut Context, name: &str, extension: &str, content: FileContent, kind: ExportKind) {
    let name = format!("minesweeper-{name}-{}.{extension}", cx.now.today);
    cx.push(Command::SaveFile(Export { name, content, kind }));
}

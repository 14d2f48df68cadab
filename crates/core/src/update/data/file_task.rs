//! Starting a task on a file, and handing over the file that it makes.

use minesweeper_model::messages::{Job, files::Request};

use crate::{
    Command, Export, ExportKind, FileContent, FileHandle, Notice, State, TaskResult,
    context::Context, tasks::FileTask, worker_client::Ticket,
};

/// A new task takes the place of the last. Returns `false` if that one has to finish first.
pub fn make_way(state: &mut State) -> bool {
    state.screen.clear_result();
    state.screen.dismiss(|notice| *notice == Notice::ShortLivedData);
    state.file_task.end_if(FileTask::can_cancel).is_some()
}

/// `task` says which kind of task the job is.
pub fn ask_worker<J: Job<Request = Request>>(
    state: &mut State,
    task: fn(Ticket) -> FileTask,
    job: J,
    file: Option<FileHandle>,
    then: impl FnOnce(&mut State, &mut Context, J::Answer) + 'static,
) {
    if make_way(state) {
        state.file_task =
            task(state.file_worker.ask_with_file(job, file, |state, cx, answer| match answer {
                Some(answer) => then(state, cx, answer),
                None => state.screen.show_result(cx, TaskResult::FileWorkerFailed),
            }));
    }
}

pub fn save(cx: &mut Context, name: &str, extension: &str, content: FileContent, kind: ExportKind) {
    let name = format!("minesweeper-{name}-{}.{extension}", cx.now.today);
    cx.push(Command::SaveFile(Export { name, content, kind }));
}

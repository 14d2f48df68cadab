//! The task on a file that is under way. There is one at a time.

use minesweeper_model::{
    Attempt,
    backup::Backup,
    messages::{
        encode_request,
        files::{Answer, Task},
    },
};

use crate::{
    FileHandle, Worker,
    worker_client::{WorkerClient, WorkerJob},
};

#[derive(Debug, Default)]
pub(crate) struct FileTasks {
    pub worker: WorkerClient<FileJob>,
    storage_task: Option<StorageTask>,
}

#[derive(Debug)]
pub(crate) struct FileJob {
    pub task: Task,
    pub file: Option<FileHandle>,
}

/// A step of a task that is done by the page's own storage, and not by the worker.
#[derive(Debug)]
pub(crate) enum StorageTask {
    WritingBackup,
    GatheringHistory,
    Importing(Box<PendingImport>),
    Erasing,
}

/// The rest of a backup, which waits until the history has taken the backup's ended games.
#[derive(Debug)]
pub(crate) struct PendingImport {
    pub backup: Backup,
    /// The games that are unfinished in the backup, or that this tab holds.
    pub shelf_games: Vec<Attempt>,
    pub games_in_all: usize,
}

/// Each task gets a new worker, so that the memory that a large file takes goes with it.
impl WorkerJob for FileJob {
    type Answer = Answer;
    const WORKER: Worker = Worker::Files;
    const IS_RETRIED: bool = false;
    const KEEPS_WORKER: bool = false;

    fn request(&self) -> (Vec<u8>, Option<FileHandle>) {
        (encode_request(&self.task), self.file.clone())
    }
}

impl FileTasks {
    pub fn is_busy(&self) -> bool {
        self.storage_task.is_some() || self.worker.has(|_| true)
    }

    /// A task that is changing the stored data has to run to its end.
    pub fn can_cancel(&self) -> bool {
        !matches!(self.storage_task, Some(StorageTask::Importing(_) | StorageTask::Erasing))
    }

    /// Returns whether no task is under way now.
    pub fn cancel(&mut self) -> bool {
        if self.can_cancel() {
            self.storage_task = None;
            self.worker.cancel(|_| true);
        }
        !self.is_busy()
    }

    /// Cancels the task if it is to open something. An export or an import goes on.
    pub fn cancel_opening(&mut self) {
        self.worker.cancel(|job| matches!(job.task, Task::OpenFile { .. } | Task::OpenText(_)));
    }

    pub fn ask_worker(&mut self, task: Task, file: Option<FileHandle>) {
        self.worker.ask(FileJob { task, file });
    }

    pub fn begin_storage_task(&mut self, task: StorageTask) {
        self.storage_task = Some(task);
    }

    /// Ends the storage task if it is the one that is meant. One that was cancelled is not there.
    pub fn end_storage_task(&mut self, is_meant: fn(&StorageTask) -> bool) -> Option<StorageTask> {
        self.storage_task.take_if(|task| is_meant(task))
    }
}

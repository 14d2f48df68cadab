//! The client of a worker. It posts one job at a time, tells a slow worker from a dead one, and
//! drops the answer to a job that was cancelled.

use std::collections::VecDeque;

use minesweeper_model::messages::{Reply, encode_request, solver};
use serde::{Serialize, de::DeserializeOwned};

use crate::{Command, FileHandle, Timer, context::Context};

/// Silence is counted in checks, so that a phone's sleep counts as one check and not as an hour.
const CHECK_MS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worker {
    Solver,
    Files,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WorkerEvent {
    /// The worker's script runs, and is waiting for more of its wasm.
    Loading,
    Replied(Vec<u8>),
    Failed,
}

pub(crate) trait WorkerJob {
    type Answer: Serialize + DeserializeOwned;
    const WORKER: Worker;
    /// Whether a new worker tries the job once more after a failure.
    const IS_RETRIED: bool;
    /// Whether the worker is kept for the next job.
    const KEEPS_WORKER: bool;

    fn request(&self) -> (Vec<u8>, Option<FileHandle>);
}

impl WorkerJob for solver::Job {
    type Answer = solver::Answer;
    const WORKER: Worker = Worker::Solver;
    const IS_RETRIED: bool = true;
    const KEEPS_WORKER: bool = true;

    fn request(&self) -> (Vec<u8>, Option<FileHandle>) {
        (encode_request(self), None)
    }
}

/// How a job ended.
pub(crate) enum JobEnd<Job: WorkerJob> {
    Answered {
        job: Job,
        answer: Job::Answer,
        after_restart: bool,
    },
    Failed(Job),
    /// The worker is from another release than this page.
    Outdated(Job),
}

#[derive(Debug)]
pub(crate) struct WorkerClient<Job> {
    queue: VecDeque<Request<Job>>,
    running: Option<Running<Job>>,
}

#[derive(Debug)]
struct Request<Job> {
    job: Job,
    is_retry: bool,
}

#[derive(Debug)]
struct Running<Job> {
    /// This is `None` once the job is cancelled, while the worker may still be busy with it.
    request: Option<Request<Job>>,
    stage: Stage,
    silent_ms: u32,
    /// It has taken long enough for the player to notice.
    is_slow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Posted,
    Loading,
    Working { percent: u8 },
}

impl Stage {
    /// How long a healthy worker can be silent. One that is working cannot answer until its wasm
    /// returns, and a hint on the largest board can take many seconds on a slow phone.
    fn patience_ms(self) -> u32 {
        match self {
            Self::Posted => 8_000,
            Self::Loading => 20_000,
            Self::Working { .. } => 60_000,
        }
    }
}

impl<Job> Default for WorkerClient<Job> {
    fn default() -> Self {
        Self { queue: VecDeque::new(), running: None }
    }
}

impl<Job: WorkerJob> WorkerClient<Job> {
    /// The jobs that have no answer yet, oldest first.
    pub fn jobs(&self) -> impl Iterator<Item = &Job> {
        let running = self.running.as_ref().and_then(|running| running.request.as_ref());
        running.into_iter().chain(&self.queue).map(|request| &request.job)
    }

    pub fn has(&self, test: impl Fn(&Job) -> bool) -> bool {
        self.jobs().any(test)
    }

    /// The progress in percent, once the player has been kept waiting.
    pub fn slow_progress(&self) -> Option<u8> {
        let running = self.running.as_ref().filter(|running| running.is_slow)?;
        Some(match running.stage {
            Stage::Working { percent } if running.request.is_some() => percent,
            _ => 0,
        })
    }

    pub fn ask(&mut self, job: Job) {
        self.queue.push_back(Request { job, is_retry: false });
    }

    pub fn cancel(&mut self, test: impl Fn(&Job) -> bool) {
        self.queue.retain(|request| !test(&request.job));
        if let Some(running) = &mut self.running {
            running.request.take_if(|request| test(&request.job));
        }
    }

    /// Posts the next job if the worker is free. Every update ends with this.
    pub fn post_next(&mut self, cx: &mut Context) {
        if !Job::KEEPS_WORKER && self.running.as_ref().is_some_and(|job| job.request.is_none()) {
            self.finish(cx, false);
        }
        if self.running.is_none()
            && let Some(request) = self.queue.pop_front()
        {
            let (bytes, file) = request.job.request();
            cx.push(Command::PostToWorker { worker: Job::WORKER, request: bytes, file });
            cx.set_timer(Timer::CheckWorker(Job::WORKER), CHECK_MS);
            let is_slow = request.is_retry;
            self.running = Some(Running {
                request: Some(request),
                stage: Stage::Posted,
                silent_ms: 0,
                is_slow,
            });
        }
    }

    pub fn handle(&mut self, cx: &mut Context, event: WorkerEvent) -> Option<JobEnd<Job>> {
        let reply = match event {
            WorkerEvent::Loading => return self.note_life(Stage::Loading),
            WorkerEvent::Replied(bytes) => Reply::decode(&bytes),
            WorkerEvent::Failed => None,
        };
        match reply {
            Some(Reply::Progress(percent)) => self.note_life(Stage::Working { percent }),
            Some(Reply::Done(answer)) => {
                let Request { job, is_retry } = self.finish(cx, Job::KEEPS_WORKER)?;
                Some(JobEnd::Answered { job, answer, after_restart: is_retry })
            }
            Some(Reply::OtherVersion) => {
                Some(JobEnd::Outdated(self.finish(cx, Job::KEEPS_WORKER)?.job))
            }
            None => self.fail(cx),
        }
    }

    /// Handles [`Timer::CheckWorker`].
    pub fn check(&mut self, cx: &mut Context) -> Option<JobEnd<Job>> {
        let running = self.running.as_mut()?;
        // Most jobs end within one check, which costs less than a new worker. And a download that
        // is under way is needed for the next job too.
        let is_wasted =
            running.request.is_none() && running.is_slow && running.stage != Stage::Loading;
        running.is_slow = true;
        running.silent_ms += CHECK_MS;
        if is_wasted || running.silent_ms >= running.stage.patience_ms() {
            return self.fail(cx);
        }
        cx.set_timer(Timer::CheckWorker(Job::WORKER), CHECK_MS);
        None
    }

    fn note_life(&mut self, stage: Stage) -> Option<JobEnd<Job>> {
        let running = self.running.as_mut()?;
        running.silent_ms = 0;
        if !matches!((running.stage, stage), (Stage::Working { .. }, Stage::Loading)) {
            running.stage = stage;
        }
        None
    }

    fn fail(&mut self, cx: &mut Context) -> Option<JobEnd<Job>> {
        let Request { job, is_retry } = self.finish(cx, false)?;
        if Job::IS_RETRIED && !is_retry {
            self.queue.push_front(Request { job, is_retry: true });
            return None;
        }
        Some(JobEnd::Failed(job))
    }

    /// Frees the worker, and returns the request that it had, unless that was cancelled.
    fn finish(&mut self, cx: &mut Context, keep_worker: bool) -> Option<Request<Job>> {
        if !keep_worker {
            cx.push(Command::StopWorker(Job::WORKER));
        }
        cx.push(Command::CancelTimer(Timer::CheckWorker(Job::WORKER)));
        self.running.take()?.request
    }
}

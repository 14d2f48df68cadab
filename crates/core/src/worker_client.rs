//! The client of a worker. It posts one job at a time, tells a slow worker from a dead one, and
//! drops the answer to a job that was cancelled.

use std::{
    collections::VecDeque,
    marker::PhantomData,
    rc::{Rc, Weak},
};

use minesweeper_model::messages::{Job, Reply, encode_request};
use serde::Serialize;

use crate::{Command, FileHandle, Timer, context::Context};

/// Silence is counted in checks, so that a phone's sleep counts as one check and not as an hour.
const CHECK_MS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worker {
    Solver,
    Files,
    Reader,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WorkerEvent {
    /// The worker's script runs, and is waiting for more of its wasm.
    Loading,
    Replied(Vec<u8>),
    Failed,
}

/// Whoever waits for a job holds its ticket. Dropping that cancels the job, as with a timer.
#[derive(Debug, Default)]
#[must_use]
pub(crate) struct Ticket(Rc<()>);

impl Ticket {
    pub fn is_waiting(&self) -> bool {
        Rc::weak_count(&self.0) > 0
    }
}

/// Takes the reply that holds a job's answer, or `None` if the job failed.
type Then<State> = Box<dyn FnOnce(&mut State, &mut Context, Option<&[u8]>)>;

/// A job that has ended. The state that it is for holds the client, so the caller hands it over.
pub(crate) struct JobEnd<State> {
    then: Then<State>,
    reply: Option<Vec<u8>>,
    pub mishap: Option<Mishap>,
}

impl<State> JobEnd<State> {
    pub fn deliver(self, state: &mut State, cx: &mut Context) {
        (self.then)(state, cx, self.reply.as_deref());
    }
}

/// What the player should hear of, whatever the job was.
#[derive(Clone, Copy)]
pub(crate) enum Mishap {
    /// It took a second worker to answer.
    Restarted,
    /// The worker is from another release than this page.
    Outdated,
    UnreadableFile,
}

/// It takes only the jobs that are a `Request`.
pub(crate) struct WorkerClient<State, Request> {
    worker: Worker,
    queue: VecDeque<Asked<State>>,
    running: Option<Running<State>>,
    takes: PhantomData<Request>,
}

struct Asked<State> {
    request: Vec<u8>,
    file: Option<FileHandle>,
    ticket: Weak<()>,
    then: Then<State>,
    is_retry: bool,
}

impl<State> Asked<State> {
    fn is_wanted(&self) -> bool {
        self.ticket.strong_count() > 0
    }
}

struct Running<State> {
    /// The worker may still be busy with a job that was cancelled.
    job: Asked<State>,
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

impl<State, Request: Serialize> WorkerClient<State, Request> {
    pub fn new(worker: Worker) -> Self {
        Self { worker, queue: VecDeque::new(), running: None, takes: PhantomData }
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_none() && self.queue.is_empty()
    }

    /// The progress in percent, once the player has been kept waiting.
    pub fn slow_progress(&self) -> Option<u8> {
        let running = self.running.as_ref().filter(|running| running.is_slow)?;
        Some(match running.stage {
            Stage::Working { percent } if running.job.is_wanted() => percent,
            _ => 0,
        })
    }

    /// Queues a job. `then` gets its answer, or `None` if the worker did not load, or stopped.
    pub fn ask<J: Job<Request = Request>>(
        &mut self,
        job: J,
        then: impl FnOnce(&mut State, &mut Context, Option<J::Answer>) + 'static,
    ) -> Ticket {
        self.ask_with_file(job, None, then)
    }

    pub fn ask_with_file<J: Job<Request = Request>>(
        &mut self,
        job: J,
        file: Option<FileHandle>,
        then: impl FnOnce(&mut State, &mut Context, Option<J::Answer>) + 'static,
    ) -> Ticket {
        let then: Then<State> = Box::new(|state, cx, reply| match reply.and_then(Reply::decode) {
            Some(Reply::Done(answer)) => then(state, cx, Some(answer)),
            _ => then(state, cx, None),
        });
        let (request, ticket) = (encode_request(&job.into_request()), Ticket::default());
        self.queue.push_back(Asked {
            request,
            file,
            ticket: Rc::downgrade(&ticket.0),
            then,
            is_retry: false,
        });
        ticket
    }

    /// Posts the next job if the worker is free. Every update ends with this.
    pub fn post_next(&mut self, cx: &mut Context) {
        self.queue.retain(Asked::is_wanted);
        if !self.is_kept() && self.running.as_ref().is_some_and(|running| !running.job.is_wanted())
        {
            self.finish(cx, false);
        }
        if self.running.is_none()
            && let Some(job) = self.queue.pop_front()
        {
            let (worker, request, file) = (self.worker, job.request.clone(), job.file.clone());
            cx.push(Command::PostToWorker { worker, request, file });
            cx.set_timer(Timer::CheckWorker(worker), CHECK_MS);
            self.running =
                Some(Running { is_slow: job.is_retry, job, stage: Stage::Posted, silent_ms: 0 });
        }
    }

    pub fn handle(&mut self, cx: &mut Context, event: WorkerEvent) -> Option<JobEnd<State>> {
        let bytes = match event {
            WorkerEvent::Loading => return self.note_life(Stage::Loading),
            WorkerEvent::Failed => return self.fail(cx),
            WorkerEvent::Replied(bytes) => bytes,
        };
        let mishap = match Reply::decode(&bytes) {
            None => return self.fail(cx),
            Some(Reply::Progress(percent)) => return self.note_life(Stage::Working { percent }),
            Some(Reply::Done(())) => None,
            Some(Reply::OtherVersion) => Some(Mishap::Outdated),
            Some(Reply::Unreadable) => Some(Mishap::UnreadableFile),
        };
        let Asked { then, is_retry, .. } = self.finish(cx, self.is_kept())?;
        let mishap = mishap.or(is_retry.then_some(Mishap::Restarted));
        Some(JobEnd { then, reply: Some(bytes), mishap })
    }

    /// Handles [`Timer::CheckWorker`].
    pub fn check(&mut self, cx: &mut Context) -> Option<JobEnd<State>> {
        let running = self.running.as_mut()?;
        // Most jobs end within one check, which costs less than a new worker. And a download that
        // is under way is needed for the next job too.
        let is_wasted =
            !running.job.is_wanted() && running.is_slow && running.stage != Stage::Loading;
        running.is_slow = true;
        running.silent_ms += CHECK_MS;
        if is_wasted || running.silent_ms >= running.stage.patience_ms() {
            return self.fail(cx);
        }
        cx.set_timer(Timer::CheckWorker(self.worker), CHECK_MS);
        None
    }

    /// The solver stays for its next job, and a failed job gets a second try. Each task on a file
    /// gets a new worker, so that the memory that a large file takes goes with it.
    fn is_kept(&self) -> bool {
        self.worker == Worker::Solver
    }

    fn note_life(&mut self, stage: Stage) -> Option<JobEnd<State>> {
        let running = self.running.as_mut()?;
        running.silent_ms = 0;
        if !matches!((running.stage, stage), (Stage::Working { .. }, Stage::Loading)) {
            running.stage = stage;
        }
        None
    }

    fn fail(&mut self, cx: &mut Context) -> Option<JobEnd<State>> {
        let job = self.finish(cx, false)?;
        if self.is_kept() && !job.is_retry {
            self.queue.push_front(Asked { is_retry: true, ..job });
            return None;
        }
        Some(JobEnd { then: job.then, reply: None, mishap: None })
    }

    /// Frees the worker, and returns the job that it had, unless that was cancelled.
    fn finish(&mut self, cx: &mut Context, keep_worker: bool) -> Option<Asked<State>> {
        if !keep_worker {
            cx.push(Command::StopWorker(self.worker));
        }
        cx.push(Command::CancelTimer(Timer::CheckWorker(self.worker)));
        Some(self.running.take()?.job).filter(Asked::is_wanted)
    }
}

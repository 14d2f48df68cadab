//! What the worker's replies and failures do to the state.

use super::{Moment, Notice, State};
use crate::worker::{Job, Reply};

impl State {
    pub(super) fn hear(&mut self, id: u32, reply: Reply, moment: Moment) {
        if let Reply::Progress(percent) = reply {
            return self.requests.update(id, |request| request.progress = percent);
        }
        let Some(request) = self.requests.take(id) else { return };
        match (&*request.job, reply) {
            (&Job::Deal { first, .. }, Reply::Dealt(layout, grade)) => {
                self.finish_deal(layout, grade, first, moment)
            }
            (&Job::Deal { level, first, difficulty, .. }, Reply::NoBoard) => {
                self.notify(Notice::NoBoard { level, first, difficulty });
            }
            _ => self.notify(Notice::Outdated),
        }
        if request.retried {
            self.notify(Notice::WorkerRestarted);
        }
    }

    /// A new worker gets one more try.
    pub(super) fn worker_failed(&mut self, id: u32) {
        let Some(request) = self.requests.take(id) else { return };
        if !request.retried {
            return self.requests.ask(request.job, true);
        }
        match *request.job {
            Job::Deal { first, .. } => self.notify(Notice::DealFailed(first)),
        }
    }
}

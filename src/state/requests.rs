//! What the worker has been asked, and has yet to answer.

use std::rc::Rc;

use crate::worker::Job;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub id: u32,
    pub job: Rc<Job>,
    /// The percentage of its budget that is spent.
    pub progress: u8,
    /// It has taken long enough for the player to notice.
    pub slow: bool,
    /// A worker has failed on it once already.
    pub retried: bool,
}

/// Oldest first. To cancel a request is to take it out, and its answer then finds no owner.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Requests {
    open: Vec<Request>,
    last_id: u32,
}

impl Requests {
    pub fn ask(&mut self, job: Job) {
        self.push(job.into(), false);
    }

    pub fn retry(&mut self, failed: Request) {
        self.push(failed.job, true);
    }

    fn push(&mut self, job: Rc<Job>, retried: bool) {
        self.last_id += 1;
        self.open.push(Request { id: self.last_id, job, progress: 0, slow: retried, retried });
    }

    pub fn all(&self) -> &[Request] {
        &self.open
    }

    pub fn has(&self, test: fn(&Job) -> bool) -> bool {
        self.open.iter().any(|request| test(&request.job))
    }

    pub fn take(&mut self, id: u32) -> Option<Request> {
        Some(self.open.remove(self.open.iter().position(|request| request.id == id)?))
    }

    pub fn update(&mut self, id: u32, change: impl FnMut(&mut Request)) {
        self.open.iter_mut().filter(|request| request.id == id).for_each(change);
    }

    pub fn withdraw(&mut self, test: fn(&Job) -> bool) {
        self.open.retain(|request| !test(&request.job));
    }
}

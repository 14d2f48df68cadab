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
            (&Job::Daily(day), Reply::Dealt(layout, grade)) => {
                self.finish_deal(layout, grade, day.start(), moment)
            }
            (&Job::Deal { level, first, difficulty, .. }, Reply::Nothing) => {
                self.notify(Notice::NoBoard { level, first, difficulty });
            }
            (_, Reply::Zini(zini)) => self.zini = Some(zini),
            (_, Reply::OtherVersion) => self.notify(Notice::Outdated),
            (job, reply) => self.coach_hear(job, reply),
        }
        if request.retried {
            self.notify(Notice::WorkerRestarted);
        }
    }

    pub(super) fn worker_is_slow(&mut self, id: u32) {
        self.requests.update(id, |request| request.slow = true);
        // The odds of the last position must not pass for this one's.
        if self.requests.has(|job| matches!(job, Job::Odds(_))) {
            self.coach.odds = None;
        }
    }

    /// A new worker gets one more try.
    pub(super) fn worker_failed(&mut self, id: u32) {
        let Some(request) = self.requests.take(id) else { return };
        if !request.retried {
            return self.requests.retry(request);
        }
        match *request.job {
            Job::Deal { first, .. } => self.notify(Notice::DealFailed(first)),
            Job::Daily(_) => self.notify(Notice::DailyFailed),
            // The player did not ask for that, and the page does without it.
            Job::Loss(_) | Job::Zini(_) => {}
            _ => self.notify(Notice::CoachFailed),
        }
    }
}

//! What comes from outside the page's own controls, and what it does to the state.

use std::rc::Rc;

use super::{
    Attempt, BestTimes, Dailies, Fault, Found, Link, LinkError, Lookup, Moment, Progress, Settings,
    State,
};
use crate::{files::Opened, worker::Reply};

#[derive(Debug, PartialEq)]
pub enum News {
    /// From the worker, about the request with this id.
    Heard(u32, Reply),
    WorkerSlow(u32),
    WorkerFailed(u32),
    LookedUp(Lookup, Result<Found, Fault>),

    Link(Result<Link, LinkError>),
    /// What a file or pasted text holds.
    Opened(Opened),

    // From another tab, or from a backup.
    /// An unfinished game, to be taken back.
    Offer(Attempt),
    /// A game that this tab holds too.
    PlayedElsewhere(Attempt),
    Learnt(Progress),
    Dailies(Dailies),
    BestTimes(BestTimes),
    Imported(Settings, BestTimes),
}

impl State {
    pub(super) fn take_news(&mut self, news: News, moment: Moment) {
        match news {
            News::Heard(id, reply) => self.hear(id, reply, moment),
            News::WorkerSlow(id) => self.worker_is_slow(id),
            News::WorkerFailed(id) => self.worker_failed(id),
            News::LookedUp(lookup, found) => self.take_found(lookup, found),
            News::Link(link) => self.follow(link, moment),
            News::Opened(opened) => self.open(opened, moment),
            News::Offer(attempt) => self.offer(attempt),
            News::PlayedElsewhere(attempt) => self.catch_up(attempt, moment),
            News::Learnt(progress) => Rc::make_mut(&mut self.progress).merge(&progress),
            News::Dailies(dailies) => Rc::make_mut(&mut self.dailies).merge(&dailies),
            News::BestTimes(best_times) => self.best_times = Rc::new(best_times),
            News::Imported(settings, best_times) => {
                self.settings = self.settings.filled_from(settings);
                Rc::make_mut(&mut self.best_times).extend(best_times.all().iter().copied());
            }
        }
    }
}

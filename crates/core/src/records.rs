//! What the player has achieved. Every method that adds to it also saves it.

use std::rc::Rc;

use minesweeper_model::{
    BestTime, BestTimes, Dailies, DailyResult, Merge, Progress, Puzzles, storage::Entry,
};

use crate::{Command, context::Context};

/// Each part is behind an `Rc`, so that a screen can hold it without a copy.
#[derive(Debug, Default)]
pub struct Records {
    best_times: Rc<BestTimes>,
    dailies: Rc<Dailies>,
    progress: Rc<Progress>,
    puzzles: Rc<Puzzles>,
}

impl Records {
    pub fn best_times(&self) -> &Rc<BestTimes> {
        &self.best_times
    }

    pub fn dailies(&self) -> &Rc<Dailies> {
        &self.dailies
    }

    pub fn progress(&self) -> &Rc<Progress> {
        &self.progress
    }

    pub fn puzzles(&self) -> &Rc<Puzzles> {
        &self.puzzles
    }

    pub(crate) fn add_best_time(&mut self, cx: &mut Context, time: BestTime) {
        if self.best_times.earns_a_place(&time) {
            cx.save(Entry::BestTime(time));
            self.merge_stored_best_time(cx, time);
        }
    }

    pub(crate) fn add_daily_result(&mut self, cx: &mut Context, result: DailyResult) {
        self.change_dailies(cx, |dailies| dailies.add(result));
    }

    pub(crate) fn change_dailies(&mut self, cx: &mut Context, change: impl FnOnce(&mut Dailies)) {
        change(Rc::make_mut(&mut self.dailies));
        cx.save(Entry::Dailies(Dailies::clone(&self.dailies)));
    }

    pub(crate) fn change_progress(&mut self, cx: &mut Context, change: impl FnOnce(&mut Progress)) {
        change(Rc::make_mut(&mut self.progress));
        cx.save(Entry::Progress(Progress::clone(&self.progress)));
    }

    pub(crate) fn change_puzzles(&mut self, cx: &mut Context, change: impl FnOnce(&mut Puzzles)) {
        change(Rc::make_mut(&mut self.puzzles));
        cx.save(Entry::Puzzles(Puzzles::clone(&self.puzzles)));
    }

    /// Takes in a time that is stored already, and removes whichever time is now out of the ten.
    pub(crate) fn merge_stored_best_time(&mut self, cx: &mut Context, time: BestTime) {
        let beaten = Rc::make_mut(&mut self.best_times).add(time);
        let unplaced = self.best_times.place(time.id).is_none().then_some(time);
        if let Some(out) = beaten.or(unplaced) {
            cx.push(Command::Remove(Entry::BestTime(out)));
        }
    }

    pub(crate) fn merge_stored_dailies(&mut self, stored: &Dailies) {
        Rc::make_mut(&mut self.dailies).merge(stored);
    }

    pub(crate) fn merge_stored_puzzles(&mut self, stored: &Puzzles) {
        Rc::make_mut(&mut self.puzzles).merge(stored);
    }

    pub(crate) fn merge_stored_progress(&mut self, stored: &Progress) {
        Rc::make_mut(&mut self.progress).merge(stored);
    }
}

//! What the player has achieved. Streaks, stars and counts are all worked out from these records.

use std::rc::Rc;

use minesweeper_model::{
    BestTime, BestTimes, Boards, Dailies, GameId, Progress, Puzzles, Topic, Training,
    storage::Entry,
};

use crate::{StorageCommand, context::Context};

/// Each part is behind an `Rc`, so that a screen can hold it without a copy.
#[derive(Clone, Debug)]
pub struct Records {
    best_times: Rc<BestTimes>,
    boards: Rc<Boards>,
    dailies: Rc<Dailies>,
    progress: Rc<Progress>,
    puzzles: Rc<Puzzles>,
    training: Rc<Training>,
    /// This visit's name, under which its drills are counted.
    visit: GameId,
}

impl Records {
    pub(crate) fn new(cx: &mut Context) -> Self {
        let (best_times, boards, dailies, progress, puzzles, training) = Default::default();
        Self { best_times, boards, dailies, progress, puzzles, training, visit: cx.new_game_id() }
    }

    pub fn best_times(&self) -> &Rc<BestTimes> {
        &self.best_times
    }

    pub fn boards(&self) -> &Boards {
        &self.boards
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

    pub fn training(&self) -> &Rc<Training> {
        &self.training
    }

    /// Takes in a record, and saves it.
    pub(crate) fn add(&mut self, cx: &mut Context, record: impl Into<Entry>) {
        let record = record.into();
        cx.save(record.clone());
        self.merge_stored(cx, &record);
    }

    pub(crate) fn add_best_time(&mut self, cx: &mut Context, time: BestTime) {
        if self.best_times.earns_a_place(&time) {
            self.add(cx, time);
        }
    }

    /// Counts one more finished lesson, solved drill or solved mistake.
    pub(crate) fn add_success(&mut self, cx: &mut Context, topic: Topic) {
        if let Some(record) = self.progress.success(topic, self.visit) {
            self.add(cx, record);
        }
    }

    /// Takes in a record that is stored already.
    pub(crate) fn merge_stored(&mut self, cx: &mut Context, record: &Entry) {
        match record {
            Entry::Game(_) => {}
            &Entry::BestTime(time) => {
                let beaten = Rc::make_mut(&mut self.best_times).add(time);
                let unplaced = self.best_times.place(time.id).is_none().then_some(time);
                if let Some(out) = beaten.or(unplaced) {
                    cx.push(StorageCommand::Remove(out.into()));
                }
            }
            Entry::Puzzle(attempt) => Rc::make_mut(&mut self.puzzles).add(attempt),
            Entry::Daily(result) => Rc::make_mut(&mut self.dailies).add(result),
            Entry::Board(board) => Rc::make_mut(&mut self.boards).add(board),
            Entry::Learnt(learnt) => Rc::make_mut(&mut self.progress).add_learnt(learnt),
            Entry::Drills(drills) => Rc::make_mut(&mut self.progress).add_drills(drills),
            Entry::Mistake(mistake) => Rc::make_mut(&mut self.progress).add_mistake(mistake),
            Entry::Workout(workout) => Rc::make_mut(&mut self.training).add_workout(workout),
            Entry::Digests(digests) => Rc::make_mut(&mut self.training).add_digests(digests),
            Entry::BaselineCounts(counts) => {
                Rc::make_mut(&mut self.progress).add_baseline(counts);
                Rc::make_mut(&mut self.puzzles).add_baseline(counts);
                Rc::make_mut(&mut self.boards).add_baseline(counts);
            }
            Entry::BaselineCalendar(calendar) => {
                Rc::make_mut(&mut self.dailies).add_baseline(calendar)
            }
            Entry::BaselinePuzzles(list) => Rc::make_mut(&mut self.puzzles).add_baseline_list(list),
        }
    }
}

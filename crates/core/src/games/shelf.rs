//! Moving games on and off the shelf, and meeting other copies of them.

use std::cmp::Reverse;

use minesweeper_engine::Status;
use minesweeper_model::{Attempt, Day, GameId, Merge};

use super::{Games, keep_playing, touch};
use crate::{StorageCommand, context::Context};

/// Every game that waits is on the shelf, and this many of those that were given up.
pub const GIVEN_UP_ON_SHELF: usize = 10;
/// A board with nothing open is kept this long, for its tab to reload.
const UNOPENED_LIFE_MS: u64 = Day::MS;

/// How the game in play makes way for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    /// The player asked for a new game instead. It counts as a loss unless it is taken back.
    GivenUp,
    /// Something else came up. It waits, and counts for nothing meanwhile.
    Waiting,
}

impl Games {
    /// The unfinished games that are not in play: those with real play first, the latest first.
    pub fn shelf(&self) -> Vec<&Attempt> {
        let mut games =
            Vec::from_iter(self.others.iter().filter(|game| game.status() == Status::Playing));
        tiny_sort::stable::sort_by_key(&mut games, |game| {
            Reverse((game.has_progress(), game.date, game.id))
        });
        games
    }

    /// Puts `next` in play, which may be a game from the shelf. Returns the game that it
    /// replaces, if that has real play in it.
    pub(crate) fn switch_to(
        &mut self,
        cx: &mut Context,
        mut next: Attempt,
        leaving: Leaving,
    ) -> Option<GameId> {
        self.stop_clock(cx);
        self.others.retain(|game| game.id != next.id);
        keep_playing(cx, &mut next);
        let previous = std::mem::replace(&mut self.current, next);
        (self.paused, self.next_mode) = (false, None);
        self.save_current(cx);
        let shelved = previous.has_progress().then_some(previous.id);
        self.put_away(cx, previous, leaving);
        shelved
    }

    fn put_away(&mut self, cx: &mut Context, mut game: Attempt, leaving: Leaving) {
        match game.status() {
            Status::Won | Status::Lost => {}
            Status::Ready => cx.push(StorageCommand::Remove(game.into())),
            Status::Playing => {
                touch(cx, &mut game);
                // A day's first attempt cannot be begun again, so it always waits.
                game.abandoned = leaving == Leaving::GivenUp && game.counted_day().is_none();
                cx.save(game.clone());
                self.others.push(game);
                self.tidy(cx);
            }
        }
    }

    /// Merges a copy from another tab, a store or a backup.
    pub(crate) fn merge_copy(&mut self, cx: &Context, copy: &Attempt) {
        if copy.id == self.current.id {
            self.count_time(cx);
        }
        match self.get_mut(copy.id) {
            Some(own) => own.merge(copy),
            None => self.others.push(copy.clone()),
        }
    }

    /// The game that a new tab opens on: the one that was played last, and not given up.
    pub(crate) fn latest_unfinished(&self, except: Option<GameId>) -> Option<&Attempt> {
        let played = self.others.iter().filter(|game| !game.game.moves().is_empty());
        let unfinished = played.filter(|game| game.outcome().is_none() && Some(game.id) != except);
        unfinished.max_by_key(|game| (game.has_progress(), game.date, game.id))
    }

    /// Opens on a stored game, in place of the fresh board that the state began with.
    pub(crate) fn open_on(&mut self, cx: &Context, id: GameId) {
        let Some(index) = self.others.iter().position(|game| game.id == id) else { return };
        self.current = self.others.remove(index);
        if self.current.abandoned {
            keep_playing(cx, &mut self.current);
        }
    }

    /// Opens on a game that was begun outside this state, with whatever another tab has added to it.
    pub(crate) fn take_over(&mut self, cx: &Context, attempt: Attempt) {
        self.merge_copy(cx, &attempt);
        self.open_on(cx, attempt.id);
    }

    /// Lets go of the games that do not belong on the shelf. The history keeps those that count.
    pub(crate) fn tidy(&mut self, cx: &mut Context) {
        tiny_sort::stable::sort_by_key(&mut self.others, |game| Reverse((game.date, game.id)));
        // A speed player makes many false starts, so only the last can be taken back.
        let (mut given_up, mut false_starts) = (0..GIVEN_UP_ON_SHELF, 0..1);
        let has_no_place = |game: &mut Attempt| match game.status() {
            Status::Won | Status::Lost => true,
            Status::Ready => game.date.distance(cx.now.date) > UNOPENED_LIFE_MS,
            Status::Playing if game.is_false_start() => false_starts.next().is_none(),
            Status::Playing => game.abandoned && given_up.next().is_none(),
        };
        for game in Vec::from_iter(self.others.extract_if(.., has_no_place)) {
            if !game.is_for_history() {
                cx.push(StorageCommand::Remove(game.into()));
            }
        }
    }
}

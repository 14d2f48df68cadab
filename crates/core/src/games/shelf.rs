//! Moving games on and off the shelf, and meeting other copies of them.

use std::cmp::Reverse;

use minesweeper_engine::Status;
use minesweeper_model::{Attempt, Day, GameId, Merge, storage::Entry};

use super::{Games, keep_playing, touch};
use crate::{Command, context::Context};

/// This many unfinished games can always be taken back. An older one leaves the shelf only if it
/// was given up, and so is in the history, or if it has no more than a first click.
pub const SHELF_SIZE: usize = 10;
/// A board with nothing open is kept this long, for its tab to reload.
const UNOPENED_LIFE_MS: u64 = Day::MS;
/// This many results wait for a history that stays shut. More would crowd out the game in play.
const MOST_WAITING_RESULTS: usize = 50;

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
        self.others_in_order(|game| game.status() == Status::Playing)
    }

    fn others_in_order(&self, is_wanted: fn(&Attempt) -> bool) -> Vec<&Attempt> {
        let mut games: Vec<_> = self.others.iter().filter(|game| is_wanted(game)).collect();
        games.sort_unstable_by_key(|game| Reverse((game.has_progress(), game.date, game.id)));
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
        let is_given_up = leaving == Leaving::GivenUp;
        if game.status().is_over() {
            // The history may not have confirmed it yet, and a backup must not miss it.
            cx.push(Command::AddToHistory(vec![game.clone()]));
            self.others.push(game);
        } else if game.status() == Status::Ready {
            cx.push(Command::Remove(Entry::Game(game)));
        } else if is_given_up && !game.has_progress() {
            // A speed player makes many false starts, so only the last can be taken back.
            for earlier in
                Vec::from_iter(self.others.iter().filter(|game| game.is_false_start()).cloned())
            {
                self.discard(cx, earlier);
            }
            touch(cx, &mut game);
            game.abandoned = true;
            cx.save(Entry::Game(game.clone()));
            self.others.push(game);
        } else {
            touch(cx, &mut game);
            // A day's first attempt cannot be begun again, so it always waits.
            game.abandoned = is_given_up && game.counted_day().is_none();
            cx.save(Entry::Game(game.clone()));
            cx.push(match game.abandoned {
                true => Command::AddToHistory(vec![game.clone()]),
                false => Command::WithdrawFromHistory(game.id),
            });
            self.others.push(game);
            self.trim_shelf(cx);
        }
    }

    fn trim_shelf(&mut self, cx: &mut Context) {
        let overflow: Vec<_> = self.shelf().into_iter().skip(SHELF_SIZE).cloned().collect();
        for game in overflow {
            if game.abandoned && game.has_progress() {
                // It leaves the shelf when the history confirms that it has it.
                cx.push(Command::AddToHistory(vec![game]));
            } else if !game.abandoned && !game.has_progress() {
                self.discard(cx, game);
            }
        }
    }

    /// Lets go of the games that the history has just taken, unless they belong on the shelf.
    pub(crate) fn confirm_in_history(&mut self, cx: &mut Context, added: Vec<Attempt>) {
        for game in added {
            let overflows = self.shelf().into_iter().skip(SHELF_SIZE).any(|old| *old == game);
            if game.status().is_over() || overflows {
                self.discard(cx, game);
            }
        }
    }

    pub(crate) fn limit_waiting_results(&mut self, cx: &mut Context) {
        let on_shelf: Vec<_> = self.shelf().iter().take(SHELF_SIZE).map(|game| game.id).collect();
        let ended = self.others_in_order(|game| game.outcome().is_some()).into_iter();
        let waiting = ended.filter(|game| !on_shelf.contains(&game.id));
        for game in waiting.skip(MOST_WAITING_RESULTS).cloned().collect::<Vec<_>>() {
            self.discard(cx, game);
        }
    }

    /// Merges a copy from another tab, a store or a backup. Returns whether it held anything new.
    pub(crate) fn merge_copy(&mut self, cx: &mut Context, copy: &Attempt) -> bool {
        if copy.id == self.current.id {
            self.count_time(cx);
        }
        let is_new = match self.get_mut(copy.id) {
            Some(own) => {
                let before = own.clone();
                own.merge(copy);
                *own != before
            }
            None => {
                self.others.push(copy.clone());
                true
            }
        };
        if let Some(game) = self.get(copy.id).filter(|game| is_new && game.status().is_over()) {
            cx.push(Command::AddToHistory(vec![game.clone()]));
        }
        is_new
    }

    /// Follows another tab's removal of a game. One that waits with real play in it is kept, since
    /// this tab may hold moves that the other never saw.
    pub(crate) fn forget(&mut self, id: GameId) {
        self.others.retain(|game| game.id != id || game.has_progress() && !game.abandoned);
    }

    /// The game that a new tab opens on: the one that was played last, and not given up.
    pub(crate) fn latest_unfinished(&self) -> Option<&Attempt> {
        let played = self.others.iter().filter(|game| !game.game.moves().is_empty());
        let unfinished = played.filter(|game| game.outcome().is_none());
        unfinished.max_by_key(|game| (game.has_progress(), game.date, game.id))
    }

    /// Opens on a stored game, in place of the fresh board that the state began with.
    pub(crate) fn open_on(&mut self, cx: &mut Context, id: GameId) {
        let Some(index) = self.others.iter().position(|game| game.id == id) else { return };
        self.current = self.others.remove(index);
        if self.current.abandoned {
            keep_playing(cx, &mut self.current);
        }
    }

    /// Finishes what a closed tab may have left half done.
    pub(crate) fn tidy(&mut self, cx: &mut Context) {
        let is_stale = |game: &&Attempt| {
            game.status() == Status::Ready && game.date.distance(cx.now.date) > UNOPENED_LIFE_MS
        };
        for game in self.others.iter().filter(is_stale).cloned().collect::<Vec<_>>() {
            self.discard(cx, game);
        }
        let given_up: Vec<_> = self
            .others
            .iter()
            .filter(|game| game.abandoned && game.has_progress())
            .cloned()
            .collect();
        if !given_up.is_empty() {
            cx.push(Command::AddToHistory(given_up));
        }
    }

    fn discard(&mut self, cx: &mut Context, game: Attempt) {
        self.others.retain(|other| other.id != game.id);
        cx.push(Command::Remove(Entry::Game(game)));
    }
}

//! Leaving a game for another, and taking it back.

use minesweeper_engine::Status;

use super::{Attempt, GameId, Happening, Moment, Notice, State};

/// Older games than these wait in storage for a later launch.
pub const MOST_LEFT: usize = 20;
/// A double click on "New game" must not hide the offer that its first click made.
const FRESH_OFFER_MS: u64 = 5000;

impl State {
    /// The games that this tab holds: those that were left, then the one in play.
    pub fn games(&self) -> impl Iterator<Item = &Attempt> {
        self.left.iter().chain([&self.attempt])
    }

    pub(super) fn games_mut(&mut self) -> impl Iterator<Item = &mut Attempt> {
        self.left.iter_mut().chain([&mut self.attempt])
    }

    /// The player gives up the game in play. It counts as lost unless it is taken back.
    pub(super) fn start(&mut self, attempt: Attempt, moment: Moment) {
        let left = self.switch_to(attempt, moment);
        if left.has_progress() {
            self.offer(Attempt { abandoned: true, ..left });
        } else if left.game.moves().is_empty() && self.offer_is_fresh(moment) {
            self.notify(Notice::GameLeft);
        }
    }

    /// A board from a link or a file, or a daily one, has come up. The game in play waits, and counts for nothing
    /// meanwhile.
    pub(super) fn interrupt_with(&mut self, attempt: Attempt, moment: Moment) {
        let left = self.switch_to(attempt, moment);
        if left.has_progress() {
            self.offer(left);
        } else if left.game.status() == Status::Playing {
            // A first click alone is worth no notice, and waits behind any real game.
            self.left.retain(Attempt::has_progress);
            self.left.insert(0, left);
        }
    }

    fn switch_to(&mut self, attempt: Attempt, moment: Moment) -> Attempt {
        let mut left = std::mem::replace(&mut self.attempt, attempt);
        self.reset_coach(None);
        (self.flag_mode, self.paused, self.sheet) = (false, false, None);
        self.clear_notices();
        self.signal(Happening::NewGame);
        left.clock.set_running(false, moment.now);
        Attempt { date: moment.date, ..left }
    }

    fn offer_is_fresh(&self, moment: Moment) -> bool {
        self.left.last().is_some_and(|left| moment.date.abs_diff(left.date) < FRESH_OFFER_MS)
    }

    /// Of the abandoned games, only the last can be taken back.
    pub(super) fn offer(&mut self, attempt: Attempt) {
        self.left.retain(|left| left.id != attempt.id && !(left.abandoned && attempt.abandoned));
        if self.left.len() >= MOST_LEFT {
            self.left.remove(0);
        }
        self.left.push(attempt);
        self.notify(Notice::GameLeft);
    }

    pub(super) fn take_back(&mut self, id: GameId, moment: Moment) {
        let Some(place) = self.left.iter().position(|left| left.id == id) else { return };
        let left = self.left.remove(place);
        if let Some(category) = left.category() {
            (self.settings.level, self.settings.dealing) = (category.level, category.dealing);
        }
        // A first click alone is not worth offering in return.
        let swaps = !left.abandoned && self.attempt.has_progress();
        let attempt = Attempt { abandoned: false, date: moment.date, ..left };
        if swaps {
            self.interrupt_with(attempt, moment)
        } else {
            self.start(attempt, moment)
        }
        self.signal(Happening::Resumed);
    }

    /// Two tabs may show one game. Whichever is behind follows, so there is only ever one result.
    pub(super) fn catch_up(&mut self, mut theirs: Attempt, moment: Moment) {
        // Help that was had in either tab counts in both.
        if let Some(ours) = self.games_mut().find(|ours| ours.id == theirs.id)
            && !ours.game.status().is_over()
            && (ours.standing.is_assisted() || theirs.standing.is_assisted())
        {
            ours.standing = ours.standing.assisted();
            theirs.standing = ours.standing;
        }
        if let Some(left) = self.left.iter_mut().find(|left| left.id == theirs.id) {
            if theirs.is_ahead_of(left, true, moment.now) {
                *left = theirs;
                self.left.retain(|left| !left.game.status().is_over());
            }
        } else if theirs.id == self.attempt.id
            && theirs.is_ahead_of(&self.attempt, self.is_paused(), moment.now)
        {
            self.attempt = Attempt { abandoned: false, ..theirs };
            self.clear_notices();
            if self.coach.study.is_none() {
                self.reset_coach(None);
                self.position_changed();
            }
            // The player is at the other tab, so this one's clock must not run on its own.
            self.paused = true;
        }
    }

    /// A review or an export shows the mines of a game that may yet be played on.
    pub(super) fn disclose(&mut self, shown: &Attempt) {
        if shown.game.status() == Status::Playing {
            let copies = self.games_mut().filter(|game| game.id == shown.id);
            for game in copies.filter(|game| game.game.status() == Status::Playing) {
                game.standing = game.standing.assisted();
            }
            self.disclosed = Some(shown.clone());
        }
    }
}

//! Leaving a game for another, and taking it back.

use minesweeper_engine::Status;

use super::{Attempt, GameId, Happening, Moment, Notice, Origin, State};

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
            // Today's daily board cannot be begun again, so it always waits.
            let abandoned = left.counted_day() != Some(moment.today);
            self.offer(Attempt { abandoned, ..left });
        } else if left.game.moves().is_empty() && self.offer_is_fresh(moment) {
            self.notify(Notice::GameLeft);
        }
    }

    /// A link, a file or a daily board has come up. The game in play waits, and counts for nothing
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
        let Attempt { origin, start, ref game, .. } = self.attempt;
        let is_second_go = origin.day().is_some_and(|day| self.dailies.of(day).is_some());
        if origin != Origin::Own
            && start.is_some()
            && game.status() == Status::Ready
            && !is_second_go
        {
            self.notify(Notice::Invitation(origin));
        }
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

    pub(super) fn take_back(&mut self, id: GameId, interrupts: bool, moment: Moment) {
        let Some(place) = self.left.iter().position(|left| left.id == id) else { return };
        let left = self.left.remove(place);
        if let Some(category) = left.category() {
            (self.settings.level, self.settings.dealing) = (category.level, category.dealing);
        }
        // A first click alone is not worth offering in return.
        let swaps = (interrupts || !left.abandoned) && self.attempt.has_progress();
        let attempt = Attempt { abandoned: false, date: moment.date, ..left };
        if swaps {
            self.interrupt_with(attempt, moment)
        } else {
            self.start(attempt, moment)
        }
        self.signal(Happening::Resumed);
    }
}

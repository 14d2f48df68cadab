//! Keeping the copies of one game honest: in two tabs, in a backup, or laid open by an export.

use minesweeper_engine::Status;

use super::{Attempt, Moment, State};

impl State {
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

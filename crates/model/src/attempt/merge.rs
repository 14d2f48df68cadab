//! What becomes of two copies of one game.

use std::cmp::{Ordering, Reverse};

use minesweeper_engine::Status;

use super::Attempt;
use crate::{Merge, link};

/// A finished copy stands as it is: a win before a loss, and of two alike the earlier.
///
/// Of two unfinished copies, the moves are those of the one that went further, and the clock is
/// the later of the two. The copy that was touched last decides whether it is given up, and whom it races.
impl Merge for Attempt {
    fn merge(&mut self, other: &Self) {
        if self.status().is_over() || other.status().is_over() {
            let rank = |copy: &Self| {
                let status = copy.status();
                (
                    status.is_over(),
                    status == Status::Won,
                    Reverse((copy.date, copy.is_practice, copy.help)),
                )
            };
            if rank(other).cmp(&rank(self)).then_with(|| other.compare_play(self)).is_gt() {
                *self = other.clone();
            }
            return;
        }

        let time_ms = self.time_ms.max(other.time_ms);
        let (date, goes_on) = (self.date, !self.abandoned).max((other.date, !other.abandoned));
        let (is_practice, help) =
            (self.is_practice || other.is_practice, self.help.max(other.help));
        let age = |copy: &Self| (copy.date, copy.ghost.as_deref().map(link::pace));
        let ghost = if age(other) > age(self) { other } else { &*self }.ghost.clone();
        let further = if other.compare_play(self).is_gt() { other } else { &*self };
        // Every field is named, so that a new one must be given its rule.
        let Self { id, game, mode, grade, start, origin, undone_at, .. } = further.clone();
        let abandoned = !goes_on;
        *self = Self {
            id,
            game,
            time_ms,
            mode,
            grade,
            start,
            origin,
            is_practice,
            help,
            abandoned,
            date,
            ghost,
            undone_at,
        };
    }
}

impl Attempt {
    /// Orders copies by how far they have got. Copies that got equally far by different moves are
    /// ordered by their content, so that every tab picks the same one.
    fn compare_play(&self, other: &Self) -> Ordering {
        let reach = |copy: &Self| {
            let game = &copy.game;
            (game.status() != Status::Ready, game.moves_since_start(), game.moves().len())
        };
        let content = |copy: &Self| {
            let start = copy.start.map(|cell| (cell.x, cell.y));
            let ghost = copy.ghost.as_deref().filter(|_| copy.status().is_over()).map(link::pace);
            (
                copy.game.to_bytes(),
                copy.mode,
                copy.grade,
                copy.origin,
                start,
                ghost,
                copy.undone_at.clone(),
            )
        };
        reach(self).cmp(&reach(other)).then_with(|| content(self).cmp(&content(other)))
    }
}

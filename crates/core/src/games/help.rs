//! What makes a game an assisted one.

use minesweeper_engine::{Game, Status};
use minesweeper_model::{
    Attempt, BoardName, DailyEnd, DailyResult, GameId, Help, MetBoard, Origin,
};

use super::Games;
use crate::{Records, context::Context};

impl Games {
    /// Notes help with a game that can still be played, and in the calendar if it is a day's attempt.
    pub(super) fn note_help_with(&mut self, cx: &mut Context, records: &mut Records, id: GameId) {
        let Some(game) = self.get_mut(id) else { return };
        if game.has_hidden_mines() && !game.help.is_given() {
            game.help = Help::Given;
            cx.save(game.clone());
        }
        let day = game.counted_day().filter(|_| game.has_progress());
        if let Some(result) =
            day.and_then(|day| records.dailies().attempts_at(day).find(|result| result.id == id))
            && result.end == DailyEnd::Unfinished
            && !result.help.is_given()
        {
            records.add(cx, DailyResult { help: Help::Given, ..result });
        }
    }

    /// Call this when a link, a file or a review gives away the mines of `attempt`.
    pub(crate) fn note_mines_shown(
        &mut self,
        cx: &mut Context,
        records: &mut Records,
        attempt: &Attempt,
    ) {
        self.note_help_with(cx, records, attempt.id);
        self.note_board_met(cx, records, &attempt.game);
        // An untouched board is not kept, so its link would bring it back as a race.
        if matches!(attempt.origin, Origin::Challenge(_)) && attempt.status() == Status::Ready {
            records.add(cx, MetBoard::seen(BoardName::of(attempt)));
        }
    }

    /// Meeting a daily board in another game is help with the day's attempt, while that is unfinished.
    pub(super) fn note_board_met(&mut self, cx: &mut Context, records: &mut Records, other: &Game) {
        let is_helped = |game: &&Attempt| {
            game.counted_day().is_some()
                && game.has_progress()
                && game.game.layout() == other.layout()
        };
        for id in Vec::from_iter(self.all().filter(is_helped).map(|game| game.id)) {
            self.note_help_with(cx, records, id);
        }
    }
}

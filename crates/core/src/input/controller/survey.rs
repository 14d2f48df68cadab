//! Finding one's way about the board by ear.

use minesweeper_engine::{Board, Click, Coord, MoveKind};

use super::{Controller, Situation, open, tap};
use crate::{GameAction, Survey};

impl Controller {
    /// A phone has no key for a number's cells, so a number that has no move to make offers those.
    pub(super) fn activate(&mut self, cell: Coord, situation: Situation) -> Vec<GameAction> {
        let Situation { board, handling } = situation;
        let click = if handling.flag_mode { tap(cell, situation) } else { open(cell, situation) };
        let moves = [Click::Left, Click::Chord]
            .map(|click| handling.rules.interpret(board, click, Some(cell)));
        let has_move =
            moves[0].kind == MoveKind::FlagAround || !board.would_open(moves[1]).is_empty();
        self.cursor = cell;
        self.offers_neighbours =
            !has_move && board.layout().is_some() && is_unfinished(board, cell);
        let survey =
            self.offers_neighbours.then(|| self.survey(Survey::Neighbours, board)).flatten();
        [click].into_iter().chain(survey).collect()
    }

    pub(super) fn survey(&mut self, survey: Survey, board: &Board) -> Option<GameAction> {
        if survey == Survey::NextNumber
            && let Some(number) = next_number(board, self.cursor)
        {
            (self.cursor, self.mouse_leads) = (number, false);
            return None;
        }
        Some(GameAction::Survey {
            survey,
            cell: self.cursor,
            turned: self.viewport.lattice().turned,
        })
    }
}

fn is_unfinished(board: &Board, cell: Coord) -> bool {
    board.shows_number(cell) && board.counted_by(cell).any(|next| board.tile(next).can_open())
}

/// The first unfinished number after `from`, going on from the top after the last row.
fn next_number(board: &Board, from: Coord) -> Option<Coord> {
    let numbers = board.size().cells().filter(|&cell| cell != from && is_unfinished(board, cell));
    numbers.min_by_key(|cell| (cell.y, cell.x) < (from.y, from.x))
}

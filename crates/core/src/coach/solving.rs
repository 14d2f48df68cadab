use std::rc::Rc;

use minesweeper_engine::{Coord, Game, Mark, Move, MoveKind, Position, Tile};
use minesweeper_model::{Pencil, PuzzleAttempt, PuzzleBoard, SavedStudy, Snapshot, Timestamp};

const MOST_UNDO_STEPS: usize = 200;

/// A puzzle on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Solving {
    attempt: PuzzleAttempt,
    /// It runs ahead of the attempt from a change until that is committed.
    board: PuzzleBoard,
    /// The boards that Undo goes back to, with the latest last.
    earlier: Rc<Vec<Snapshot>>,
    /// While it is taken up, clicks make pencil marks.
    pencil: Option<Pencil>,
}

impl Solving {
    pub(crate) fn new(
        attempt: PuzzleAttempt,
        earlier: Vec<Snapshot>,
        pencil: Option<Pencil>,
    ) -> Self {
        Self { board: attempt.board(), attempt, earlier: earlier.into(), pencil }
    }

    pub fn attempt(&self) -> &PuzzleAttempt {
        &self.attempt
    }

    pub fn board(&self) -> &PuzzleBoard {
        &self.board
    }

    pub fn game(&self) -> &Rc<Game> {
        self.board.game()
    }

    pub fn has_pencil(&self) -> bool {
        self.pencil.is_some()
    }

    pub(crate) fn pencil(&self) -> Option<Pencil> {
        self.pencil
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty() && !self.attempt.is_solved()
    }

    /// The pencil marks, and the numbers that they break.
    pub(crate) fn marks(&self) -> Vec<(Coord, Mark)> {
        let mark = |is_mine| if is_mine { Mark::SupposedMine } else { Mark::SupposedSafe };
        let pencilled = self.board.pencil_marks().iter().map(|&(cell, mine)| (cell, mark(mine)));
        pencilled.chain(self.board.broken_numbers().map(|cell| (cell, Mark::Wrong))).collect()
    }

    /// [`Solving::commit`] must follow a change.
    pub(crate) fn board_mut(&mut self) -> &mut PuzzleBoard {
        &mut self.board
    }

    pub(crate) fn toggle_pencil(&mut self) {
        self.pencil = self.pencil.xor(Some(Pencil::Safe));
    }

    pub(super) fn turn_pencil(&mut self) {
        self.pencil = self
            .pencil
            .map(|pencil| if pencil == Pencil::Safe { Pencil::Mine } else { Pencil::Safe });
    }

    pub(crate) fn note_help(&mut self) {
        self.attempt.note_help();
    }

    /// Notes the board as it was committed, for Undo, if it has changed since.
    pub(crate) fn keep_for_undo(&mut self) {
        if self.board.snapshot() != *self.attempt.snapshot() {
            let earlier = Rc::make_mut(&mut self.earlier);
            earlier.push(self.attempt.snapshot().clone());
            earlier.drain(..earlier.len().saturating_sub(MOST_UNDO_STEPS));
        }
    }

    pub(crate) fn undo(&mut self) {
        if let Some(snapshot) = Rc::make_mut(&mut self.earlier).pop() {
            self.board = PuzzleBoard::restored(self.attempt.puzzle(), &snapshot);
        }
    }

    pub(crate) fn commit(&mut self, now: Timestamp) {
        self.attempt.set_board(&self.board, now);
    }

    /// Plays all that single numbers settle, one after another, and returns whether there was any.
    /// Of the flags, it relies only on those that are among the `proved_mines`.
    pub(crate) fn play_easy_steps(&mut self, proved_mines: &[Coord]) -> bool {
        let before = self.game().moves().len();
        loop {
            let game = self.game().clone();
            let flags = Vec::from_iter(game.flags().filter(|flag| proved_mines.contains(flag)));
            let settled = Position::of(&game).settled_by_one_number(&flags);
            for (cell, is_mine) in settled.unwrap_or_default() {
                let kinds: &[_] = match (is_mine, game.tile(cell)) {
                    (true, Tile::Flag) => &[],
                    (true, _) => &[MoveKind::Flag],
                    (false, _) => &[MoveKind::Unmark, MoveKind::Reveal],
                };
                for &kind in kinds {
                    self.board.play(Move::new(kind, cell));
                }
            }
            if self.game().open_count() == game.open_count() {
                return self.game().moves().len() > before;
            }
        }
    }

    pub(super) fn saved(&self) -> SavedStudy {
        SavedStudy::Puzzle {
            attempt: self.attempt.clone(),
            earlier: self.earlier.to_vec(),
            pencil: self.pencil,
        }
    }
}

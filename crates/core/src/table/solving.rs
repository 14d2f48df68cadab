use std::rc::Rc;

use minesweeper_engine::{Board, Coord, Effect, Mark, Move, MoveKind, Place, Rules, Tile};
use minesweeper_model::{
    Help, Pencil, PuzzleAttempt, PuzzleBoard, PuzzleId, SavedStudy, Settings, Snapshot,
    messages::solver::{Case, FindHint, Seen},
};

use super::{Call, Proofs, Turn, Way};
use crate::{Records, context::Context};

const MOST_UNDO_STEPS: usize = 200;

/// A puzzle on the board. A cell opens only once it is proved safe, so luck solves nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Solving {
    attempt: PuzzleAttempt,
    board: PuzzleBoard,
    /// The boards that Undo goes back to, with the latest last.
    earlier: Rc<Vec<Snapshot>>,
    /// While it is taken up, clicks make pencil marks.
    pub(crate) pencil: Option<Pencil>,
    /// The row, column or colour whose count was pressed, and whose cells are lit.
    pub(crate) lit: Option<Place>,
    last_cell: Option<Coord>,
}

impl Solving {
    pub(crate) fn new(
        attempt: PuzzleAttempt,
        earlier: Rc<Vec<Snapshot>>,
        pencil: Option<Pencil>,
    ) -> Self {
        Self { board: attempt.board(), attempt, earlier, pencil, lit: None, last_cell: None }
    }

    pub fn attempt(&self) -> &PuzzleAttempt {
        &self.attempt
    }

    pub fn pencil(&self) -> Option<Pencil> {
        self.pencil
    }

    /// The board, with the pencil's marks.
    pub fn pencilled(&self) -> &PuzzleBoard {
        &self.board
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty() && !self.attempt.is_solved()
    }

    /// Changes the board, as one step for Undo, and saves it.
    pub(crate) fn step<T>(
        &mut self,
        cx: &mut Context,
        records: &mut Records,
        change: impl FnOnce(&mut PuzzleBoard) -> T,
    ) -> T {
        let outcome = change(&mut self.board);
        if self.board.snapshot() != *self.attempt.snapshot() {
            let earlier = Rc::make_mut(&mut self.earlier);
            earlier.push(self.attempt.snapshot().clone());
            earlier.drain(..earlier.len().saturating_sub(MOST_UNDO_STEPS));
        }
        self.save(cx, records);
        outcome
    }

    pub(crate) fn undo(&mut self, cx: &mut Context, records: &mut Records) {
        if let Some(snapshot) = Rc::make_mut(&mut self.earlier).pop() {
            self.board = PuzzleBoard::restored(self.attempt.puzzle(), &snapshot);
            self.save(cx, records);
        }
    }

    /// A puzzle that teaches a trick has none, since they would play that trick for the player.
    pub(crate) fn has_easy_steps(&self, settings: &Settings) -> bool {
        settings.easy_steps
            && !matches!(self.attempt.id(), PuzzleId::Campaign(id) if id.teaches_a_trick())
    }

    /// Plays all that single clues settle, one after another. Of the flags, it relies only on
    /// those that are proved. This is no step for Undo, which would only have it played again.
    pub(crate) fn play_easy_steps(
        &mut self,
        cx: &mut Context,
        records: &mut Records,
        proved_mines: &[Coord],
    ) -> Effect {
        let mut effect = Effect::Nothing;
        loop {
            let before = self.board().clone();
            let flags = Vec::from_iter(before.flags().filter(|flag| proved_mines.contains(flag)));
            for (cell, is_mine) in before.settled_by_one_clue(&flags) {
                let kinds: &[_] = match (is_mine, before.tile(cell)) {
                    (true, Tile::Flag) => &[],
                    (true, _) => &[MoveKind::Flag],
                    (false, _) => &[MoveKind::Unmark, MoveKind::Reveal],
                };
                for &kind in kinds {
                    effect = effect.and(self.board.play(Move::new(kind, cell)));
                }
            }
            if self.board().open_count() == before.open_count() {
                break;
            }
        }
        if effect != Effect::Nothing {
            self.save(cx, records);
        }
        effect
    }

    pub(crate) fn save(&mut self, cx: &mut Context, records: &mut Records) {
        self.attempt.set_board(&self.board, cx.now.date);
        records.add(cx, self.attempt.clone());
    }
}

impl Way for Solving {
    fn board(&self) -> &Board {
        self.board.cells()
    }

    fn seen(&self) -> Seen {
        Seen::Puzzle(self.attempt.clone().into())
    }

    fn rules(&self, settings: &Settings) -> Rules {
        let mut rules = settings.rules();
        rules.question_marks = false;
        // Here a tap is how a finger sees what a number counts, and it must not cost the star.
        rules.one_click_chord &=
            !self.board().has_far_reach() && self.board().puzzle_rules().is_empty();
        rules
    }

    fn referee(&self, played: Move, proofs: &Proofs, settings: &Settings, _: u64) -> Call {
        let (board, Some(cell)) = (self.board(), played.cell) else { return Call::Ignore };
        // The easy steps build on flags, so with them a flag needs a proof too.
        let claims_mine = played.kind == MoveKind::Flag && self.has_easy_steps(settings);
        let cells = if claims_mine { vec![cell] } else { board.would_open(played) };
        let is_proved = if claims_mine {
            proofs.known.mines.contains(&cell)
        } else {
            proofs.are_safe(board, &cells)
        };
        if is_proved {
            return Call::ALLOWED;
        }
        Call::Ask(Case::Claim { attempt: self.attempt.clone().into(), cells, claims_mine })
    }

    fn needs_proofs(&self) -> bool {
        true
    }

    fn play(&mut self, cx: &mut Context, records: &mut Records, turn: Turn) -> Effect {
        self.last_cell = turn.moves.last().and_then(|last| last.cell);
        self.step(cx, records, |board| turn.play_each(|played| board.play(played)))
    }

    fn help(&self) -> Option<Help> {
        Some(self.attempt.help())
    }

    fn note_help(&mut self, cx: &mut Context, records: &mut Records) {
        if self.takes_moves() && !self.attempt.help().is_given() {
            self.attempt.note_help();
            self.save(cx, records);
        }
    }

    fn hint_job(&self) -> FindHint {
        self.plain_hint(self.last_cell)
    }

    /// The solver that finds odds knows no rule of a puzzle's.
    fn offers_odds(&self) -> bool {
        self.takes_moves() && self.attempt.puzzle().rules().is_empty()
    }

    /// The pencil marks, and the numbers that they break.
    fn marks(&self) -> Vec<(Coord, Mark)> {
        let pencilled =
            self.board.pencil_marks().iter().map(|&(cell, mine)| (cell, Mark::supposing(mine)));
        let broken = self.board.broken_clues().into_iter().filter_map(Place::cell);
        pencilled.chain(broken.map(|number| (number, Mark::Wrong))).collect()
    }

    fn follows_marks(&self) -> bool {
        false
    }

    fn keeps_scale(&self) -> bool {
        false
    }

    fn saved(&self) -> Option<SavedStudy> {
        let (attempt, earlier) = (self.attempt.clone(), self.earlier.clone());
        Some(SavedStudy::Puzzle { attempt, earlier, pencil: self.pencil })
    }
}

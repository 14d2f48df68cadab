use minesweeper_engine::{
    Board, Coord, Effect, Mark, Move, MoveKind, Position, Rules, Shape, Tile,
};
use minesweeper_model::{SavedStudy, Settings, messages::solver::Contradiction};

use super::{Call, Proofs, Turn, Way};
use crate::{Records, context::Context};

/// A position from outside. Its mines are unknown, so it can be flagged but not played.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    board: Board,
    /// Until the player has given the mine total, there is nothing to work out.
    has_mine_total: bool,
    pub(crate) contradiction: Option<Contradiction>,
}

impl Analysis {
    pub(crate) fn new(position: &Position, flags: &[Coord]) -> Self {
        let mut board = Board::showing(position);
        for &cell in flags {
            board.play(Move::new(MoveKind::Flag, cell));
        }
        Self { board, has_mine_total: position.mines().is_some(), contradiction: None }
    }

    pub(crate) fn with_mine_total(&self, mines: u16) -> Self {
        let mut position = Position::covered(self.board.size(), mines);
        for cell in self.board.size().cells() {
            if let Tile::Open(number) = self.board.tile(cell) {
                position.open(cell, number);
            }
        }
        Self::new(&position, &self.board.flags().collect::<Vec<_>>())
    }

    pub fn mine_total(&self) -> Option<u16> {
        self.has_mine_total.then(|| self.board.mines())
    }

    pub fn contradiction(&self) -> Option<&Contradiction> {
        self.contradiction.as_ref()
    }

    pub fn is_solvable(&self) -> bool {
        self.has_mine_total && self.contradiction.is_none()
    }

    /// The position as it could be pasted.
    pub fn text(&self) -> String {
        let heading = self.mine_total().map(|mines| format!("mines: {mines}\n"));
        let shape = Some(self.board.size().shape()).filter(|&shape| shape != Shape::Square);
        let shape = shape.map(|shape| format!("shape: {shape}\n")).unwrap_or_default();
        heading.unwrap_or_default()
            + &shape
            + &Position::of(&self.board).to_string().replace('/', "\n")
    }
}

impl Way for Analysis {
    fn board(&self) -> &Board {
        &self.board
    }

    fn rules(&self, _: &Settings) -> Rules {
        let mut rules = Rules::default();
        rules.flag_cap = false;
        rules
    }

    /// A move that would open a cell asks for the hint nearest to it.
    fn referee(&self, played: Move, _: &Proofs, _: &Settings, _: u64) -> Call {
        match (played.kind, played.cell) {
            (_, None) => Call::Ignore,
            (MoveKind::Flag | MoveKind::Unmark, _) => Call::ALLOWED,
            (_, Some(cell)) => Call::HintNear(cell),
        }
    }

    fn play(&mut self, _: &mut Context, _: &mut Records, turn: Turn) -> Effect {
        turn.play_each(|played| self.board.play(played))
    }

    fn offers_hint(&self) -> bool {
        self.is_solvable()
    }

    fn offers_odds(&self) -> bool {
        self.is_solvable()
    }

    fn marks(&self) -> Vec<(Coord, Mark)> {
        let Some(Contradiction::Numbers(cells)) = &self.contradiction else { return Vec::new() };
        cells.iter().map(|&cell| (cell, Mark::Wrong)).collect()
    }

    fn saved(&self) -> Option<SavedStudy> {
        let mut position = Position::of(&self.board);
        position.set_mines(self.mine_total());
        Some(SavedStudy::Analysis { position, flags: self.board.flags().collect() })
    }
}

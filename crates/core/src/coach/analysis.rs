use std::rc::Rc;

use minesweeper_engine::{Coord, Effect, Game, Move, MoveKind, Position, Shape, Tile};
use minesweeper_model::{SavedStudy, messages::solver::Contradiction};

/// A position from outside. Its mines are unknown, so it can be flagged but not played.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    game: Rc<Game>,
    /// Until the player has given the mine total, there is nothing to work out.
    has_mine_total: bool,
    contradiction: Option<Contradiction>,
}

impl Analysis {
    pub(crate) fn new(position: &Position, has_mine_total: bool, flags: &[Coord]) -> Self {
        let mut game = Game::showing(position);
        for &cell in flags {
            game.play(Move::new(MoveKind::Flag, cell), 0);
        }
        Self { game: game.into(), has_mine_total, contradiction: None }
    }

    pub(crate) fn with_mine_total(&self, mines: u16) -> Self {
        let mut position = Position::covered(self.game.size(), mines);
        for cell in self.game.size().cells() {
            if let Tile::Open(number) = self.game.tile(cell)
                && !self.game.shows_blank(cell)
            {
                position.open(cell, number);
            }
        }
        Self::new(&position, true, &self.game.flags().collect::<Vec<_>>())
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.game
    }

    pub fn mine_total(&self) -> Option<u16> {
        self.has_mine_total.then(|| self.game.mines())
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
        let shape = Some(self.game.size().shape()).filter(|&shape| shape != Shape::Square);
        let shape = shape.map(|shape| format!("shape: {shape}\n")).unwrap_or_default();
        heading.unwrap_or_default()
            + &shape
            + &Position::of(&self.game).to_string().replace('/', "\n")
    }

    pub(crate) fn set_contradiction(&mut self, contradiction: Contradiction) {
        self.contradiction = Some(contradiction);
    }

    pub(crate) fn toggle_flag(&mut self, cell: Coord) -> (Move, Effect) {
        let is_flagged = self.game.tile(cell) == Tile::Flag;
        let played = Move::new(if is_flagged { MoveKind::Unmark } else { MoveKind::Flag }, cell);
        (played, Rc::make_mut(&mut self.game).play(played, 0))
    }

    pub(super) fn saved(&self) -> SavedStudy {
        SavedStudy::Analysis {
            position: Position::of(&self.game),
            has_mine_total: self.has_mine_total,
            flags: self.game.flags().collect(),
        }
    }
}

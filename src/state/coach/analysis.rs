//! A position from outside. Its mines are unknown, so it can be flagged but not played.

use std::rc::Rc;

use minesweeper_engine::{Click, Coord, Game, Move, MoveKind, Position, Size, Tile};
use serde::{Deserialize, Serialize};

use super::Study;
use crate::{
    state::{Happening, State},
    worker::Clash,
};

/// What each cell of a position shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Numbers {
    width: u8,
    height: u8,
    /// Row by row, with [`Numbers::COVERED`] for a covered cell.
    cells: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    numbers: Rc<Numbers>,
    /// Until the player has given it, there is nothing to work out.
    pub mines: Option<u16>,
    pub game: Rc<Game>,
    /// Why no layout fits.
    pub clash: Option<Clash>,
}

impl Numbers {
    const COVERED: u8 = 9;

    pub fn of(position: &Position) -> Self {
        let size = position.size();
        let cells = size.cells().map(|cell| position.number(cell).unwrap_or(Self::COVERED));
        Self { width: size.width(), height: size.height(), cells: cells.collect() }
    }

    fn position(&self, mines: u16) -> Position {
        let size = Size::new(self.width, self.height).expect("it was a position's");
        let mut position = Position::covered(size, mines);
        for (cell, &number) in size.cells().zip(&self.cells) {
            if number < Self::COVERED {
                position.open(cell, number);
            }
        }
        position
    }
}

impl Analysis {
    pub fn new(numbers: Rc<Numbers>, mines: Option<u16>) -> Self {
        let game = Game::showing(&numbers.position(mines.unwrap_or(0))).into();
        Self { numbers, mines, game, clash: None }
    }

    /// As it could be pasted.
    pub fn text(&self) -> String {
        let mut text = self.mines.map(|mines| format!("mines: {mines}\n")).unwrap_or_default();
        for symbol in Position::of(&self.game).to_string().chars() {
            text.push(if symbol == '/' { '\n' } else { symbol });
        }
        text
    }

    pub fn is_solvable(&self) -> bool {
        self.mines.is_some() && self.clash.is_none()
    }
}

impl State {
    pub(in crate::state) fn analyse(&mut self, analysis: Analysis) {
        self.begin_study(Study::Analysis(analysis));
        self.toggle_odds();
    }

    pub(super) fn set_mine_total(&mut self, mines: u16) {
        if let Some(analysis) = self.coach.analysis() {
            self.analyse(Analysis::new(analysis.numbers.clone(), Some(mines)));
        }
    }

    pub(super) fn take_clash(&mut self, clash: Clash) {
        if let Some(Study::Analysis(analysis)) = &mut self.coach.study {
            analysis.clash = Some(clash);
            self.coach.odds_on = false;
        }
    }

    /// A click that would open a cell asks for the hint nearest to it.
    pub(in crate::state) fn click_in_analysis(&mut self, click: Click, cell: Coord) {
        let Some(Study::Analysis(Analysis { game, .. })) = &mut self.coach.study else { return };
        if click == Click::Right {
            let kind =
                if game.tile(cell) == Tile::Flag { MoveKind::Unmark } else { MoveKind::Flag };
            let played = Move::new(kind, cell);
            let effect = Rc::make_mut(game).play(played, 0);
            self.signal(Happening::Played(played, effect));
        } else {
            self.close_hint();
            self.ask_hint(Some(cell));
        }
    }
}

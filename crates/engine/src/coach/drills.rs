//! Positions to practise on: made for a pattern, or taken from a lost game.

use super::{
    Coach, Pattern, Quiz, Step,
    quiz::{SIDE, any_cell, play_single_numbers, random_for},
};
use crate::{Coord, Difficulty, Game, Layout, Move, MoveKind, NoGuess, Position, Status};

const MINES: u16 = 10;

/// One of the eight ways to rotate and mirror a square.
#[derive(Clone, Copy)]
struct Symmetry {
    mirrors_x: bool,
    mirrors_y: bool,
    /// This comes after the mirrors.
    swaps: bool,
}

impl Symmetry {
    /// The one that brings the line from `from` to `to` into one of the eight slices of the compass.
    fn turning(from: Coord, to: Coord, slice: usize) -> Self {
        let [is_left, is_up, is_steep] = [1, 2, 4].map(|bit| slice & bit != 0);
        let swaps = is_steep != (from.y.abs_diff(to.y) > from.x.abs_diff(to.x));
        let (is_left, is_up) = if swaps { (is_up, is_left) } else { (is_left, is_up) };
        Self { mirrors_x: is_left != (to.x < from.x), mirrors_y: is_up != (to.y < from.y), swaps }
    }

    fn of_cell(self, cell: Coord) -> Coord {
        let mirrored = |at: u8, mirrors| if mirrors { SIDE - 1 - at } else { at };
        let (x, y) = (mirrored(cell.x, self.mirrors_x), mirrored(cell.y, self.mirrors_y));
        if self.swaps { Coord::new(y, x) } else { Coord::new(x, y) }
    }

    fn of_game(self, game: &Game) -> Option<Game> {
        let layout = game.layout()?;
        let mines = game.size().cells().filter(|&cell| layout.is_mine(cell));
        let layout = Layout::from_mines(game.size(), mines.map(|cell| self.of_cell(cell))).ok()?;
        let mut turned = Game::with_layout(layout);
        for played in game.moves().iter().map(|timed| timed.played) {
            turned.play(Move { cell: played.cell.map(|cell| self.of_cell(cell)), ..played }, 0);
        }
        Some(turned)
    }
}

impl Coach {
    /// The position at this place in a drill. The easiest way to a safe cell takes `pattern`, and any
    /// eight in a row have it in every rotation and mirror. The mines that single numbers show are
    /// flagged already, unless finding those is the drill.
    pub fn drill(&mut self, pattern: Pattern, seed: u64, nth: usize) -> Quiz {
        let mut random = random_for(seed, nth);
        let difficulty = match pattern {
            Pattern::Chain | Pattern::Counting => Difficulty::Tough,
            _ => Difficulty::Gentle,
        };
        // A step of five slices visits all eight, and none beside the last.
        let slice = (seed as usize % 8 + 5 * nth) % 8;
        // The rarest pattern turns up on one board in a few hundred.
        loop {
            let (level, first) = (Quiz::level(MINES), any_cell(&mut random));
            let order = NoGuess { level, first, difficulty, seed: random.word() };
            if let Some(game) = self.play_up_to(pattern, order, slice) {
                return self.quiz(game);
            }
        }
    }

    /// The position before the last move of `game`, without the flags that were not proved.
    /// `None` if no cell was safe there.
    pub fn second_chance(&mut self, game: &Game) -> Option<Game> {
        let mut game = game.rewound(game.moves().len().checked_sub(1)?);
        let odds = self.solver.solve(&Position::of(&game)).ok()?;
        odds.safe().next()?;
        for flag in game.flags().filter(|&flag| odds.chance(flag) != Some(1.0)).collect::<Vec<_>>()
        {
            game.play(Move::new(MoveKind::Unmark, flag), 0);
        }
        Some(game)
    }

    fn play_up_to(&mut self, pattern: Pattern, order: NoGuess, slice: usize) -> Option<Game> {
        let mut game = Game::with_layout(order.deal().ok()?.0);
        game.play(Move::new(MoveKind::Reveal, order.first), 0);
        while game.status() == Status::Playing {
            if pattern != Pattern::OneNumber {
                play_single_numbers(&mut game);
            }
            let steps = self.next_proof(&game)?;
            let last = steps.last()?;
            if is_drill_of(pattern, &steps) {
                let turned =
                    Symmetry::turning(last.clues[0], last.safe[0], slice).of_game(&game)?;
                // Where two ways are as easy, turning the board can change which one the coach takes.
                return is_drill_of(pattern, &self.next_proof(&turned)?).then_some(turned);
            }
            game.play(Move::new(MoveKind::Reveal, last.safe[0]), 0);
        }
        None
    }

    fn next_proof(&mut self, game: &Game) -> Option<Vec<Step>> {
        let flags: Vec<Coord> = game.flags().collect();
        let hint = self.hint(&Position::of(game), &flags, None).ok()??;
        hint.guess.is_none().then_some(hint.steps)
    }
}

/// Whether a proof is short, and takes `pattern` once and single numbers otherwise.
fn is_drill_of(pattern: Pattern, steps: &[Step]) -> bool {
    let mut shown = steps.iter().filter(|step| !step.flagged && step.pattern != Pattern::OneNumber);
    shown.next().map_or(Pattern::OneNumber, |step| step.pattern) == pattern
        && shown.next().is_none()
        // A count that only says "all mines are found" is no drill.
        && steps.iter().all(|step| !step.clues.is_empty() && step.pages.len() <= 6)
}

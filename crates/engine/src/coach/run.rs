//! The positions of a run. A seed gives the same ones in every release, so they are chosen by what
//! can be proved, and not by how a hint would put it.

use super::{
    Coach, Quiz,
    quiz::{any_cell, flag_single_numbers, play_single_numbers, random_for},
};
use crate::{Game, Grade, Layout, Move, MoveKind, Position, Status};

/// From which position on a stage holds, the reasoning that it takes, and whether the mines that
/// single numbers show have flags.
const STAGES: [(usize, Grade, bool); 5] = [
    (0, Grade::OneNumber, true),
    (4, Grade::OneNumber, false),
    (8, Grade::TwoNumbers, true),
    (16, Grade::TwoNumbers, false),
    (22, Grade::Chain, true),
];
const MINES: u16 = 10;
/// At most one in this many covered cells is an answer, so that luck does not pay.
const CELLS_PER_ANSWER: usize = 4;

impl Coach {
    /// The position at this place in the run of `seed`, from 0. They grow harder.
    pub fn run_position(&mut self, seed: u64, nth: usize) -> Quiz {
        let stage = STAGES.into_iter().rfind(|&(first, ..)| first <= nth);
        let (_, grade, has_flags) = stage.expect("the first stage begins at 0");
        let mut random = random_for(seed, nth);
        loop {
            let first = any_cell(&mut random);
            let mut game =
                Game::with_layout(Layout::deal(Quiz::level(MINES), first, random.word()));
            game.play(Move::new(MoveKind::Reveal, first), 0);
            let Some(mut game) = self.play_up_to_grade(game, grade) else { continue };
            flag_single_numbers(&mut game);
            let covered = game.size().cells().filter(|&cell| game.tile(cell).can_open()).count();
            for flag in Vec::from_iter(game.flags().filter(|_| !has_flags)) {
                game.play(Move::new(MoveKind::Unmark, flag), 0);
            }
            let quiz = self.quiz(game);
            if CELLS_PER_ANSWER * quiz.safe.len() <= covered {
                return quiz;
            }
        }
    }

    fn play_up_to_grade(&mut self, mut game: Game, wanted: Grade) -> Option<Game> {
        loop {
            if wanted > Grade::OneNumber {
                play_single_numbers(&mut game);
            }
            let position = (game.status() == Status::Playing).then(|| Position::of(&game))?;
            if self.solver.easiest_grade(&position).filter(|&grade| grade <= wanted)? == wanted {
                return Some(game);
            }
            let safe = self.solver.solve(&position).ok()?.safe().next()?;
            game.play(Move::new(MoveKind::Reveal, safe), 0);
        }
    }
}

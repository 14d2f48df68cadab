//! Positions to practise on: made for a pattern, or taken from a lost game.

use super::{Coach, Hint, Pattern};
use crate::{
    Coord, Difficulty, Game, Level, Move, MoveKind, NoGuess, Position, Status, random::Random,
};

impl Coach {
    /// A small position in which the easiest way to a safe cell takes `pattern`. The mines that
    /// single numbers show are flagged already, unless finding those is the drill.
    pub fn drill(&mut self, pattern: Pattern, seed: u64) -> Game {
        let mut random = Random::new(seed);
        let level = Level::new(8, 7, 11).expect("it is within the limits");
        let difficulty = match pattern {
            Pattern::Chain | Pattern::Counting => Difficulty::Tough,
            _ => Difficulty::Gentle,
        };
        // The rarest pattern turns up on one board in a few hundred.
        std::iter::repeat_with(|| {
            let first = Coord::new(random.below(8) as u8, random.below(7) as u8);
            NoGuess { level, first, difficulty, seed: random.word() }
        })
        .find_map(|order| self.play_up_to(pattern, order))
        .expect("the orders never end")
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

    fn play_up_to(&mut self, pattern: Pattern, order: NoGuess) -> Option<Game> {
        let mut game = Game::with_layout(order.deal().ok()?.0);
        game.play(Move::new(MoveKind::Reveal, order.first), 0);
        while game.status() == Status::Playing {
            if pattern != Pattern::OneNumber {
                play_single_numbers(&mut game);
            }
            let flags: Vec<Coord> = game.flags().collect();
            let Ok(Some(Hint { steps, wrong_flag: None, guess: None, .. })) =
                self.hint(&Position::of(&game), &flags, None)
            else {
                break;
            };
            let mut shown =
                steps.iter().filter(|step| !step.flagged && step.pattern != Pattern::OneNumber);
            let hardest = shown.next().map_or(Pattern::OneNumber, |step| step.pattern);
            // A count that only says "all mines are found" is no drill.
            let has_clues = steps.iter().all(|step| !step.clues.is_empty());
            if hardest == pattern
                && shown.next().is_none()
                && has_clues
                && steps.iter().all(|step| step.pages.len() <= 6)
            {
                return Some(game);
            }
            game.play(Move::new(MoveKind::Reveal, steps.last()?.safe[0]), 0);
        }
        None
    }
}

fn play_single_numbers(game: &mut Game) {
    let (mut before, size) = (None, game.size());
    while before.replace(game.moves_since_start()) != Some(game.moves_since_start()) {
        for cell in size.cells() {
            let has_work =
                |game: &Game| size.neighbours(cell).any(|next| game.tile(next).can_open());
            if game.certain_mines_around(cell) > 0 {
                game.play(Move::new(MoveKind::FlagAround, cell), 0);
            }
            if game.is_satisfied(cell) && has_work(game) {
                game.play(Move::new(MoveKind::Chord, cell), 0);
            }
        }
    }
}

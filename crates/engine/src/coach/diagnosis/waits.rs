//! How long each pattern took a player.

use crate::{Coach, Coord, Effect, Game, Move, MoveKind, Pattern, Position, Status};

/// What the player's moves so far show that they know.
#[derive(Default)]
struct Known {
    mines: Vec<Coord>,
    safe: Vec<Coord>,
}

impl Coach {
    /// The milliseconds before each proved move that took more than single numbers, with its pattern.
    /// A pattern counts once, however many cells it shows, and whether or not its mines get flags.
    pub fn pattern_waits(&mut self, game: &Game) -> Vec<(Pattern, u32)> {
        let (mut before, mut known, mut waits) = (game.rewound(0), Known::default(), Vec::new());
        let mut last_ms = 0;
        for timed in game.moves() {
            let pattern = self.pattern_behind(&before, timed.played, &mut known);
            waits.extend(pattern.zip(Some(timed.time_ms - last_ms)));
            if before.play(timed.played, timed.time_ms) != Effect::Nothing {
                last_ms = timed.time_ms;
            }
        }
        waits
    }

    fn pattern_behind(&mut self, game: &Game, played: Move, known: &mut Known) -> Option<Pattern> {
        let is_mine = played.kind == MoveKind::Flag;
        let cell = played.cell.filter(|&cell| game.tile(cell).can_open())?;
        let is_known = known.mines.contains(&cell) || known.safe.contains(&cell);
        if is_known
            || game.status() != Status::Playing
            || !is_mine && played.kind != MoveKind::Reveal
        {
            return None;
        }
        let position = Position::of(game);
        if position.settled_by_one_number(&known.mines)?.contains(&(cell, is_mine)) {
            return None;
        }
        let odds = self.solver.solve(&position).ok()?;
        odds.chance(cell).filter(|&chance| chance == f64::from(is_mine))?;
        let steps = self.prove(&position, &odds, &known.mines, Some(cell), &[cell])?.steps;
        for step in &steps {
            let new_mines =
                Vec::from_iter(step.mines.iter().filter(|mine| !known.mines.contains(mine)));
            known.mines.extend(new_mines);
            known.safe.extend(&step.safe);
        }
        let shown = steps.iter().filter(|step| !step.flagged).map(|step| step.pattern);
        shown.rev().find(|&pattern| pattern != Pattern::OneNumber)
    }
}

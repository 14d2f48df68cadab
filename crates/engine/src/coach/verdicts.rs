//! Shows on the board why a move got its verdict.

use super::{Coach, Mark, Page, Verdict, review::Judge, words::Line};
use crate::{Coord, Game, Move, MoveKind, Position};

impl Coach {
    /// The verdict on playing `played` next in `game`.
    pub fn judge(&mut self, game: &Game, played: Move) -> Verdict {
        Judge::new(&mut self.solver, game.clone()).play(played).0
    }

    /// The same, with pages that show why: first what the move was, then the proof that bears on it.
    ///
    /// Only a chord that a wrong flag misleads is told from the mines; the rest, from the position.
    pub fn explain(&mut self, game: &Game, played: Move) -> (Verdict, Vec<Page>) {
        let (verdict, cell) = Judge::new(&mut self.solver, game.clone()).play(played);
        let pages = cell.and_then(|cell| self.show(game, played, verdict, cell));
        (verdict, pages.unwrap_or_default())
    }

    fn show(
        &mut self,
        game: &Game,
        played: Move,
        verdict: Verdict,
        cell: Coord,
    ) -> Option<Vec<Page>> {
        let (position, language) = (Position::of(game), self.language);
        let odds = self.solver.solve(&position).ok()?;
        let flags: Vec<Coord> =
            game.flags().filter(|&flag| odds.chance(flag) == Some(1.0)).collect();
        let proof = |coach: &mut Self, targets: &[Coord]| {
            coach.prove(&position, &odds, &flags, Some(cell), targets)
        };
        let says = |line, named: &[Coord]| language.page(line, named, Mark::Ring);

        let (first, steps) = match verdict {
            Verdict::Proved
                if matches!(played.kind, MoveKind::Reveal | MoveKind::Chord | MoveKind::Flag) =>
            {
                (
                    says(Line::WasProved { mine: played.kind == MoveKind::Flag }, &[cell]),
                    proof(self, &[cell]),
                )
            }
            Verdict::Mistake => {
                let mine = played.kind != MoveKind::Flag;
                (
                    language.page(
                        Line::WasProvable { mine },
                        &[cell],
                        if mine { Mark::Mine } else { Mark::Safe },
                    ),
                    proof(self, &[cell]),
                )
            }
            Verdict::GuessedFlag => {
                (says(Line::UnprovedFlag { chance: odds.chance(cell)? }, &[cell]), None)
            }
            Verdict::MisledChord => {
                let layout = game.layout()?;
                let flag =
                    game.flags().find(|&flag| flag.touches(cell) && !layout.is_mine(flag))?;
                let chance = odds.chance(flag)?;
                let page = says(Line::Misled { provable: chance == 0.0 }, &[cell, flag])
                    .mark([flag], Mark::Wrong);
                (page, (chance == 0.0).then(|| proof(self, &[flag])).flatten())
            }
            Verdict::NeedlessGuess { risk } => {
                let steps = proof(self, &odds.safe().collect::<Vec<_>>());
                let safe = steps
                    .as_ref()
                    .and_then(|steps| steps.last()?.safe.first().copied())
                    .or(odds.safe().next())?;
                (says(Line::Needless { risk }, &[cell, safe]).mark([safe], Mark::Safe), steps)
            }
            Verdict::ForcedGuess { risk, .. } => match self.best_guess(&position, &odds)? {
                best if best == cell => (says(Line::Forced { risk, best: None }, &[cell]), None),
                best => (says(Line::Forced { risk, best: odds.chance(best) }, &[cell, best]), None),
            },
            _ => return None,
        };
        Some([vec![first], steps.map(|steps| self.pages(&steps)).unwrap_or_default()].concat())
    }
}

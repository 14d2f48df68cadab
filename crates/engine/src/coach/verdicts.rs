//! Shows on the board why a move got its verdict.

use super::{Coach, Mark, Page, Phrase, Slide, Verdict, review::Judge, slide::mine_or_safe};
use crate::{Coord, Game, Move, MoveKind, Position, whole_percent};

impl Coach {
    /// The verdict on playing `played` next in `game`.
    pub fn judge(&mut self, game: &Game, played: Move) -> Verdict {
        Judge::new(&mut self.solver, game.clone()).play(played).0
    }

    /// The same, with pages that show why: first what the move was, then the proof that bears on it.
    ///
    /// Only a chord that a wrong flag misleads is told from the mines; the rest, from the position.
    pub fn explain(&mut self, game: &Game, played: Move) -> (Verdict, Vec<Page>) {
        let (verdict, slides) = self.explain_in_slides(game, played);
        (verdict, self.language.pages(slides))
    }

    /// What [`explain`](Self::explain) says, as slides.
    pub fn explain_in_slides(&mut self, game: &Game, played: Move) -> (Verdict, Vec<Slide>) {
        let (verdict, cell) = Judge::new(&mut self.solver, game.clone()).play(played);
        let slides = cell.and_then(|cell| self.show(game, played, verdict, cell));
        (verdict, slides.unwrap_or_default())
    }

    fn show(
        &mut self,
        game: &Game,
        played: Move,
        verdict: Verdict,
        cell: Coord,
    ) -> Option<Vec<Slide>> {
        let position = Position::of(game);
        let odds = self.solver.solve(&position).ok()?;
        let flags: Vec<Coord> =
            game.flags().filter(|&flag| odds.chance(flag) == Some(1.0)).collect();
        let mut prove =
            |targets: &[Coord]| self.prove(&position, &odds, &flags, Some(cell), targets);
        let ringed = |line, named: &[Coord]| Slide::about(line, named, Mark::Ring);

        let (first, proof) = match verdict {
            Verdict::Proved
                if matches!(played.kind, MoveKind::Reveal | MoveKind::Chord | MoveKind::Flag) =>
            {
                let proved = mine_or_safe(played.kind == MoveKind::Flag);
                let line = Phrase::new("coach-verdict-proved", [("cell", proved.into())]);
                (ringed(line, &[cell]), prove(&[cell]))
            }
            Verdict::Mistake => {
                let (line, mark) = match played.kind {
                    MoveKind::Flag => (Phrase::new("coach-verdict-flagged-safe", []), Mark::Safe),
                    _ => (Phrase::new("coach-verdict-opened-mine", []), Mark::Mine),
                };
                (Slide::about(line, &[cell], mark), prove(&[cell]))
            }
            Verdict::GuessedFlag => {
                let percent = whole_percent(odds.chance(cell)?);
                let line = Phrase::new("coach-verdict-guessed-flag", [("percent", percent.into())]);
                (ringed(line, &[cell]), None)
            }
            Verdict::MisledChord => {
                let layout = game.layout()?;
                let flag =
                    game.flags().find(|&flag| flag.touches(cell) && !layout.is_mine(flag))?;
                let (line, proof) = if odds.chance(flag)? == 0.0 {
                    (Phrase::new("coach-verdict-misled-by-mistake", []), prove(&[flag]))
                } else {
                    (Phrase::new("coach-verdict-misled-by-guess", []), None)
                };
                (ringed(line, &[cell, flag]).mark([flag], Mark::Wrong), proof)
            }
            Verdict::NeedlessGuess { risk } => {
                let proof = prove(&odds.safe().collect::<Vec<_>>());
                let safe = proof
                    .as_ref()
                    .and_then(|proof| proof.last_step().safe.first().copied())
                    .or(odds.safe().next())?;
                let percent = whole_percent(risk);
                let line =
                    Phrase::new("coach-verdict-needless-guess", [("percent", percent.into())]);
                (ringed(line, &[cell, safe]).mark([safe], Mark::Safe), proof)
            }
            Verdict::ForcedGuess { risk, .. } => {
                let (best, percent) = (self.best_guess(&position, &odds)?, whole_percent(risk));
                if best == cell {
                    let line =
                        Phrase::new("coach-verdict-best-guess", [("percent", percent.into())]);
                    (ringed(line, &[cell]), None)
                } else {
                    let best_percent = whole_percent(odds.chance(best)?);
                    let line = Phrase::new(
                        "coach-verdict-other-guess",
                        [("percent", percent.into()), ("best-percent", best_percent.into())],
                    );
                    (ringed(line, &[cell, best]), None)
                }
            }
            _ => return None,
        };
        Some([vec![first], proof.map(|proof| proof.slides()).unwrap_or_default()].concat())
    }
}

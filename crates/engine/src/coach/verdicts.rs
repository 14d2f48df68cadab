//! Shows on the board why a move got its verdict.

use super::{
    Coach, Mark, Page, Verdict,
    guesses::Safer,
    page::{mine_or_safe, with_steady_letters},
    review::Judge,
};
use crate::{Coord, Game, Move, MoveKind, Odds, Phrase, Place, Position, whole_percent};

impl Coach {
    /// The verdict on playing `played` next in `game`, with pages that show why: first what the
    /// move was, then the proof that bears on it.
    ///
    /// Only a chord that a wrong flag misleads is told from the mines; the rest, from the position.
    pub fn explain(&mut self, game: &Game, played: Move) -> (Verdict, Vec<Page>) {
        let (verdict, cell) = Judge::new(self, game.clone()).play(played);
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
        let position = Position::of(game);
        let odds = self.solver.solve(&position).ok()?;
        let flags: Vec<Coord> =
            game.flags().filter(|&flag| odds.chance(flag) == Some(1.0)).collect();
        let is_fair_play = self.is_fair_play;
        let mut prove =
            |targets: &[Coord]| self.prove(&position, &odds, &flags, Some(cell), targets);
        let ringed = |line, named: &[Coord]| Page::about(line, named, Mark::Ring);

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
                (Page::about(line, &[cell], mark), prove(&[cell]))
            }
            Verdict::GuessedFlag => {
                let percent = whole_percent(odds.chance(cell)?);
                let line = Phrase::new("coach-verdict-guessed-flag", [("percent", percent.into())]);
                (ringed(line, &[cell]), None)
            }
            Verdict::MisledChord => {
                let layout = game.layout()?;
                let flag = game
                    .flags()
                    .find(|&flag| game.size().touches(cell, flag) && !layout.is_mine(flag))?;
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
                let line = if is_fair_play {
                    Phrase::new("coach-fair-needless-guess", [])
                } else {
                    Phrase::new("coach-verdict-needless-guess", [("percent", percent.into())])
                };
                (ringed(line, &[cell, safe]).mark([safe], Mark::Safe), proof)
            }
            Verdict::ForcedGuess { .. } if is_fair_play => {
                (ringed(Phrase::new("coach-fair-forced-guess", []), &[cell]), None)
            }
            Verdict::ForcedGuess { risk, .. } => {
                let best = self.best_guess(&position, &odds)?;
                (self.forced_guess(&position, &odds, cell, whole_percent(risk), best)?, None)
            }
            _ => return None,
        };
        let reasons = proof.map(|proof| proof.pages()).unwrap_or_default();
        Some(with_steady_letters([vec![first], reasons].concat()))
    }

    /// Compares a guess at `played`, whose risk was `percent`, with the `best` and with the safest.
    fn forced_guess(
        &mut self,
        position: &Position,
        odds: &Odds,
        played: Coord,
        percent: u8,
        best: Coord,
    ) -> Option<Page> {
        if played == best {
            let line = Phrase::new("coach-verdict-best-guess", [("percent", percent.into())]);
            let mut page = Page::about(line, &[played], Mark::Ring);
            self.name_safest(&mut page, position, odds, best);
            return Some(page);
        }
        let best_percent = whole_percent(odds.chance(best)?);
        let line = Phrase::new(
            "coach-verdict-other-guess",
            [("percent", percent.into()), ("best-percent", best_percent.into())],
        );
        let mut page = Page::about(line, &[played, best], Mark::Ring);
        match self.safer_than(position, odds, best, played) {
            None => {}
            Some(Safer { cell, merit, .. }) if cell == played => {
                page.lines
                    .push(Phrase::new("coach-verdict-played-safest", [("merit", merit.into())]));
            }
            Some(Safer { cell, percent, merit }) => {
                page.lines.push(Phrase::new(
                    "coach-verdict-other-safest",
                    [("least", percent.into()), ("merit", merit.into())],
                ));
                page.name(Place::Cell(cell));
            }
        }
        Some(page)
    }
}

//! Hints as slides and moves, in a game or in a lesson that refuses some moves.

use super::{Coach, Lesson, Pattern, Slide, hint::Finding, step::Proof};
use crate::{Coord, Impossible, Move, MoveKind, Position};

/// A hint as slides, with the moves that follow it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Advice {
    /// The first slide says where to look, and the rest say why.
    pub slides: Vec<Slide>,
    /// The moves that flag the mines which the slides show, and then open the safe or guessed cells.
    pub moves: Vec<Move>,
    /// The flag that the slides prove to be wrong, if that is their point.
    pub wrong_flag: Option<Coord>,
}

impl Coach {
    /// What [`hint`](Self::hint) and [`why`](Self::why) say, as slides. It is `None` if every
    /// covered cell is a mine.
    ///
    /// # Errors
    ///
    /// If no layout fits the position.
    pub fn advise(
        &mut self,
        position: &Position,
        flags: &[Coord],
        near: Option<Coord>,
    ) -> Result<Option<Advice>, Impossible> {
        Ok(self.find(position, flags, near)?.into_advice())
    }

    /// What [`advise`](Self::advise) says, but only with moves that `lesson` allows.
    ///
    /// Where the lesson refuses a reveal, the advice is to take back a wrong flag, to chord, or
    /// to flag a mine. It is `None` if no such move can be proved.
    ///
    /// # Errors
    ///
    /// If no layout fits the position.
    pub fn advise_in_lesson(
        &mut self,
        lesson: Lesson,
        position: &Position,
        flags: &[Coord],
        near: Option<Coord>,
    ) -> Result<Option<Advice>, Impossible> {
        let finding = self.find(position, flags, near)?;
        if lesson.allows(MoveKind::Reveal) {
            return Ok(finding.into_advice());
        }
        let last_move = match &finding {
            Finding::Proof { wrong_flag: Some(cell), .. } => Move::new(MoveKind::Unmark, *cell),
            Finding::Proof { proof, .. }
                if lesson.allows(MoveKind::Chord)
                    && proof.last_step().pattern == Pattern::OneNumber =>
            {
                Move::new(MoveKind::Chord, proof.last_step().clues[0])
            }
            _ => return self.advise_a_flag(position, flags, near),
        };
        Ok(finding.into_advice().map(|mut advice| {
            advice.moves.retain(|advised| lesson.allows(advised.kind));
            advice.moves.push(last_move);
            advice
        }))
    }

    /// The easiest mine that has no flag yet.
    fn advise_a_flag(
        &mut self,
        position: &Position,
        flags: &[Coord],
        near: Option<Coord>,
    ) -> Result<Option<Advice>, Impossible> {
        let odds = self.solver.solve(position)?;
        let (flagged, unflagged): (Vec<Coord>, Vec<Coord>) =
            odds.mines().partition(|mine| flags.contains(mine));
        let proof = self.prove(position, &odds, &flagged, near, &unflagged);
        Ok(proof.and_then(|proof| Finding::of_proof(proof).into_advice()).map(|mut advice| {
            advice.moves.retain(|advised| advised.kind == MoveKind::Flag);
            advice
        }))
    }
}

impl Finding {
    fn into_advice(self) -> Option<Advice> {
        match self {
            Self::Proof { proof, wrong_flag, look } => Some(Advice {
                slides: [vec![look], proof.slides()].concat(),
                moves: moves(&proof),
                wrong_flag,
            }),
            Self::Guess { cell, look, why, .. } => Some(Advice {
                slides: vec![look, why],
                moves: vec![Move::new(MoveKind::Reveal, cell)],
                wrong_flag: None,
            }),
            Self::Cleared => None,
        }
    }
}

/// Flags the mines that `proof` shows, and opens its safe cells.
fn moves(proof: &Proof) -> Vec<Move> {
    let steps = || proof.steps.iter().map(|(step, _)| step);
    let mines = steps().filter(|step| !step.flagged).flat_map(|step| &step.mines);
    let safe = steps().flat_map(|step| &step.safe);
    let flags = mines.map(|&cell| Move::new(MoveKind::Flag, cell));
    flags.chain(safe.map(|&cell| Move::new(MoveKind::Reveal, cell))).collect()
}

//! Hints for the lessons that refuse to reveal a cell.

use super::{Advice, Coach, Lesson, Pattern, hint::Finding};
use crate::{Coord, Impossible, Move, MoveKind, Position};

impl Coach {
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

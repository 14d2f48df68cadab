//! Hints in a lesson that refuses some moves.

use super::{Coach, Hint, Lesson, Pattern};
use crate::{Coord, Impossible, Move, MoveKind, Position};

impl Coach {
    /// What [`hint`](Self::hint) says, but only with moves that `lesson` allows.
    ///
    /// Where the lesson refuses a reveal, the hint is to take back a wrong flag, to chord, or
    /// to flag a mine. It is `None` if no such move can be proved.
    ///
    /// # Errors
    ///
    /// If no layout fits the position.
    pub fn hint_in_lesson(
        &mut self,
        lesson: Lesson,
        position: &Position,
        flags: &[Coord],
        near: Option<Coord>,
    ) -> Result<Option<Hint>, Impossible> {
        let hint = self.hint(position, flags, near)?;
        if lesson.allows(MoveKind::Reveal) {
            return Ok(hint);
        }
        match hint.and_then(|hint| without_reveals(hint, lesson)) {
            Some(hint) => Ok(Some(hint)),
            None => self.hint_at_a_mine(position, flags, near),
        }
    }

    /// The easiest mine that has no flag yet.
    fn hint_at_a_mine(
        &mut self,
        position: &Position,
        flags: &[Coord],
        near: Option<Coord>,
    ) -> Result<Option<Hint>, Impossible> {
        let odds = self.solver.solve(position)?;
        let (flagged, unflagged): (Vec<Coord>, Vec<Coord>) =
            odds.mines().partition(|mine| flags.contains(mine));
        let proof = self.prove(position, &odds, &flagged, near, &unflagged);
        Ok(proof.map(|proof| {
            let mut hint = Hint::of_proof(proof, None);
            hint.moves.retain(|next| next.kind == MoveKind::Flag);
            hint
        }))
    }
}

/// Ends `hint` by taking back its wrong flag or with a chord, if either will do.
fn without_reveals(mut hint: Hint, lesson: Lesson) -> Option<Hint> {
    let last = hint.steps.last()?;
    let last_move = match hint.wrong_flag {
        Some(cell) => Move::new(MoveKind::Unmark, cell),
        None if lesson.allows(MoveKind::Chord) && last.pattern == Pattern::OneNumber => {
            Move::new(MoveKind::Chord, last.clues[0])
        }
        None => return None,
    };
    hint.moves.retain(|next| lesson.allows(next.kind));
    hint.moves.push(last_move);
    Some(hint)
}

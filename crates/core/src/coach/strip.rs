//! A won game's verdicts at a glance. It gives nothing of the board away, so it can be shared.

use minesweeper_engine::Verdict;

/// As emoji, this many fit one line of a chat on a phone.
const MOST_SEGMENTS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip {
    /// The moves in order, in equal parts. Each part shows its worst move.
    pub segments: Vec<Segment>,
    pub forced_guesses: usize,
    pub needless_guesses: usize,
    pub undone_mines: usize,
    pub has_unjudged: bool,
}

/// The variants are in order, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Segment {
    Proved,
    Unjudged,
    /// A flag went on a cell that was not proved to be a mine.
    UnprovedFlag,
    ForcedGuess,
    NeedlessGuess,
    UndoneMine,
}

impl Strip {
    /// `undone_at` says where among the moves a mine was hit and undone.
    pub fn of(verdicts: &[Verdict], undone_at: &[usize]) -> Self {
        let mut moves = Vec::new();
        for (index, &verdict) in verdicts.iter().enumerate() {
            moves.extend(undone_at.iter().filter(|&&at| at == index).map(|_| Segment::UndoneMine));
            moves.extend(Segment::of(verdict));
        }
        let parts = moves.len().min(MOST_SEGMENTS);
        let start = |part: usize| part * moves.len() / parts;
        let worst_in = |part| moves[start(part)..start(part + 1)].iter().max().copied();
        let count = |kind| moves.iter().filter(|&&segment| segment == kind).count();
        Self {
            segments: (0..parts).filter_map(worst_in).collect(),
            forced_guesses: count(Segment::ForcedGuess),
            needless_guesses: count(Segment::NeedlessGuess),
            undone_mines: count(Segment::UndoneMine),
            has_unjudged: count(Segment::Unjudged) > 0,
        }
    }

    pub fn worst(&self) -> Option<Segment> {
        self.segments.iter().max().copied()
    }
}

impl Segment {
    /// Returns `None` for a move that took no thought.
    fn of(verdict: Verdict) -> Option<Self> {
        Some(match verdict {
            Verdict::FirstMove | Verdict::Wasted => return None,
            Verdict::Proved => Self::Proved,
            Verdict::Unjudged => Self::Unjudged,
            // In a game that was won, a mistake can only have been a flag.
            Verdict::GuessedFlag | Verdict::Mistake | Verdict::MisledChord => Self::UnprovedFlag,
            Verdict::ForcedGuess { .. } => Self::ForcedGuess,
            Verdict::NeedlessGuess { .. } => Self::NeedlessGuess,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_guess_in_a_long_game_shows_where_it_was_made() {
        let mut verdicts = vec![Verdict::Proved; 121];
        verdicts[0] = Verdict::FirstMove;
        verdicts[95] = Verdict::NeedlessGuess { risk: 0.2 };
        let strip = Strip::of(&verdicts, &[]);
        let mut expected = [Segment::Proved; 12];
        expected[9] = Segment::NeedlessGuess;
        assert_eq!((strip.segments, strip.needless_guesses), (expected.to_vec(), 1));
    }

    #[test]
    fn a_win_by_the_first_click_has_no_strip() {
        assert_eq!(Strip::of(&[Verdict::FirstMove], &[]).worst(), None);
    }
}

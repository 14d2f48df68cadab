//! Says in one sentence why a game was lost.

use super::{Coach, Lesson, Mark, Page, Pattern, Step, Verdict, review::Judge};
use crate::{Coord, Game, Move, MoveKind, Odds, Phrase, Position, Shape, Status, whole_percent};

/// What the coach makes of the move that lost a game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Loss {
    /// The verdict on that move.
    pub verdict: Verdict,
    /// One sentence, with the cells that it speaks of. It never marks the mine that was hit.
    pub reason: Option<Page>,
    /// The lesson that teaches what was missed.
    pub lesson: Option<Lesson>,
}

impl Coach {
    /// Judges the last move of `game`. Returns `None` unless the game is lost.
    pub fn explain_loss(&mut self, game: &Game) -> Option<Loss> {
        let (last, earlier) =
            game.moves().split_last().filter(|_| game.status() == Status::Lost)?;
        let before = game.rewound(earlier.len());
        let (verdict, cell) = Judge::new(self, before.clone()).play(last.played);
        let (reason, lesson) =
            cell.and_then(|cell| self.reason(&before, last.played, verdict, cell)).unzip();
        // The patterns of squares do not hold on other shapes.
        let lesson = lesson.flatten().map(|lesson| match game.size().shape() {
            Shape::Square => lesson,
            shape => Lesson::of_shape(shape)[0],
        });
        Some(Loss { verdict, reason, lesson })
    }

    fn reason(
        &mut self,
        before: &Game,
        played: Move,
        verdict: Verdict,
        cell: Coord,
    ) -> Option<(Page, Option<Lesson>)> {
        let position = Position::of(before);
        let odds = self.solver.solve(&position).ok()?;
        let mut steps_to = |targets: &[Coord]| -> Option<Vec<Step>> {
            Some(self.prove(&position, &odds, &[], Some(cell), targets)?.steps)
        };
        Some(match verdict {
            Verdict::Mistake => {
                let steps = steps_to(&[cell])?;
                (why_it_was_a_mine(&steps, &position)?, Some(lesson_for(&steps)))
            }
            Verdict::NeedlessGuess { risk } => {
                let steps = steps_to(&odds.safe().collect::<Vec<_>>())?;
                let percent = whole_percent(risk).into();
                let lines = match (self.is_fair_play, played.kind) {
                    (true, MoveKind::Chord) => vec![
                        Phrase::new("coach-fair-chord", []),
                        Phrase::new("coach-fair-loss", []),
                    ],
                    (true, _) => vec![Phrase::new("coach-fair-loss", [])],
                    (false, _) => vec![Phrase::new("coach-loss-needless", [("percent", percent)])],
                };
                let page = Page { lines, ..Page::empty() };
                let page = page.mark([*steps.last()?.safe.first()?], Mark::Safe);
                (page, Some(lesson_for(&steps)))
            }
            Verdict::MisledChord => {
                let page = Page::saying(Phrase::new("coach-loss-misled", []));
                (page.mark([cell], Mark::Ring), Some(Lesson::Flags))
            }
            Verdict::ForcedGuess { .. } => (self.why_the_guess_lost(&position, &odds, cell), None),
            _ => return None,
        })
    }

    /// Only the safest guess, or the best one, was bad luck and nothing else.
    fn why_the_guess_lost(&mut self, position: &Position, odds: &Odds, cell: Coord) -> Page {
        let is_best = self.best_guess(position, odds) == Some(cell);
        match self.safer_than(position, odds, cell, cell).filter(|_| !is_best) {
            Some(safer) => {
                Page::saying(Phrase::new("coach-loss-risky", [])).mark([safer.cell], Mark::Ring)
            }
            None => Page::saying(Phrase::new("coach-loss-forced", [])),
        }
    }
}

/// A step that rests on earlier ones is not true by itself, so a longer proof is summed up.
fn why_it_was_a_mine(steps: &[Step], position: &Position) -> Option<Page> {
    let clues = || steps.iter().flat_map(|step| &step.clues).copied();
    let numbers: Vec<u8> = clues().map(|clue| position.number(clue)).collect::<Option<_>>()?;
    let (line, lettered) = match (steps.len(), &numbers[..]) {
        _ if steps.iter().any(|step| step.uses_mine_total) => {
            (Phrase::new("coach-loss-counting", []), 0)
        }
        (1, &[number]) => (Phrase::new("coach-loss-one-number", [("number", number.into())]), 0),
        (1, &[a, b]) => (
            Phrase::new("coach-loss-two-numbers", [("a-number", a.into()), ("b-number", b.into())]),
            2,
        ),
        _ => (Phrase::new("coach-loss-chain", []), 0),
    };
    let page = Page::saying(line).naming(clues().take(lettered));
    Some(page.mark(clues(), Mark::Ring))
}

/// The lesson on the last step that took more than one number.
fn lesson_for(steps: &[Step]) -> Lesson {
    let mut patterns = steps.iter().map(|step| step.pattern);
    match patterns.rfind(|&pattern| pattern != Pattern::OneNumber).unwrap_or(Pattern::OneNumber) {
        Pattern::OneNumber => Lesson::Numbers,
        Pattern::OneOne => Lesson::OneOne,
        Pattern::OneTwo | Pattern::TwoNumbers => Lesson::OneTwo,
        Pattern::OneTwoOne => Lesson::OneTwoOne,
        Pattern::OneTwoTwoOne => Lesson::OneTwoTwoOne,
        Pattern::Reduction => Lesson::Reduction,
        Pattern::Chain => Lesson::Chains,
        Pattern::Counting => Lesson::Counting,
    }
}

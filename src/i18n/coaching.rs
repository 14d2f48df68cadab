//! The coach's values, put into words. Its sentences come from the engine, in the worker.

use std::fmt::Display;

use minesweeper_engine::{Coord, Lesson, Mark, Pattern, Verdict, whole_percent};

use super::{Language, Msg};
use crate::state::Topic;

impl Language {
    pub fn for_coach(self) -> minesweeper_engine::Language {
        match self {
            Self::English => minesweeper_engine::Language::English,
            Self::Simplified => minesweeper_engine::Language::Simplified,
            Self::Traditional => minesweeper_engine::Language::Traditional,
        }
    }

    pub fn place_of(self, what: &dyn Display, cell: Coord) -> String {
        self.fill(Msg::PlaceOf, &[what, &(cell.y + 1), &(cell.x + 1)])
    }

    pub fn mark(self, mark: Mark) -> &'static str {
        self.text(match mark {
            Mark::Ring => Msg::MarkRing,
            Mark::Group => Msg::MarkGroup,
            Mark::Safe => Msg::MarkSafe,
            Mark::Mine => Msg::MarkMine,
            Mark::SupposedSafe => Msg::MarkSupposedSafe,
            Mark::SupposedMine => Msg::MarkSupposedMine,
            Mark::Wrong => Msg::MarkWrong,
        })
    }

    pub fn verdict(self, verdict: Verdict) -> &'static str {
        self.text(match verdict {
            Verdict::FirstMove => Msg::FirstMove,
            Verdict::Proved => Msg::Proved,
            Verdict::NeedlessGuess { .. } => Msg::NeedlessGuess,
            Verdict::ForcedGuess { .. } => Msg::ForcedGuess,
            Verdict::GuessedFlag => Msg::GuessedFlag,
            Verdict::Mistake | Verdict::MisledChord => Msg::Mistake,
            Verdict::Wasted => Msg::Wasted,
            Verdict::Unjudged => Msg::Unjudged,
        })
    }

    /// What lost the game, in one line.
    pub fn loss(self, verdict: Verdict) -> Option<String> {
        let (msg, risks) = match verdict {
            Verdict::Mistake => (Msg::LostProvable, [0; 2]),
            Verdict::MisledChord => (Msg::LostMisled, [0; 2]),
            Verdict::NeedlessGuess { .. } => (Msg::LostNeedless, [0; 2]),
            Verdict::ForcedGuess { risk, least } => {
                let risks = [risk, least].map(whole_percent);
                (if risks[0] == risks[1] { Msg::LostUnlucky } else { Msg::LostForced }, risks)
            }
            _ => return None,
        };

        Some(self.fill(msg, &[&risks[0], &risks[1]]))
    }

    pub fn topic(self, topic: Topic) -> &'static str {
        use Topic::{Drill, Lesson as Of};
        self.text(match topic {
            Of(Lesson::OneOne) | Drill(Pattern::OneOne) => return "1-1",
            Of(Lesson::OneTwo) | Drill(Pattern::OneTwo) => return "1-2",
            Of(Lesson::OneTwoOne) | Drill(Pattern::OneTwoOne) => return "1-2-1",
            Of(Lesson::OneTwoTwoOne) | Drill(Pattern::OneTwoTwoOne) => return "1-2-2-1",
            Of(Lesson::Reduction) | Drill(Pattern::Reduction) => Msg::Reduction,
            Of(Lesson::Chains) | Drill(Pattern::Chain) => Msg::Chains,
            Of(Lesson::Counting) | Drill(Pattern::Counting) => Msg::Counting,
            Of(Lesson::Numbers) => Msg::LessonNumbers,
            Of(Lesson::Flags) => Msg::LessonFlags,
            Of(Lesson::Chords) => Msg::LessonChords,
            Of(Lesson::Holes) => Msg::LessonHoles,
            Of(Lesson::WholeBoard) => Msg::LessonWholeBoard,
            Drill(Pattern::OneNumber) => Msg::GradeOneNumber,
            Drill(Pattern::TwoNumbers) => Msg::GradeTwoNumbers,
            Topic::Mistake(_) => Msg::YourMistakes,
            Of(_) | Drill(_) => Msg::Learn,
        })
    }
}

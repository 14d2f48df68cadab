//! The solver's worker does whatever can take longer than a frame.

use std::rc::Rc;

use minesweeper_engine::{
    Advice, Coord, Difficulty, FairRuling, Game, Grade, Layout, Lesson, Level, Loss, Move, Pattern,
    Position, Puzzle, Review, Size, Slide, Tier, Verdict,
};
use serde::{Deserialize, Serialize};

use crate::{Attempt, Day, Dealing, GameId, Topic};

/// Hints and odds are given a position and not a game, so they cannot peek at the mines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Deal {
        level: Level,
        first: Coord,
        difficulty: Difficulty,
        seed: u64,
    },
    Odds(Position),
    /// In a lesson, the hint keeps to the kinds of move that the lesson allows.
    Hint {
        position: Position,
        flags: Vec<Coord>,
        near: Option<Coord>,
        lesson: Option<Lesson>,
        dealing: Dealing,
    },
    DealDaily(Day),
    JudgeLoss(GameId, Rc<Game>, Dealing),
    Review(Rc<Game>, Dealing),
    /// Judges a move that is yet to be played in this game, and gives the reasons.
    Explain(Rc<Game>, Move, Dealing),
    Exercise(ExerciseSource),
    Zini(Rc<Game>),
    JudgeWin(Attempt),
    /// Finds the cells that are provably safe, and the provable mines.
    FindProved(Position),
    /// Finds where the mines must be in fair play, before a move opens `cells`.
    RuleFairly {
        played: Move,
        position: Position,
        layout: Layout,
        cells: Vec<Coord>,
        seed: u64,
    },
    /// Looks for a layout that refutes a puzzle's move, which claims that `cells` are safe or mines.
    Refute {
        played: Move,
        position: Position,
        flags: Vec<Coord>,
        cells: Vec<Coord>,
        claims_mine: bool,
    },
    MakePuzzle {
        tier: Tier,
        size: Size,
        seed: u64,
    },
    /// Checks that logic solves a puzzle from a link, and finds its tier.
    GradePuzzle(Puzzle),
    Par(Layout),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ExerciseSource {
    Lesson(Lesson),
    Drill { pattern: Pattern, seed: u64 },
    LostGame(GameId, Rc<Game>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// No board was found, there is nothing to hint at, or a lost game has nothing to practise.
    Nothing,
    Dealt(Layout, Grade),
    Odds(CellOdds),
    Impossible(Contradiction),
    Hint(Advice),
    /// `was_avoidable` says that logic could have saved the game, so it is worth practising.
    Loss {
        loss: Loss,
        was_avoidable: bool,
    },
    Review(Review),
    Explained(Verdict, Vec<Slide>),
    /// The board, and the teaching that goes with it.
    Exercise(Game, Vec<Slide>),
    Zini(u32),
    Proved {
        safe: Vec<Coord>,
        mines: Vec<Coord>,
    },
    FairRuling(FairRuling),
    /// With no slide, the move is proved.
    Refusal(Option<Slide>),
    Puzzle(Puzzle, Tier),
    Par(Vec<Move>),
}

/// Why no layout fits a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Contradiction {
    Numbers(Vec<Coord>),
    MineTotal { fewest: usize, most: usize },
}

/// Each cell's chance of a mine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellOdds {
    /// Row by row, with 0 for an open cell. Only a certainty is 0 or 100.
    pub percents: Vec<u8>,
    pub exact: bool,
}

impl Job {
    /// The move that waits for this job's answer, in fair play or in a puzzle.
    pub fn move_to_rule_on(&self) -> Option<Move> {
        match *self {
            Self::RuleFairly { played, .. } | Self::Refute { played, .. } => Some(played),
            _ => None,
        }
    }
}

impl ExerciseSource {
    pub fn topic(&self) -> Topic {
        match *self {
            Self::Lesson(lesson) => Topic::Lesson(lesson),
            Self::Drill { pattern, .. } => Topic::Drill(pattern),
            Self::LostGame(id, _) => Topic::Mistake(id),
        }
    }
}

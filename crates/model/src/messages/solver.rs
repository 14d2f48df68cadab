//! The solver's worker does whatever can take longer than a frame.

use std::rc::Rc;

use minesweeper_engine::{
    Coord, Diagnosis, Difficulty, Game, Grade, Hint, Layout, Lesson, Level, Loss, Move, Page,
    Pattern, Position, Proved, Puzzle, PuzzleRules, Quiz, Review, Size, Tier,
};
use serde::{Deserialize, Serialize};

use crate::{Attempt, Day, Digest, PuzzleAttempt, Rule};

// Hints and odds are given a position and not a game, so they cannot peek at the mines.
jobs! {
    /// There is no answer if the dealer's budget runs out.
    DealNoGuess { level: Level, first: Coord, difficulty: Difficulty, seed: u64 }
        -> Option<(Layout, Grade)>;
    /// There are none for a position that is impossible, or not complete.
    FindOdds { position: Position } -> Option<CellOdds>;
    /// Gives those of the flags that are provably wrong, if any layout fits.
    CheckPosition { position: Position, flags: Vec<Coord> } -> Result<Vec<Coord>, Contradiction>;
    /// In a lesson, the hint keeps to the kinds of move that the lesson allows.
    FindHint {
        seen: Seen,
        flags: Vec<Coord>,
        near: Option<Coord>,
        lesson: Option<Lesson>,
        rule: Rule
    } -> Option<Hint>;
    FindProved { seen: Seen } -> Proved;
    /// Rules on a move that a referee cannot judge alone.
    RuleOn { case: Case } -> Ruling;
    JudgeLoss { game: Rc<Game>, rule: Rule } -> Option<JudgedLoss>;
    ReviewGame { game: Rc<Game>, rule: Rule } -> Review;
    /// Gives the reasons for the verdict on a move that is yet to be played in this game.
    Explain { game: Rc<Game>, played: Move, rule: Rule } -> Vec<Page>;
    /// Gives the board and its teaching, unless a lost game has nothing to practise.
    MakeExercise { source: ExerciseSource } -> Option<(Game, Vec<Page>)>;
    Diagnose { game: Rc<Game> } -> Diagnosis;
    DigestGame { attempt: Attempt } -> Digest;
    /// Makes a position of a drill, or else of a run.
    MakeQuiz { drill: Option<Pattern>, seed: u64, nth: usize } -> Quiz;
    /// Makes that position again, with the reasons why `cell` was no answer to it.
    ExplainMiss { quiz: MakeQuiz, cell: Coord } -> (Game, Vec<Page>);
    FindZini { layout: Layout } -> u32;
    FindPar { layout: Layout } -> Vec<Move>;
    MakeDailyPuzzle { day: Day } -> Puzzle;
    MakePuzzle { tier: Tier, size: Size, rules: PuzzleRules, seed: u64 } -> Option<Puzzle>;
    /// Finds the tier of a puzzle from a link, if logic solves it.
    GradePuzzle { puzzle: Puzzle } -> Option<Tier>;
}

/// What the player sees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Seen {
    Position(Position),
    /// A puzzle has clues that a position cannot hold.
    Puzzle(Box<PuzzleAttempt>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Case {
    /// In fair play, a move would open `cells`.
    Guess { position: Position, layout: Layout, cells: Vec<Coord>, seed: u64 },
    /// In a puzzle, a move claims that `cells` are safe, or that they are mines.
    Claim { attempt: Box<PuzzleAttempt>, cells: Vec<Coord>, claims_mine: bool },
    /// In an exercise, any move.
    Exercise { game: Rc<Game>, played: Move },
}

/// What a referee makes of a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ruling {
    Allowed,
    /// The mines move to `layout` first, and `instead` is played in its place, where there is one.
    Changed {
        layout: Option<Layout>,
        instead: Option<Move>,
    },
    /// It is not played, for the reasons in these pages.
    Wrong(Vec<Page>),
    /// It is a free guess, but no layout was found in which it is safe.
    TooTangled,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgedLoss {
    pub loss: Loss,
    /// Logic could have saved the game, so it is worth practising.
    pub was_avoidable: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ExerciseSource {
    Lesson(Lesson),
    /// The position before this game's last move.
    SecondChance(Rc<Game>),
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

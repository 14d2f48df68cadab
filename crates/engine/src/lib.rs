//! The rules of Minesweeper, with a [`Solver`], a [`NoGuess`] dealer and a [`Coach`].
//!
//! The engine has no clock and no entropy: time and seed are arguments. A [`Game`] is a
//! [`Layout`] and a list of timed [`Move`]s, and everything else is derived from those.
//!
//! ```
//! use minesweeper_engine::{Coord, Game, Layout, Move, MoveKind, Preset, Status, Tile};
//!
//! let level = Preset::Expert.level();
//! let first = Coord::new(3, 3);
//! let mut game = Game::with_layout(Layout::deal(level, first, 2026));
//!
//! game.play(Move::new(MoveKind::Reveal, first), 0);
//! assert_eq!(game.tile(first), Tile::Open(0));
//! assert_eq!(game.status(), Status::Playing);
//! ```
//!
//! A no-guess board, played to its end by the solver, which sees only the open numbers:
//!
//! ```
//! use minesweeper_engine::*;
//!
//! let (level, first) = (Preset::Hard.level(), Coord::new(10, 10));
//! let (layout, _) = NoGuess { level, first, difficulty: Difficulty::Any, seed: 7 }.deal()?;
//! let mut game = Game::with_layout(layout);
//! let mut safe = Some(first);
//! while let Some(cell) = safe {
//!     game.play(Move::new(MoveKind::Reveal, cell), 0);
//!     let odds = Solver::new().solve(&Position::of(&game))?;
//!     safe = level.size().cells().find(|&cell| odds.chance(cell) == Some(0.0));
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Later releases keep these two programs working, deal the same board from a seed, and read
//! every game that [`Game::to_bytes`] has written. Any other item may change, and `CHANGELOG.md`
//! then gives the step to upgrade.
//!
//! With the `serde` feature, the encodings of [`Level`], [`Pattern`], [`Puzzle`], [`Tier`] and
//! [`CampaignId`] are fixed, because players' stored data holds them. The others are for messages between parts
//! of one build, and may change; [`Game::to_bytes`] is the form in which to store a game.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod board;
mod clue;
mod coach;
mod counts;
mod dealer;
mod fair_play;
mod formats;
mod game;
mod grid;
mod guess;
mod layout;
mod level;
mod mouse;
mod moves;
mod par;
mod phrase;
mod position;
mod preset;
mod puzzle;
mod random;
mod record;
mod regions;
mod rules;
#[cfg(feature = "serde")]
mod serde_impls;
mod shape;
mod solver;
mod stats;
pub mod symbols;
mod zini;

pub use board::{Board, Effect, Status, Tile};
pub use clue::{Clue, Place};
pub use coach::{
    Coach, Cost, Diagnosis, Group, Guess, Habit, Hint, Label, Lesson, Loss, Mark, Page, Pattern,
    Quiz, Review, Stall, Step, Verdict,
};
pub use counts::Counts;
pub use dealer::{Difficulty, NoBoard, NoGuess};
pub use fair_play::FairRuling;
pub use formats::{
    Document, EvfMode, FileError, Format, Name, PastedGrid, PastedSymbol, Pointer, Reading, Replay,
    is_unprintable,
};
pub use game::Game;
pub use grid::{Coord, Size};
pub use guess::Start;
pub use layout::{Layout, LayoutError};
pub use level::{Level, LevelError};
pub use mouse::{Button, Mouse, Sunk};
pub use moves::{Click, Move, MoveKind, TimedMove};
pub use phrase::{Phrase, PhraseValue};
pub use position::{Position, PositionError, Side};
pub use preset::Preset;
pub use puzzle::{
    CampaignId, Figure, NoPuzzle, NotAPuzzle, Proved, Puzzle, PuzzleRequest, PuzzleRule,
    PuzzleRules, Reasoning, RulesError, Tier,
};
pub use record::RecordError;
pub use rules::Rules;
pub use shape::{Shape, ShapeError};
pub use solver::{Budget, Grade, Impossible, Odds, Solver, whole_percent};
pub use stats::Stats;

//! `sweep generate`.

use anyhow::{Result, anyhow};
use clap::{Args, ValueEnum};
use minesweeper_engine::{Coord, Difficulty, Grade, Layout, NoGuess};
use serde::Serialize;

use crate::{
    arguments::{Misuse, read_cell},
    boards::{Boards, nth_seed},
    drawing,
    output::{Output, counted},
};

/// Deal boards
///
/// A no-guess board has been played through by logic from its first cell. Its grade is the hardest
/// reasoning that took: one-number, two-numbers, chain or mine-total.
#[derive(Args)]
#[command(after_help = "Examples:
  sweep generate --level evil --difficulty tough
  sweep generate --size 30x16 --mines 99 --first 3,3 --seed 1 --count 100 --json")]
pub struct Generate {
    #[command(flatten)]
    boards: Boards,
    /// The cell that is opened first; no mine touches it [default: the middle]
    #[arg(long, value_name = "X,Y", value_parser = read_cell)]
    first: Option<Coord>,
    /// How the mines are laid
    #[arg(long, ignore_case = true, default_value = "no-guess")]
    mode: Mode,
    /// The reasoning that a no-guess board needs
    #[arg(long, ignore_case = true, default_value = "any")]
    difficulty: Wish,
    /// How many boards
    #[arg(long, default_value_t = 1)]
    count: u32,
}

#[derive(Clone, Copy, PartialEq, ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Mode {
    /// Logic alone clears the board
    NoGuess,
    /// Anywhere, so a guess may be needed
    Random,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Wish {
    /// One or two numbers at a time
    Gentle,
    /// Whatever comes
    Any,
    /// A longer chain, or the mine total
    Tough,
}

#[derive(Serialize)]
struct Dealt {
    width: u8,
    height: u8,
    mines: u16,
    shape: &'static str,
    first: [u8; 2],
    mode: Mode,
    /// With this as `--seed`, it is the first board.
    seed: u64,
    grade: Option<String>,
    rows: Vec<String>,
}

impl Generate {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let (level, seed) = (self.boards.level()?, self.boards.seed()?);
        let size = level.size();
        let first = self.first.unwrap_or(Coord::new(size.width() / 2, size.height() / 2));
        if !size.contains(first) {
            Err(Misuse(format!(
                "the first cell, {first}, is off a {size} board; cells count from 0"
            )))?;
        } else if self.mode == Mode::Random && self.difficulty != Wish::Any {
            Err(Misuse("only a no-guess board has a difficulty".into()))?;
        }
        let (difficulty, advice) = match self.difficulty {
            Wish::Gentle => (Difficulty::Gentle, "fewer mines, --difficulty any"),
            Wish::Any => (Difficulty::Any, "fewer mines"),
            Wish::Tough => (Difficulty::Tough, "another mine count, --difficulty any"),
        };

        let progress = output.progress(100 * u64::from(self.count));
        for index in 0..self.count {
            let seed = nth_seed(seed, index);
            let report =
                &mut |percent| progress.set_position(100 * u64::from(index) + u64::from(percent));
            let (layout, grade) = match self.mode {
                Mode::Random => (Layout::deal(level, first, seed), None),
                Mode::NoGuess => NoGuess { level, first, difficulty, seed }
                    .deal_with_progress(report)
                    .map(|(layout, grade)| (layout, Some(grade)))
                    .map_err(|error| anyhow!("{error}; try {advice} or --mode random"))?,
            };
            report(100);
            let dealt = Dealt {
                width: size.width(),
                height: size.height(),
                mines: level.mines(),
                shape: size.shape().name(),
                first: [first.x, first.y],
                mode: self.mode,
                seed,
                grade: grade.as_ref().map(Grade::to_string),
                rows: layout.to_string().split('/').map(String::from).collect(),
            };
            output.result(&dealt, || {
                let mode = grade.map_or("random".into(), |grade| format!("no-guess ({grade})"));
                let mines = counted(level.mines().into(), "mine");
                format!(
                    "{size}, {mines}, {mode}, first cell {first}, seed {seed}{}\n{}",
                    drawing::shape_note(size),
                    drawing::layout(&layout, Some(first))
                )
            })?;
        }
        Ok(())
    }
}

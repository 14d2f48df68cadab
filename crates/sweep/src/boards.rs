//! The flags that choose which boards are dealt.

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use minesweeper_engine::{Level, Preset, Shape};

use crate::arguments::{Misuse, read_size};

#[derive(Args)]
pub struct Boards {
    /// A named level, in place of --size and --mines
    #[arg(long, ignore_case = true, default_value = "expert", conflicts_with_all = ["size", "mines"])]
    level: Name,
    /// From 4 to 255 a side
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = read_size, requires = "mines")]
    size: Option<(u32, u32)>,
    /// From 1 to nine fewer than the cells
    #[arg(long, requires = "size")]
    mines: Option<u32>,
    /// square, hex, torus or knight. Each has its own easy, medium and hard
    #[arg(long, default_value = "square")]
    shape: Shape,
    /// The same seed gives the same boards [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Name {
    Easy,
    Medium,
    Hard,
    Beginner,
    Intermediate,
    Expert,
    Evil,
    Pocket,
    Tall,
    Tower,
    OldBeginner,
}

impl Boards {
    pub fn level(&self) -> Result<Level, Misuse> {
        self.sides_and_mines()?.with_shape(self.shape).map_err(|error| Misuse(error.to_string()))
    }

    fn sides_and_mines(&self) -> Result<Level, Misuse> {
        if let Some(((width, height), mines)) = self.size.zip(self.mines) {
            return Level::new(width, height, mines).map_err(|error| Misuse(error.to_string()));
        }
        let preset = match self.level {
            Name::Easy => Preset::of_shape(self.shape)[0],
            Name::Medium => Preset::of_shape(self.shape)[1],
            Name::Hard => Preset::of_shape(self.shape)[2],
            Name::Beginner => Preset::Beginner,
            Name::Intermediate => Preset::Intermediate,
            Name::Expert => Preset::Expert,
            Name::Evil => Preset::Evil,
            Name::Pocket => Preset::Pocket,
            Name::Tall => Preset::Tall,
            Name::Tower => Preset::Tower,
            Name::OldBeginner => Preset::OldBeginner,
        };
        Ok(preset.level())
    }

    pub fn seed(&self) -> Result<u64> {
        seed_or_random(self.seed)
    }
}

pub fn seed_or_random(seed: Option<u64>) -> Result<u64> {
    let random = || getrandom::u32().ok().map(u64::from);
    seed.or_else(random).context("this system gives no random numbers; pass --seed")
}

/// The seed of a run's board. They lie far apart, so that runs with nearby seeds share no board.
pub fn nth_seed(seed: u64, index: u32) -> u64 {
    seed.wrapping_add(u64::from(index) << 32)
}

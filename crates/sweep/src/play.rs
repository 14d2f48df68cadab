//! `sweep play`.

use std::{num::NonZero, time::Instant};

use anyhow::Result;
use clap::{Args, ValueEnum};
use minesweeper_engine::{Solver, Start};
use rayon::prelude::*;
use serde::Serialize;

use crate::{
    boards::{Boards, nth_seed},
    output::Output,
};

/// Play random boards with the best guess, and print the win rate
///
/// The player sees only the open numbers and the mine total. The result depends on the seed, and
/// not on the number of threads.
#[derive(Args)]
#[command(after_help = "Example:
  sweep play --size 30x16 --mines 99 --start safe --games 10000 --seed 1")]
pub struct Play {
    #[command(flatten)]
    boards: Boards,
    /// The first move
    #[arg(long, ignore_case = true, default_value = "opening")]
    start: FirstMove,
    /// How many games
    #[arg(long, default_value = "1000")]
    games: NonZero<u32>,
    /// How many games at a time, from 1 to 255 [default: one for each core]
    #[arg(long, value_parser = read_threads)]
    threads: Option<NonZero<u8>>,
}

#[derive(Clone, Copy, ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
enum FirstMove {
    /// The corner 0,0, with only that cell free of mines
    Safe,
    /// The cell 3,3, with its neighbours free of mines too
    Opening,
}

#[derive(Serialize)]
struct Played {
    games: u32,
    wins: u32,
    rate: f64,
    /// Wilson's, at 95%.
    interval: [f64; 2],
    shape: &'static str,
    start: FirstMove,
    seed: u64,
    /// On one core.
    ms_per_game: f64,
}

impl Play {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let (level, seed, games) = (self.boards.level()?, self.boards.seed()?, self.games.get());
        let start = match self.start {
            FirstMove::Safe => Start::Safe,
            FirstMove::Opening => Start::Opening,
        };
        let threads = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, |threads| threads.get().into()));
        let progress = output.progress(games.into());
        let play = |solver: &mut Solver, index| {
            let began = Instant::now();
            let won = solver.play(level, start, nth_seed(seed, index));
            progress.inc(1);
            (u32::from(won), began.elapsed().as_secs_f64())
        };
        let (wins, seconds) = threads.build()?.install(|| {
            (0..games)
                .into_par_iter()
                .map_init(Solver::new, play)
                .reduce(|| (0, 0.0), |one, other| (one.0 + other.0, one.1 + other.1))
        });
        progress.finish_and_clear();

        let (rate, ms_per_game) =
            (f64::from(wins) / f64::from(games), 1000.0 * seconds / f64::from(games));
        let interval @ [low, high] = wilson(rate, games.into());
        let shape = level.size().shape().name();
        let played =
            Played { games, wins, rate, interval, shape, start: self.start, seed, ms_per_game };
        let [rate, low, high] = [rate, low, high].map(|share| 100.0 * share);
        Ok(output.result(&played, || {
            format!(
                "Won {wins} of {games} on {level}: {rate:.2}% (95% interval {low:.2}% to {high:.2}%)\n\
                 Seed {seed}, {ms_per_game:.2} ms a game on one core\n"
            )
        })?)
    }
}

fn read_threads(text: &str) -> Result<NonZero<u8>, String> {
    text.parse().map_err(|_| format!("the number of threads is from 1 to {}", u8::MAX))
}

fn wilson(rate: f64, games: f64) -> [f64; 2] {
    let z: f64 = 1.959_964;
    let pull = z * z / games;
    let reach = z * ((rate * (1.0 - rate) + pull / 4.0) / games).sqrt();
    [-reach, reach].map(|reach| ((rate + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 1.0))
}

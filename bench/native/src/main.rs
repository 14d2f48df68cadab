//! Times one contender on one thread, for `bench/solver.js`.
//!
//! `deal WHO LEVEL` prints the mean milliseconds for a board. `solve WHO` reads lines of
//! `MINES ROWS`, and prints the milliseconds for them all. The peak memory in MB follows.

#[cfg(feature = "peer")]
mod peer;

use std::{
    env, fs,
    hint::black_box,
    io,
    time::{Duration, Instant},
};

use minesweeper_engine::{Coord, Difficulty, Level, NoGuess, Position, Solver};

const ENOUGH: Duration = Duration::from_millis(1500);

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let ms = match arguments[..] {
        ["deal", who, level] => deal(who, level.parse().expect("a level is WIDTHxHEIGHTxMINES")),
        ["solve", who] => solve(who),
        _ => panic!("usage: deal WHO LEVEL, or solve WHO"),
    };
    println!("{ms} {}", peak_megabytes().unwrap_or(f64::NAN));
}

/// The mean milliseconds for each call of `run` that succeeds.
fn time(mut run: impl FnMut(u64) -> bool) -> f64 {
    let (start, mut runs, mut successes) = (Instant::now(), 0, 0);
    while start.elapsed() < ENOUGH || successes == 0 {
        runs += 1;
        successes += u32::from(run(runs));
    }
    1000.0 * start.elapsed().as_secs_f64() / f64::from(successes)
}

fn deal(who: &str, level: Level) -> f64 {
    let first = Coord::new(level.size().width() / 2, level.size().height() / 2);
    match who {
        "ours" => time(|seed| {
            black_box(NoGuess { level, first, difficulty: Difficulty::Any, seed }.deal()).is_ok()
        }),
        #[cfg(feature = "peer")]
        "rejection" | "adjust" => time(|_| peer::deal(level, first, who == "adjust")),
        _ => panic!("{who} is no contender in this build"),
    }
}

fn solve(who: &str) -> f64 {
    let read = |line: io::Result<String>| {
        let line = line.ok()?;
        let (mines, rows) = line.split_once(' ')?;
        Position::read(rows, mines.parse().ok(), None).ok()
    };
    let positions: Vec<Position> =
        io::stdin().lines().map(read).collect::<Option<_>>().expect("a line is MINES ROWS");
    // A new solver for each position, so that nothing is remembered from the last run.
    let solve: fn(&Position) = match who {
        "ours" => |position| _ = black_box(Solver::new().solve(position).expect("it is possible")),
        #[cfg(feature = "peer")]
        "peer" => peer::solve,
        _ => panic!("{who} is no contender in this build"),
    };
    time(|_| {
        positions.iter().for_each(solve);
        true
    })
}

/// Linux only.
fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

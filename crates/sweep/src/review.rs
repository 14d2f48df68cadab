//! `sweep review`.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use clap::Args;
use minesweeper_engine::{Coach, Diagnosis, Document, Grade, Habit, Pattern, Stall};
use serde::Serialize;

use crate::{
    documents, input,
    output::{Output, counted, harmless},
};

/// Show where a replay's time went
///
/// The time is split into steady play, stalls, flags that no chord used, and long trips past a safe
/// cell. The player is judged against their own pace in that game.
#[derive(Args)]
#[command(after_help = "Example:\n  sweep review replays/*.avf")]
pub struct Review {
    /// Any replay that `inspect` reads. A bad one is reported, and the rest are still read; - reads standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Reviewed {
    file: String,
    time_ms: u32,
    pace_ms: u32,
    parts: BTreeMap<&'static str, u32>,
    advice: Option<&'static str>,
    stalls: Vec<StallFields>,
    unused_flags: Vec<[u8; 2]>,
}

#[derive(Serialize)]
struct StallFields {
    cell: [u8; 2],
    ms: u32,
    needed: &'static str,
    pattern: Option<&'static str>,
}

impl Review {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let (progress, mut coach) = (output.progress(self.files.len() as u64), Coach::default());
        for path in &self.files {
            match diagnose(&mut coach, path) {
                Ok(found) => output.result(&fields(path, &found), || for_people(path, &found))?,
                Err(error) => output.complain(&error),
            }
            progress.inc(1);
        }
        Ok(())
    }
}

fn diagnose(coach: &mut Coach, path: &Path) -> Result<Diagnosis> {
    match documents::open(path, None)? {
        (_, Document::Replay(replay)) => Ok(coach.diagnose(&replay.game)),
        _ => bail!("{} is not a replay, so it has no moves to review", input::name(path)),
    }
}

fn fields(path: &Path, found: &Diagnosis) -> Reviewed {
    let habits = Habit::ALL.map(|habit| (habit.name(), found.ms_of(habit)));
    let stall = |stall: &Stall| StallFields {
        cell: [stall.cell.x, stall.cell.y],
        ms: stall.ms,
        needed: stall.needed.map_or("guess", Grade::name),
        pattern: stall.pattern.map(Pattern::name),
    };
    Reviewed {
        file: input::name(path),
        time_ms: found.time_ms,
        pace_ms: found.pace_ms,
        parts: habits.into_iter().chain([("steady", found.steady_ms())]).collect(),
        advice: found.advice().map(Habit::name),
        stalls: found.stalls.iter().map(stall).collect(),
        unused_flags: found.unused_flags.iter().map(|cell| [cell.x, cell.y]).collect(),
    }
}

fn for_people(path: &Path, found: &Diagnosis) -> String {
    let part = |ms: u32, what: String| format!("{:>9}  {what}", seconds(ms));
    let mut lines = vec![
        format!("{}: {}. {}", harmless(&input::name(path)), seconds(found.time_ms), advice(found)),
        part(found.steady_ms(), format!("steady play, at {} ms a move", found.pace_ms)),
    ];
    let habits = Habit::ALL.into_iter().filter(|&habit| found.ms_of(habit) > 0);
    lines.extend(habits.map(|habit| part(found.ms_of(habit), how_often(found, habit))));
    lines.extend(found.stalls.iter().map(|stall| {
        format!("Stalled {} before {}: {}", seconds(stall.ms), stall.cell, reasoning(stall))
    }));
    lines.join("\n")
}

fn advice(found: &Diagnosis) -> &'static str {
    match found.advice() {
        None => "No habit took a twentieth of the time.",
        Some(Habit::Stalls) => "Work on the stalls.",
        Some(Habit::UnusedFlags) => "Flag only what you will chord on.",
        Some(Habit::LongTrips) => "Finish what is at hand before you move away.",
    }
}

fn how_often(found: &Diagnosis, habit: Habit) -> String {
    match habit {
        Habit::Stalls => counted(found.stalls.len(), "stall"),
        Habit::UnusedFlags => counted(found.unused_flags.len(), "flag") + " that no chord used",
        Habit::LongTrips => {
            let trips = found.costs.iter().filter(|cost| cost.habit == habit).count();
            counted(trips, "long trip") + " past a safe cell"
        }
    }
}

fn reasoning(stall: &Stall) -> String {
    let way = match stall.pattern {
        None => return "no cell was safe, so it took a guess".into(),
        Some(Pattern::OneNumber) => "single numbers".into(),
        Some(Pattern::TwoNumbers) => "two numbers".into(),
        Some(Pattern::Counting) => "the mine total".into(),
        Some(pattern) => format!("a {}", pattern.name()),
    };
    format!("{way} showed a safe cell")
}

fn seconds(ms: u32) -> String {
    format!("{:.2} s", f64::from(ms) / 1000.0)
}

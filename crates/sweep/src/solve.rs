//! `sweep solve`.

use anyhow::{Context, Result};
use clap::Args;
use minesweeper_engine::{Odds, Position, Solver, whole_percent};
use serde::Serialize;
use serde_json::Value;

use crate::{
    drawing,
    output::{Output, counted},
    positions::Positions,
};

/// Find the chance of a mine in every covered cell
///
/// The chances are exact, and 0 or 1 only where that is proved. A position that is too tangled to
/// count in about a second gets estimates, and says so. One with no mine total, or with a side cut,
/// gets only what its numbers prove.
#[derive(Args)]
#[command(after_help = "Examples:
  echo '..../1211' | sweep solve - --mines 2
  sweep solve positions.jsonl --json")]
pub struct Solve {
    #[command(flatten)]
    positions: Positions,
}

#[derive(Serialize)]
struct Solved<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Value>,
    shape: &'static str,
    exact: bool,
    /// It is null for an open cell, and for an unproved one in a position that is not complete.
    p: Vec<Option<f64>>,
    /// Only a position that is not complete has this.
    #[serde(skip_serializing_if = "Option::is_none")]
    total_may_help: Option<bool>,
}

impl Solve {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let mut solver = Solver::new();
        self.positions.each(output, |entry, output| {
            let (position, size) = (&entry.position, entry.position.size());
            let odds = solver.solve(position).context("the position is impossible")?;

            let solved = Solved {
                id: entry.id.as_ref(),
                shape: size.shape().name(),
                exact: odds.is_exact(),
                p: size.cells().map(|cell| odds.chance(cell)).collect(),
                total_may_help: (!position.is_complete()).then(|| odds.total_may_help()),
            };
            Ok(output.result(&solved, || {
                let kind = match (odds.is_exact(), position.is_complete()) {
                    (true, true) => "exact",
                    (false, true) => "ESTIMATED: too tangled to count",
                    (true, false) => "proofs only",
                    (false, false) => "proofs only, and too tangled to find them all",
                };
                format!(
                    "{}, {kind}\n{}{}\n",
                    entry.heading(),
                    drawing::odds(position, &odds),
                    verdict(position, &odds)
                )
            })?)
        })
    }
}

fn verdict(position: &Position, odds: &Odds) -> String {
    let (safe, mines) = (odds.safe().count(), odds.mines().count());
    let proved =
        format!("Proved: {} (S) and {} (*).", counted(safe, "safe cell"), counted(mines, "mine"));
    if !position.is_whole() {
        return format!("{proved} The odds need the whole board, and its mine total.");
    } else if position.mines().is_none() {
        let more = if odds.total_may_help() { ", which may also prove more" } else { "" };
        return format!("{proved} The odds need the mine total{more}: give it with --mines.");
    }
    let chances = position.size().cells().filter_map(|cell| Some((cell, odds.chance(cell)?)));
    match chances.min_by(|one, other| one.1.total_cmp(&other.1)) {
        Some((cell, chance)) if safe == 0 && chance < 1.0 => {
            let percent = whole_percent(chance);
            let article = if matches!(percent, 8 | 11 | 18 | 80..=89) { "an" } else { "a" };
            format!(
                "{proved} The safest cell is {cell}, with {article} {percent}% chance of a mine."
            )
        }
        _ => proved,
    }
}

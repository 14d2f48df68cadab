//! `sweep hint`.

use std::{collections::HashMap, fmt::Write};

use anyhow::{Context, Result};
use clap::Args;
use minesweeper_engine::{Coach, Coord, Guess, Hint, Page, Step};
use serde::Serialize;
use serde_json::Value;

use crate::{
    arguments::read_cell,
    drawing,
    output::Output,
    positions::{Entry, Positions},
    words::{Language, Words},
};

/// Prove a cell safe, step by step, or give the best guess
///
/// Each step names the numbers that it needs, and follows from those and the earlier steps alone.
#[derive(Args)]
#[command(after_help = "Example:
  echo '...../11211' | sweep hint - --mines 2")]
pub struct Advise {
    #[command(flatten)]
    positions: Positions,
    /// Of equally easy hints, give the nearest to this cell [default: the middle]
    #[arg(long, value_name = "X,Y", value_parser = read_cell)]
    near: Option<Coord>,
    /// The language of the explanations
    #[arg(long, ignore_case = true, default_value = "en")]
    language: Language,
}

/// A position whose covered cells are all mines has no steps and no guess.
#[derive(Serialize, Default)]
struct Fields<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Value>,
    shape: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepFields>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<GuessFields>,
    /// Why there are no steps, in a position that has no mine total or has a side cut.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

#[derive(Serialize)]
struct StepFields {
    clues: Vec<[u8; 2]>,
    safe: Vec<[u8; 2]>,
    mines: Vec<[u8; 2]>,
    uses_mine_count: bool,
    text: String,
}

#[derive(Serialize)]
struct GuessFields {
    cell: [u8; 2],
    /// The chance of a mine.
    p: f64,
    exact: bool,
    text: String,
}

impl Advise {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let (mut coach, words) = (Coach::default(), Words::new(self.language));
        self.positions.each(output, |entry, output| {
            let hint = coach
                .hint(&entry.position, &[], self.near)
                .context("the position is impossible")?;
            let shape = entry.position.size().shape().name();
            let mut fields = Fields { id: entry.id.as_ref(), shape, ..Fields::default() };
            let mut reasons: &[Page] = &[];
            match &hint {
                Some(Hint { guess: Some(Guess { cell, chance, exact }), pages, .. }) => {
                    fields.guess = Some(GuessFields {
                        cell: [cell.x, cell.y],
                        p: *chance,
                        exact: *exact,
                        text: words.pages(pages).join(" "),
                    });
                }
                Some(Hint { steps, pages, .. }) if steps.is_empty() => {
                    fields.steps = Some(Vec::new());
                    fields.note = Some(words.pages(pages).join(" "));
                }
                Some(Hint { steps, pages, .. }) => {
                    fields.steps =
                        Some(steps.iter().map(|step| step_fields(step, &words)).collect());
                    // The drawing says where to look, which is all that the first page does.
                    reasons = &pages[1..];
                }
                None => fields.steps = Some(Vec::new()),
            }
            Ok(output.result(&fields, || for_people(entry, &fields, &words.pages(reasons)))?)
        })
    }
}

fn step_fields(step: &Step, words: &Words) -> StepFields {
    let pairs = |cells: &[Coord]| cells.iter().map(|cell| [cell.x, cell.y]).collect();
    StepFields {
        clues: pairs(&step.clues),
        safe: pairs(&step.safe),
        mines: pairs(&step.mines),
        uses_mine_count: step.uses_mine_total,
        text: words.pages(&step.pages).join(" "),
    }
}

fn for_people(entry: &Entry, fields: &Fields, reasons: &[String]) -> String {
    let steps = fields.steps.as_deref().unwrap_or_default();

    let mut symbols = HashMap::new();
    let marked =
        steps.iter().flat_map(|step| [(&step.clues, '('), (&step.mines, '*'), (&step.safe, 'S')]);
    symbols
        .extend(marked.flat_map(|(cells, symbol)| cells.iter().map(move |&cell| (cell, symbol))));
    symbols.extend(fields.guess.as_ref().map(|guess| (guess.cell, '?')));
    let symbol = |cell: Coord| symbols.get(&[cell.x, cell.y]).copied();
    let mut text = format!("{}\n{}", entry.heading(), drawing::hint(&entry.position, symbol));
    for (reason, number) in reasons.iter().zip(1..) {
        let _ = writeln!(text, "{number}. {reason}");
    }
    match fields.guess.as_ref().map(|guess| &guess.text).or(fields.note.as_ref()) {
        Some(words) => text + words + "\n",
        None if steps.is_empty() => text + "Every covered cell is a mine: the board is cleared.\n",
        None => text,
    }
}

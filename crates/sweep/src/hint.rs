//! `sweep hint`.

use std::{collections::HashMap, fmt::Write};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use minesweeper_engine::{Coach, Coord, Hint, Language, Page, Step};
use serde::Serialize;
use serde_json::Value;

use crate::{
    arguments::read_cell,
    drawing,
    output::Output,
    positions::{Entry, Positions},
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
    language: Tag,
}

#[derive(Clone, Copy, ValueEnum)]
enum Tag {
    En,
    ZhHans,
    ZhHant,
    Es,
    PtBr,
    Fr,
    De,
    Ru,
    Ja,
    Ko,
}

/// A position whose covered cells are all mines has no steps and no guess.
#[derive(Serialize, Default)]
struct Advice<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Value>,
    shape: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepFields>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<GuessFields>,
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
        let mut coach = Coach::new(match self.language {
            Tag::En => Language::English,
            Tag::ZhHans => Language::Simplified,
            Tag::ZhHant => Language::Traditional,
            Tag::Es => Language::Spanish,
            Tag::PtBr => Language::BrazilianPortuguese,
            Tag::Fr => Language::French,
            Tag::De => Language::German,
            Tag::Ru => Language::Russian,
            Tag::Ja => Language::Japanese,
            Tag::Ko => Language::Korean,
        });
        self.positions.each(output, |entry, output| {
            let hint = coach
                .hint(&entry.position, &[], self.near)
                .context("the position is impossible")?;
            let shape = entry.position.size().shape().name();
            let mut advice = Advice { id: entry.id.as_ref(), shape, ..Advice::default() };
            match &hint {
                Hint::Safe { steps, .. } | Hint::WrongFlag { steps, .. } => {
                    advice.steps = Some(steps.iter().map(fields).collect())
                }
                &Hint::Guess { cell, chance, exact, ref look, ref why } => {
                    advice.guess = Some(GuessFields {
                        cell: [cell.x, cell.y],
                        p: chance,
                        exact,
                        text: told(&[look.clone(), why.clone()]),
                    });
                }
                Hint::Cleared => advice.steps = Some(Vec::new()),
            }
            Ok(output.result(&advice, || for_people(entry, &advice, &coach.why(&hint)))?)
        })
    }
}

fn fields(step: &Step) -> StepFields {
    let pairs = |cells: &[Coord]| cells.iter().map(|cell| [cell.x, cell.y]).collect();
    StepFields {
        clues: pairs(&step.clues),
        safe: pairs(&step.safe),
        mines: pairs(&step.mines),
        uses_mine_count: step.uses_mine_total,
        text: told(&step.pages),
    }
}

/// The pages as one paragraph, under the first one's title.
fn told(pages: &[Page]) -> String {
    let text = |(index, page): (usize, &Page)| {
        Page { title: page.title.clone().filter(|_| index == 0), ..page.clone() }.plain_text()
    };
    pages.iter().enumerate().map(text).collect::<Vec<_>>().join(" ")
}

fn for_people(entry: &Entry, advice: &Advice, pages: &[Page]) -> String {
    let steps = advice.steps.as_deref().unwrap_or_default();

    let mut symbols = HashMap::new();
    let marked =
        steps.iter().flat_map(|step| [(&step.clues, '('), (&step.mines, '*'), (&step.safe, 'S')]);
    symbols
        .extend(marked.flat_map(|(cells, symbol)| cells.iter().map(move |&cell| (cell, symbol))));
    symbols.extend(advice.guess.as_ref().map(|guess| (guess.cell, '?')));
    let symbol = |cell: Coord| symbols.get(&[cell.x, cell.y]).copied();
    let mut text = format!("{}\n{}", entry.heading(), drawing::hint(&entry.position, symbol));
    // A step's pages have its title, and the pages of a guess are in its text.
    let mut title = None;
    for (page, number) in pages.iter().filter(|_| !steps.is_empty()).zip(1..) {
        let is_new = std::mem::replace(&mut title, page.title.as_ref()) != page.title.as_ref();
        let page = Page { title: page.title.clone().filter(|_| is_new), ..page.clone() };
        let _ = writeln!(text, "{number}. {}", page.plain_text());
    }
    match &advice.guess {
        Some(guess) => text + &guess.text + "\n",
        None if steps.is_empty() => text + "Every covered cell is a mine: the board is cleared.\n",
        None => text,
    }
}

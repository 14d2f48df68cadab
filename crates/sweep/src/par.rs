//! `sweep par`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use minesweeper_engine::{Game, Layout, Move, MoveKind, Shape};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    documents, input, json_lines,
    output::{Output, counted},
};

/// Find a short way to clear a board whose mines are known
///
/// A click is a reveal, a flag or a chord. Par is never more than ZiNi, and is the same each time.
/// It is not proved to be the fewest.
#[derive(Args)]
#[command(after_help = "Examples:
  sweep par game.avf
  sweep generate --count 10 --json | sweep par - --json")]
pub struct Par {
    /// Any board or replay that `inspect` reads, or JSON lines with "rows"; - reads standard input
    file: PathBuf,
    /// square, hex, torus or knight, in place of the file's "shape" [default: square]
    #[arg(long)]
    shape: Option<Shape>,
}

#[derive(Deserialize)]
struct Fields {
    rows: Vec<String>,
    shape: Option<Value>,
    id: Option<Value>,
}

#[derive(Serialize)]
struct ParFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    shape: &'static str,
    bbbv: u16,
    zini: u32,
    clicks: usize,
    moves: Vec<(&'static str, u8, u8)>,
}

impl Par {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let (bytes, name) = (input::bytes(&self.file)?, input::name(&self.file));
        let text = input::decoded(&bytes);
        let objects = json_lines::with_rows(&text);
        if objects.is_empty() {
            let (_, document) = documents::read(&bytes, &self.file, None)?;
            let layout =
                document.layout().context("it is a position, with no mines").context(name)?;
            let shape = self.shape.unwrap_or(layout.size().shape());
            return Self::answer(layout.with_shape(shape)?, None, output);
        }
        json_lines::each(objects, &name, output, |object, output| {
            let Fields { rows, shape, id } = serde_json::from_str(object).context("bad JSON")?;
            let layout: Layout = rows.join("/").parse().context("in \"rows\"")?;
            let shape = json_lines::shape(self.shape, shape.as_ref())?.unwrap_or_default();
            Self::answer(layout.with_shape(shape)?, id, output)
        })
    }

    fn answer(layout: Layout, id: Option<Value>, output: &mut Output) -> Result<()> {
        let moves = Vec::from_iter(layout.par().into_iter().filter_map(in_words));
        let fields = ParFields {
            id,
            shape: layout.size().shape().name(),
            zini: layout.zini(),
            bbbv: Game::with_layout(layout).stats().unwrap_or_default().bbbv,
            clicks: moves.len(),
            moves,
        };
        Ok(output.result(&fields, || {
            let ParFields { bbbv, zini, clicks, moves, .. } = &fields;
            let moves = moves.iter().map(|(kind, x, y)| format!("{kind} {x},{y}\n"));
            let clicks = counted(*clicks, "click");
            format!(
                "Par is {clicks}; ZiNi is {zini}, and 3BV {bbbv}.\n{}",
                String::from_iter(moves)
            )
        })?)
    }
}

fn in_words(Move { kind, cell }: Move) -> Option<(&'static str, u8, u8)> {
    let kind = match kind {
        MoveKind::Flag => "flag",
        MoveKind::Chord => "chord",
        _ => "reveal",
    };
    cell.map(|cell| (kind, cell.x, cell.y))
}

//! The positions in a file: one as text or as a picture, or any number as JSON.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use minesweeper_engine::{Position, Shape, Side, Size};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    drawing, input, json_lines,
    output::{Output, harmless, mine_total},
    pictures,
};

#[derive(Args)]
pub struct Positions {
    /// A position, a PNG or JPEG screenshot, or JSON lines with "rows" and "mines"; - reads standard input
    ///
    /// A position is rows of 0 to 8 for open cells and '.' for covered ones, with a line such as
    /// "mines: 99". Flags (F) count as covered cells. Other symbols, as people paste them, are read too.
    file: PathBuf,
    /// The board's mine total, flagged ones included, in place of the file's
    ///
    /// Without one, only what the numbers prove is given.
    #[arg(long)]
    mines: Option<u16>,
    /// square, hex, torus or knight, in place of the file's "shape" [default: square]
    #[arg(long)]
    shape: Option<Shape>,
    /// The sides beyond which the board goes on: any of top, right, bottom and left
    #[arg(long, value_name = "SIDES", value_delimiter = ',', value_parser = read_side)]
    cut: Vec<Side>,
    /// The picture shows the whole board, even where that reaches the picture's edge
    #[arg(long, conflicts_with = "cut")]
    whole: bool,
}

fn read_side(name: &str) -> Result<Side> {
    Side::named(name).context("a side is top, right, bottom or left")
}

pub struct Entry {
    pub position: Position,
    /// Passed through, so that answers can be matched with questions.
    pub id: Option<Value>,
}

#[derive(Deserialize)]
struct Fields {
    rows: Vec<String>,
    mines: Option<Value>,
    shape: Option<Value>,
    id: Option<Value>,
}

impl Positions {
    /// Answers each position, and goes on past a bad one.
    pub fn each(
        &self,
        output: &mut Output,
        mut answer: impl FnMut(&Entry, &mut Output) -> Result<()>,
    ) -> Result<()> {
        let mut answer = |mut entry: Entry, output: &mut Output| {
            self.cut.iter().for_each(|&side| entry.position.set_cut(side, true));
            answer(&entry, output)
        };
        let (bytes, name) = (input::bytes(&self.file)?, input::name(&self.file));
        if minesweeper_reader::format_of(&bytes).is_some() {
            let position = self.read_picture(&bytes).context(name.clone())?;
            return answer(Entry { position, id: None }, output).context(name);
        }
        let text = input::as_text(&bytes, &self.file)?;
        let objects = json_lines::with_rows(&text);
        if objects.is_empty() {
            let position = self.read(&text, None, self.shape).context(name.clone())?;
            return answer(Entry { position, id: None }, output).context(name);
        }
        json_lines::each(objects, &name, output, |object, output| {
            answer(self.read_json(object)?, output)
        })
    }

    fn read(&self, text: &str, mines: Option<u16>, shape: Option<Shape>) -> Result<Position> {
        Ok(Position::read(text, self.mines.or(mines), shape)?)
    }

    fn read_picture(&self, bytes: &[u8]) -> Result<Position> {
        ensure!(
            self.shape.unwrap_or_default() == Shape::Square,
            "a picture must show square cells"
        );
        let mut position = pictures::sure_position(bytes)?;
        position.set_mines(self.mines);
        if self.whole {
            Side::ALL.into_iter().for_each(|side| position.set_cut(side, false));
        }
        Ok(position)
    }

    fn read_json(&self, object: &str) -> Result<Entry> {
        let Fields { rows, mines, shape, id } = serde_json::from_str(object).context("bad JSON")?;
        // A spreadsheet or a data frame writes 10 as "10" or as 10.0.
        let whole = |mines: Value| {
            let text = mines.to_string();
            text.trim_matches('"')
                .trim_end_matches(".0")
                .parse()
                .ok()
                .context("\"mines\" is not a whole number from 0 to 65535")
        };
        let mines = mines.map(whole).transpose()?;
        let shape = json_lines::shape(self.shape, shape.as_ref())?;
        if let Some(position) = plain(&rows, self.mines.or(mines), shape) {
            return Ok(Entry { position, id });
        }
        let position = self.read(&rows.join("\n"), mines, shape).context("in \"rows\"")?;
        ensure!(
            rows.len() == usize::from(position.size().height()),
            "\"rows\" holds something that is not one row of cells"
        );
        Ok(Entry { position, id })
    }
}

/// Rows in our own symbols, which leave nothing to guess. Trying every other way to read them would
/// take longer than solving them.
fn plain(rows: &[String], mines: Option<u16>, shape: Option<Shape>) -> Option<Position> {
    let width = rows.first()?.len();
    if rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let size = Size::new(width.try_into().ok()?, rows.len().try_into().ok()?)?;
    let mut position = Position::covered(size.with_shape(shape.unwrap_or_default()).ok()?, mines);
    for (cell, symbol) in size.cells().zip(rows.iter().flat_map(|row| row.bytes())) {
        match symbol {
            b'0'..=b'8' => position.open(cell, symbol - b'0'),
            b'.' => {}
            _ => return None,
        }
    }
    Some(position)
}

impl Entry {
    pub fn heading(&self) -> String {
        let text = |id: &Value| id.as_str().map_or_else(|| id.to_string(), String::from);
        let id = self.id.as_ref().map(|id| harmless(&text(id)) + ": ");
        format!(
            "{}{}, {}{}",
            id.unwrap_or_default(),
            self.position.size(),
            mine_total(self.position.mines()),
            drawing::shape_note(self.position.size())
        )
    }
}

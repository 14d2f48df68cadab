//! Finds the one rectangle of cells in a text, and the heading that goes with it.

use super::{
    MOST_LINES,
    heading::Heading,
    labels,
    line::{self, Line},
    roles::{Role, Rows},
    sheet::Sheet,
    size_line,
    symbols::{Kind, kind},
};
use crate::PositionError;

pub fn read(text: &str, has_given_total: bool) -> Result<Sheet, PositionError> {
    let (mut lines, mut heading) = (line::split(text)?, Heading::default());
    if lines.len() > MOST_LINES {
        let has_rows = lines.iter().any(Line::is_cells);
        return Err(if has_rows { PositionError::TooLong } else { PositionError::Empty });
    }
    labels::strip(&mut lines)?;
    size_line::take(&mut lines, &mut heading)?;

    let mut preview = Heading::default();
    lines.iter().filter(|line| line.is_words()).for_each(|line| preview.read(&line.text));
    let sure_rows = Rows::among(&lines, heading.has_size() || preview.has_size());
    let (mut rows, mut words) = (Vec::new(), Vec::new());
    for (at, line) in lines.iter().enumerate() {
        match sure_rows.role(at)? {
            Role::Row(row) => rows.push(row),
            Role::Words => {
                heading.read(&line.text);
                words.push(line.number);
            }
            Role::Rule => {}
        }
    }

    let (first, last) = rows.first().zip(rows.last()).ok_or(PositionError::Empty)?;
    let interruption = words.into_iter().find(|line| (first.number..last.number).contains(line));
    let blocks = blocks(&rows);
    let several = blocks.get(1).map(|block| PositionError::Several { line: block[0].number });
    if let Some(line) = interruption {
        return Err(several.unwrap_or(PositionError::Interrupted { line }));
    }
    let is_shifted = |row: &&Line| row.empty_fields_before() != first.empty_fields_before();
    if let Some(row) = rows.iter().find(|row| row.has_empty_field() || is_shifted(row)) {
        return Err(PositionError::Gaps { line: row.number });
    }
    let cells = rows.iter().map(|row| (row.number, row.cells.clone())).collect();
    let mut sheet = Sheet::new(cells, heading).map_err(|error| several.unwrap_or(error))?;
    sheet.uneven_gaps = rows.iter().find(|row| row.has_uneven_gaps()).map(|row| row.number);
    match several {
        Some(error) if !is_one(&sheet, &blocks, has_given_total) => Err(error),
        _ => Ok(sheet),
    }
}

/// The runs of two rows or more that stand further apart than the rows within them do.
fn blocks(rows: &[Line]) -> Vec<&[Line]> {
    let closest = rows.windows(2).map(|pair| pair[1].number - pair[0].number).min();
    let runs = rows.chunk_by(|one, next| {
        Some(next.number - one.number) == closest && one.slashed == next.slashed
    });
    runs.filter(|run| run.len() > 1).collect()
}

/// Whether the heading shows that the gaps between `blocks` are only stray blank lines.
fn is_one(sheet: &Sheet, blocks: &[&[Line]], has_given_total: bool) -> bool {
    let mines = match sheet.is_binary() {
        true => sheet.count(|symbol| symbol == '1'),
        false => sheet.count(|symbol| kind(symbol) == Some(Kind::Mine)),
    };
    let is_counted = sheet.heading.mines(0).ok().flatten().map(usize::from) == Some(mines);
    // Two positions under one total would be two views of one board, and so of one size.
    let is_one_position = (sheet.heading.has_mines() || has_given_total && mines == 0)
        && blocks.iter().any(|block| block.len() != blocks[0].len());
    sheet.heading.has_size() || is_counted || is_one_position
}

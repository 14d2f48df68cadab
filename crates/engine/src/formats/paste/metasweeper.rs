//! Metasweeper's boards: `key: value` lines, then `[real]` or `[view]` and the rows.

use super::{Wanted, heading::Heading, line::Line, markup, sheet::Sheet};
use crate::{FileError, PositionError};

pub fn read(text: &str, wanted: Wanted) -> Option<Result<Sheet, FileError>> {
    let sections = match wanted {
        Wanted::Either => ["[real]", "[view]"],
        Wanted::Position => ["[view]", "[real]"],
    };
    let section = sections.into_iter().find(|section| text.contains(section))?;
    let text = markup::plain(text);
    let lines = text.lines().zip(1..).map(|(text, number)| Line::new(number, text));
    let lines: Vec<Line> = lines.filter(|line| line.width() > 0).collect();
    let mut starts = (0..lines.len()).filter(|&at| lines[at].text.trim() == section);
    let start = starts.next()?;
    Some(match starts.next() {
        Some(second) => Err(PositionError::Several { line: lines[second].number }.into()),
        None => read_section(&lines, start),
    })
}

fn read_section(lines: &[Line], start: usize) -> Result<Sheet, FileError> {
    // An author or a comment may say anything, so only these keys are believed.
    let is_believed = |text: &&str| {
        matches!(text.split(':').next().map(str::trim), Some("rows" | "columns" | "mines"))
    };
    let heading = Heading::of(lines.iter().map(|line| &*line.text).filter(is_believed));
    let is_view = lines[start].text.contains("view");
    let cell = |&symbol: &char| match symbol {
        '#' | '❌' if is_view => 'f',
        'u' | '?' | 'x' | '@' | '⬜' | '💣' | '💥' | '❓' if is_view => '.',
        _ => symbol,
    };
    // A row may start with `#`, as a comment does, but it has no words.
    let section = lines[start + 1..].iter().take_while(|it| !it.text.trim_start().starts_with('['));
    let rows = section.filter(|line| !line.is_words);
    let rows = rows.map(|line| (line.number, line.cells.iter().map(cell).collect()));
    Sheet::new(rows.collect(), &heading).map_err(|error| match error {
        PositionError::Empty => FileError::Cut,
        _ => error.into(),
    })
}

//! A heading with no words, such as `5x4x3` or `5 4 3`, whose symbols could all be cells.

use super::{
    heading::{self, Heading},
    line::Line,
};
use crate::{PositionError, Size};

/// The size and the mine total that the line gives, if it is a heading.
pub fn stated(line: &Line) -> Option<(Size, Option<u16>)> {
    let numbers: Option<Vec<u16>> = line.groups().map(|group| group.parse().ok()).collect();
    let size = |one: u16, other: u16| Size::new(one.try_into().ok()?, other.try_into().ok()?);
    match numbers.as_deref() {
        _ if line.slashed.is_some() => None,
        Some(&[width, height]) => Some((size(width, height)?, None)),
        Some(&[width, height, mines]) => Some((size(width, height)?, Some(mines))),
        _ => heading::level(&String::from_iter(&line.cells)),
    }
}

/// Moves a size line above or below the rows into `heading`.
pub fn take(lines: &mut Vec<Line>, heading: &mut Heading) -> Result<(), PositionError> {
    for is_above in [true, false] {
        let mut drawn = (0..lines.len()).filter(|&at| {
            let line = &lines[at];
            let is_underline = line.repeated().is_some()
                && lines[..at].last().is_some_and(|title| {
                    title.is_words()
                        && title.width() <= line.width()
                        && !title.cells.iter().any(char::is_ascii_digit)
                });
            !line.is_words() && !is_underline && (line.is_cells() || stated(line).is_some())
        });
        let Some(at) = (if is_above { drawn.next() } else { drawn.next_back() }) else { continue };
        let (line, rows) = (&lines[at], drawn.map(|at| &lines[at]).collect::<Vec<_>>());
        let Some((size, mines)) = stated(line) else { continue };
        let is_level = line.cells.contains(&'x');
        if (is_above || is_level) && is_heading(line, size, &rows)? {
            heading.state(size, mines);
            heading.is_bare_level |= is_level && mines.is_some();
            lines.remove(at);
        }
    }
    Ok(())
}

fn is_heading(line: &Line, size: Size, rows: &[&Line]) -> Result<bool, PositionError> {
    let Some(row) = rows.iter().find(|row| row.repeated().is_none()).or(rows.first()) else {
        return Ok(!line.is_cells());
    };
    let is_corner = |symbol: Option<&char>| matches!(symbol, Some('0'..='3'));
    let could_be_row = line.is_cells()
        && line.width() == row.width()
        && is_corner(line.cells.first())
        && is_corner(line.cells.last());
    let is_true = heading::is_same_size(size, row.width(), rows.len());
    if !could_be_row {
        // Numbers that do not give the size are more likely a row that is too short.
        let is_row_of_numbers = line.is_cells() && line.is_spaced() && !line.cells.contains(&'x');
        return Ok(is_true || !is_row_of_numbers || line.width() != row.width());
    }
    let uses = |wanted: fn(&char) -> bool| rows.iter().any(|row| row.cells.iter().any(wanted));
    let is_alike = line.is_spaced() == row.is_spaced()
        && uses(|cell| matches!(cell, '1'..='8'))
        && uses(|cell| !matches!(cell, '0' | '1'))
        && (!line.cells.contains(&'x') || uses(|&cell| cell == 'x'));
    let is_bare_position = line.is_spaced() && !uses(|cell| !matches!(cell, '.' | '#'));
    match is_true && (is_alike || is_bare_position) {
        true => Err(PositionError::UnclearLine { line: line.number }),
        false => Ok(is_true),
    }
}

//! A heading with no words, such as `5x4x3`, `5 4 3` or `3`, whose symbols could all be cells.

use super::{
    heading::{self, Heading},
    line::Line,
    look::Look,
};
use crate::{PositionError, Size};

pub fn may_be(line: &Line) -> bool {
    stated(line).is_some()
}

/// The size and the mine total that the line gives, if it is a heading.
fn stated(line: &Line) -> Option<(Option<Size>, Option<u16>)> {
    let numbers: Option<Vec<u16>> = line.groups().map(|group| group.parse().ok()).collect();
    let size = |one: u16, other: u16| Size::new(one.try_into().ok()?, other.try_into().ok()?);
    match numbers.as_deref() {
        _ if line.slashed.is_some() => None,
        Some(&[mines]) if line.cells[0].is_ascii_digit() && line.cells[0] != '0' => {
            Some((None, Some(mines)))
        }
        Some(&[width, height]) => Some((Some(size(width, height)?), None)),
        Some(&[width, height, mines]) => Some((Some(size(width, height)?), Some(mines))),
        _ => heading::level(&String::from_iter(&line.cells)).map(|it| (Some(it.0), it.1)),
    }
}

/// Moves the size lines above the rows, or a level below them, into `heading`.
pub fn take(rows: &mut Vec<Line>, heading: &mut Heading) -> Result<(), PositionError> {
    let numbers = rows.iter().take(2).take_while(|line| may_be(line)).count();
    // A lone number may follow a size, which then speaks of the rows below both.
    let has_count = numbers == 2 && rows[1].groups().count() == 1 && !rows[1].cells.contains(&'x');
    if has_count && rows[0].groups().count() > 1 && take_line(&rows[1], &rows[2..], heading)? {
        rows.remove(1);
    }
    if numbers > 0 && take_line(&rows[0], &rows[1..], heading)? {
        rows.remove(0);
    }
    if let [rest @ .., last] = &rows[..]
        && last.cells.contains(&'x')
        && take_line(last, rest, heading)?
    {
        rows.pop();
    }
    Ok(())
}

/// Whether `line` was the heading of `rows`.
fn take_line(line: &Line, rows: &[Line], heading: &mut Heading) -> Result<bool, PositionError> {
    let rows: Vec<&Line> = rows.iter().filter(|row| row.width() > 0).collect();
    let (Some((size, mut mines)), Some(row)) = (stated(line), rows.first()) else {
        return Ok(false);
    };
    let uses =
        |wanted: fn(char) -> bool| rows.iter().flat_map(|it| &it.cells).any(|&it| wanted(it));
    let (unclear, is_level) =
        (Err(PositionError::UnclearLine { line: line.number }), line.cells.contains(&'x'));
    let is_corner = |symbol: Option<&char>| matches!(symbol, Some('0'..='3'));
    let is_as_wide = line.width() == row.width();
    let is_heading = match size {
        // A lone number is the total, unless it is the side of a square.
        None if !row.is_spaced() && 2 * line.width() > row.width() => false,
        None if [row.width(), rows.len()].iter().all(|&side| mines == side.try_into().ok()) => {
            mines = None;
            let is_board = !uses(|it| matches!(it, '2'..='8')) && uses(|it| Look::of(it).is_mine());
            if is_board { true } else { return unclear }
        }
        None => true,
        Some(size)
            if is_as_wide && is_corner(line.cells.first()) && is_corner(line.cells.last()) =>
        {
            let is_alike = line.is_spaced() == row.is_spaced()
                && uses(|it| matches!(it, '1'..='8'))
                && uses(|it| !matches!(it, '0' | '1'))
                && (!is_level || uses(|it| it == 'x'));
            let is_bare_position = line.is_spaced() && !uses(|it| !matches!(it, '.' | '#'));
            match heading::is_same_size(size, row.width(), rows.len()) {
                true if is_alike || is_bare_position => return unclear,
                is_true => is_true,
            }
        }
        // Numbers that do not give the size are more likely a row.
        Some(size) => {
            let is_wide = rows.iter().any(|it| it.text.len() <= line.text.len()) && !is_as_wide;
            let is_row = line.is_spaced()
                && !is_level
                && (is_as_wide || is_wide && line.text.contains("  "));
            heading::is_same_size(size, row.width(), rows.len()) || !is_row
        }
    };
    if is_heading {
        heading.state(size, mines);
        heading.is_bare_level |= is_level && mines.is_some();
    }
    Ok(is_heading)
}

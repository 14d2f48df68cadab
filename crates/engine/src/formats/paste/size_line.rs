//! A heading with no words, such as `5x4x3`, `5 4 3` or `3`, whose symbols could all be cells.

use super::{
    heading::{self, Heading},
    line::Line,
    look::Look,
};
use crate::{PositionError, Size};

/// The size and the mine total that the line gives, if it is a heading.
pub fn stated(line: &Line) -> Option<(Option<Size>, Option<u16>)> {
    // A bomb may stand beside the total.
    let groups = line.groups().filter(|&group| group != "💣" || line.groups().count() != 2);
    let numbers: Option<Vec<u16>> = groups.map(|group| group.parse().ok()).collect();
    let size = |one: u16, other: u16| Size::new(one.try_into().ok()?, other.try_into().ok()?);
    match numbers.as_deref() {
        _ if line.slashed.is_some() || line.cells.first() < Some(&'1') => None,
        Some(&[mines]) => Some((None, Some(mines))),
        Some(&[width, height]) => Some((Some(size(width, height)?), None)),
        Some(&[width, height, mines]) => Some((Some(size(width, height)?), Some(mines))),
        _ => heading::level(&String::from_iter(&line.cells)).map(|it| (Some(it.0), it.1)),
    }
}

/// Moves a size and a total above the rows, or a level below them, into `heading`.
pub fn take(rows: &mut Vec<Line>, heading: &mut Heading) -> Result<(), PositionError> {
    if let [size, total, rest @ ..] = &rows[..]
        && matches!((stated(size), stated(total)), (Some((Some(_), None)), Some((None, _))))
        && take_line(total, rest, heading)?
    {
        rows.remove(1);
    }
    if let [first, rest @ ..] = &rows[..]
        && take_line(first, rest, heading)?
    {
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
    let (Some((size, mut mines)), Some(row)) = (stated(line), rows.first()) else {
        return Ok(false);
    };
    let uses =
        |wanted: fn(char) -> bool| rows.iter().flat_map(|it| &it.cells).any(|&it| wanted(it));
    let is_level = line.cells.contains(&'x');
    // A corner has only three neighbours.
    let could_be_row = line.width() == row.width()
        && line.is_spaced() == row.is_spaced()
        && [line.cells[0], line.cells[line.width() - 1]].iter().all(|it| *it <= '3');
    let unclear = Err(PositionError::UnclearLine { line: line.number });
    // A row may be short of symbols because some of its cells are blank.
    let has_blanks =
        line.text.trim_end().chars().count() >= line.width() + 2 * line.groups().count();
    let is_apart = line.width() != row.width() && !has_blanks;
    let is_heading = match size {
        Some(size)
            if heading::is_same_size(size, row.width(), rows.len())
                && (size.area() > 2 || !has_blanks) =>
        {
            let is_bare_board =
                uses(|it| Look::of(it).is_mine()) && !uses(|it| matches!(it, '1'..='8'));
            let is_binary = !uses(|it| !matches!(it, '0' | '1'));
            if could_be_row && !is_bare_board && !is_binary && (!is_level || uses(|it| it == 'x')) {
                return unclear;
            }
            true
        }
        Some(_) if is_level => !could_be_row,
        // Numbers that do not give the size are more likely a row, perhaps with spaces for cells.
        Some(_) => is_apart || !line.is_spaced() && !has_blanks,
        None => is_apart && (row.is_spaced() || 2 * line.width() <= row.width()),
    };
    if is_heading {
        // A lone number is the total, unless it is the side of a square.
        let is_side =
            |it: &mut u16| size.is_none() && [row.width(), rows.len()] == [usize::from(*it); 2];
        if mines.take_if(is_side).is_some() && !uses(|it| it == '*') {
            return unclear;
        }
        heading.state(size, mines);
        heading.is_bare_level |= is_level && mines.is_some();
    }
    Ok(is_heading)
}

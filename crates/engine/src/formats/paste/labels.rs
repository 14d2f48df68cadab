//! Takes row and column numbers, or letters, off the rows.

use super::{line::Line, size_line, symbols::is_gap};
use crate::PositionError;

/// So many cells that count upwards cannot be open numbers: a corner has only three neighbours.
const SURE_RUN: usize = 4;

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

struct Labelled {
    label: usize,
    rest: Line,
    /// Whether the label is written differently from the cells.
    stands_apart: bool,
}

pub fn strip(lines: &mut Vec<Line>) -> Result<(), PositionError> {
    let is_drawn = |line: &Line| {
        let is_rule = line.repeated().is_some() && !line.is_spaced();
        line.slashed.is_none() && !is_rule && (line.is_mostly_cells() || ruler(line).is_some())
    };
    let has_label = |line: &Line| line.slashed.is_none() && labelled(line, Side::Left).is_some();
    let drawn: Vec<usize> =
        (0..lines.len()).filter(|&at| is_drawn(&lines[at]) || has_label(&lines[at])).collect();
    // A row with a note has a label too.
    let is_among = |at: &usize| drawn.first() < Some(at) && Some(at) < drawn.last();
    let is_noted = |at: &usize| is_among(at) && has_label(&lines[*at].before_note());
    let drawn: Vec<usize> =
        (0..lines.len()).filter(|at| drawn.binary_search(at).is_ok() || is_noted(at)).collect();
    let has_size_line = drawn.first().is_some_and(|&at| size_line::stated(&lines[at]).is_some());

    // A size line looks like a numbered row, so the rows are tried with it and without.
    let choices = [&drawn[..], &drawn[usize::from(has_size_line)..]];
    for drawn in choices {
        let (rulers, rows) = part_rulers(lines, drawn);
        let left = strip_side(lines, &rulers, rows, Side::Left)?;
        if strip_side(lines, &rulers, rows, Side::Right)? || left {
            // A row would have a label, so a line of dashes without one is a rule.
            let is_rule = |at: usize, line: &Line| line.repeated().is_some() && !rows.contains(&at);
            remove(lines, |at, line| rulers.contains(&at) || is_rule(at, line));
            return Ok(());
        }
    }
    for drawn in choices {
        let (rulers, rows) = part_rulers(lines, drawn);
        if are_lone_rulers(lines, &rulers, rows)? {
            remove(lines, |at, _| rulers.contains(&at));
            break;
        }
    }
    Ok(())
}

fn remove(lines: &mut Vec<Line>, is_removed: impl Fn(usize, &Line) -> bool) {
    let mut places = 0..;
    lines.retain(|line| !places.next().is_some_and(|at| is_removed(at, line)));
}

/// The first and the last of `drawn` if they number the columns, and the rows between them.
fn part_rulers<'a>(lines: &[Line], mut drawn: &'a [usize]) -> (Vec<usize>, &'a [usize]) {
    let mut rulers = Vec::new();
    if let [first, rest @ ..] = drawn
        && ruler(&lines[*first]).is_some()
    {
        rulers.push(*first);
        drawn = rest;
    }
    if let [rest @ .., last] = drawn
        && ruler(&lines[*last]).is_some_and(|columns| columns > 2)
    {
        rulers.push(*last);
        drawn = rest;
    }
    (rulers, drawn)
}

/// Whether the rows had labels on that side.
fn strip_side(
    lines: &mut [Line],
    rulers: &[usize],
    rows: &[usize],
    side: Side,
) -> Result<bool, PositionError> {
    let found: Option<Vec<_>> = rows
        .iter()
        .map(|&at| {
            labelled(&lines[at], side).or_else(|| {
                labelled(&lines[at].before_note(), side).filter(|_| lines[at].is_words())
            })
        })
        .collect();
    let Some(found) = found.filter(|found| found.len() > 1) else { return Ok(false) };
    let labels = || found.iter().map(|row| row.label);
    // The first column of a ruler may stand over the labels.
    let width = found[0].rest.width();
    let columns = || rulers.iter().filter_map(|&at| ruler(&lines[at]));
    if !(counts_up(labels()) || counts_up(labels().rev()))
        || columns().any(|columns| columns != width && columns != width + 1)
    {
        return Ok(false);
    }
    let rests = || found.iter().flat_map(|row| &row.rest.cells);
    let is_bare_board = rests().any(|&cell| cell == '*') && !rests().any(char::is_ascii_digit);
    let is_sure = found.len() >= SURE_RUN
        || found.iter().all(|row| row.stands_apart)
        || columns().any(|columns| columns == width)
        || found.len() > 2 && is_bare_board;
    if !is_sure {
        let line = found[0].rest.number;
        let may_be = found.len() > 2 || is_bare_board && width > 1;
        return if may_be { Err(PositionError::UnclearLine { line }) } else { Ok(false) };
    }
    rows.iter().zip(found).for_each(|(&at, row)| lines[at] = row.rest);
    Ok(true)
}

/// Whether `rulers` number the columns of rows that have no labels.
fn are_lone_rulers(
    lines: &[Line],
    rulers: &[usize],
    rows: &[usize],
) -> Result<bool, PositionError> {
    let (Some(&first), Some(&row)) = (rulers.first(), rows.first()) else { return Ok(false) };
    let (first, width) = (&lines[first], lines[row].width());
    if width < 3 || rulers.iter().any(|&at| ruler(&lines[at]) != Some(width)) {
        return Ok(false);
    }
    // People also name the covered cells of a position with letters.
    let is_sure = width > SURE_RUN && first.cells.iter().all(char::is_ascii_digit)
        || rows.iter().any(|&at| lines[at].cells.iter().any(|cell| matches!(cell, '*' | '💣')));
    if is_sure { Ok(true) } else { Err(PositionError::UnclearLine { line: first.number }) }
}

/// The number of columns, if the line numbers them.
fn ruler(line: &Line) -> Option<usize> {
    let mut groups: Vec<String> = line.groups().map(String::from).collect();
    if let [_] = groups[..] {
        groups = line.cells.iter().map(char::to_string).collect();
    }
    let count = |groups: &[String]| {
        let labels: Vec<_> = groups.iter().map(|group| value(group)).collect::<Option<_>>()?;
        (labels.len() > 1 && counts_up(labels.iter().copied())).then_some(labels.len())
    };
    // The corner may hold something like `y\x`.
    let (corner, rest) = groups.split_first()?;
    let is_corner = corner.contains(['\\', '/']) || rest.len() > SURE_RUN && corner.len() == 1;
    count(&groups).or_else(|| count(rest).filter(|_| is_corner))
}

/// From 0 or 1. A label of one digit starts again after 9.
fn counts_up(labels: impl Iterator<Item = usize>) -> bool {
    let mut labels = labels.peekable();
    let Some(&first) = labels.peek().filter(|&&first| first <= 1) else { return false };
    labels.zip(first..).all(|(label, due)| label == due || label == due % 10)
}

fn value(label: &str) -> Option<usize> {
    match label.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a') + 1),
        digits if digits.len() <= 3 && digits.iter().all(u8::is_ascii_digit) => label.parse().ok(),
        _ => None,
    }
}

fn labelled(line: &Line, side: Side) -> Option<Labelled> {
    let text = line.text.trim_matches(|symbol| symbol != '|' && is_gap(symbol));
    let (word, rest) = match side {
        Side::Left => {
            let text = text.trim_start_matches(is_gap);
            let text = text.strip_prefix("row ").unwrap_or(text);
            let end = text.find(|symbol| is_gap(symbol) || symbol == ':')?;
            text.split_at(end + usize::from(text[end..].starts_with(':')))
        }
        Side::Right => {
            let word = line.groups().next_back()?;
            (word, text.trim_end_matches(is_gap).strip_suffix(word)?)
        }
    };
    let label = word.strip_suffix([':', '.', ')']).unwrap_or(word);
    let is_mark = |symbol| matches!(symbol, ',' | ';' | '\t');
    let is_parted_otherwise = rest.starts_with(' ') && rest.trim_matches(is_gap).contains(is_mark);
    let rest = line.with_text(rest);
    let stands_apart = label != word
        || is_parted_otherwise
        || !label.starts_with(|symbol: char| symbol.is_ascii_digit())
        || rest.width() > 1 && rest.groups().count() == 1
        || rest.text.contains('|') && !rest.text.trim_matches(is_gap).contains('|');
    (rest.width() > 0 && rest.is_cells()).then_some(Labelled {
        label: value(label)?,
        rest,
        stands_apart,
    })
}

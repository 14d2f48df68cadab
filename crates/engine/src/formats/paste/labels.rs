//! Takes row and column numbers, or letters, off the rows.

use super::{
    line::Line,
    look::{Look, NOTHING, is_cell, is_gap},
    size_line,
};
use crate::PositionError;

/// So many cells that count upwards cannot be open numbers: a corner has only three neighbours.
const SURE_RUN: usize = 4;

/// A row's label, the rest of it, and whether the label is written differently from the cells.
type Labelled = (usize, Line, bool);

pub fn strip(lines: &mut Vec<Line>) -> Result<(), PositionError> {
    let is_drawn = |line: &Line| {
        let is_rule = line.repeated().is_some() && !line.is_spaced();
        let is_row = line.is_drawn() || ruler(line).is_some() || label(line, true).is_some();
        line.slashed.is_none() && !is_rule && is_row
    };
    let drawn: Vec<usize> = (0..lines.len()).filter(|&at| is_drawn(&lines[at])).collect();
    // A size line looks like a numbered row, so the rows are tried with it and without.
    let has_size_line = drawn.first().is_some_and(|&at| size_line::stated(&lines[at]).is_some());
    let choices = [&drawn[..], &drawn[usize::from(has_size_line)..]].map(|mut rows| {
        let columns = |at: Option<&usize>| Some((*at?, ruler(&lines[*at?])?));
        let above = columns(rows.first()).inspect(|_| rows = &rows[1..]);
        let below = columns(rows.last()).filter(|it| it.1 > 2);
        (Vec::from_iter(above.into_iter().chain(below)), &rows[..rows.len() - below.iter().len()])
    });
    for (rulers, rows) in &choices {
        let has_left = strip_side(lines, rulers, rows, true)?;
        if strip_side(lines, rulers, rows, false)? || has_left {
            // A row would have a label, so a line of dashes without one is a rule.
            let is_rule = |at: &usize| lines[*at].repeated().is_some() && !rows.contains(at);
            let rules: Vec<usize> = (0..lines.len()).filter(is_rule).collect();
            remove(lines, rulers.iter().map(|it| it.0).chain(rules).collect());
            return Ok(());
        }
    }
    for (rulers, rows) in &choices {
        let (Some(&(at, width)), Some(&row)) = (rulers.first(), rows.first()) else { continue };
        if width > 2 && rulers.iter().all(|it| it.1 == lines[row].width()) {
            // People also name the covered cells of a position with letters.
            let mut cells = rows.iter().flat_map(|&at| &lines[at].cells);
            let is_digits = lines[at].cells.iter().all(char::is_ascii_digit);
            let is_sure = width > SURE_RUN && (is_digits || rows.len() > 2);
            if !is_sure && !cells.any(|cell| matches!(cell, '*' | '💣')) {
                return Err(PositionError::UnclearLine { line: lines[at].number });
            }
            remove(lines, rulers.iter().map(|it| it.0).collect());
            break;
        }
    }
    Ok(())
}

fn remove(lines: &mut Vec<Line>, places: Vec<usize>) {
    let mut place = 0..;
    lines.retain(|_| !place.next().is_some_and(|at| places.contains(&at)));
}

/// Whether the rows had labels on that side. Each ruler is a line's place and its columns.
fn strip_side(
    lines: &mut [Line],
    rulers: &[(usize, usize)],
    rows: &[usize],
    is_left: bool,
) -> Result<bool, PositionError> {
    // A row with a note has a label too.
    let among = rows.first().zip(rows.last()).map_or(0..0, |(&first, &last)| first..last + 1);
    let found = among.filter_map(|at| {
        let line = &lines[at];
        let found = label(line, is_left)
            .or_else(|| label(&line.before_note(is_cell), is_left).filter(|_| line.is_words));
        (found.is_some() || rows.contains(&at)).then(|| Some((at, found?)))
    });
    let found = found.collect::<Option<Vec<(usize, Labelled)>>>().unwrap_or_default();
    let labels = || found.iter().map(|(_, row)| row.0);
    let cells = || found.iter().flat_map(|(_, row)| &row.1.cells);
    let width = found.iter().map(|(_, row)| row.1.width()).max().unwrap_or(0);
    // The first column of a ruler may stand over the labels.
    if found.len() < 2
        || !(counts_up(labels()) || counts_up(labels().rev()))
        || rulers.iter().any(|&(_, columns)| columns < width)
    {
        return Ok(false);
    }
    let is_bare_board = cells().any(|&it| it == '*') && !cells().any(char::is_ascii_digit);
    let is_sure = found.len() >= SURE_RUN
        || found.iter().all(|(_, row)| row.2)
        || rulers
            .iter()
            .any(|&(_, columns)| columns == width || columns > width + 1 && columns > SURE_RUN)
        || found.len() > 2 && is_bare_board;
    if is_sure {
        found.into_iter().for_each(|(at, row)| lines[at] = row.1);
    } else if found.len() > 2 || is_bare_board && width > 1 {
        return Err(PositionError::UnclearLine { line: lines[found[0].0].number });
    }
    Ok(is_sure)
}

/// The number of columns, if the line numbers them.
fn ruler(line: &Line) -> Option<usize> {
    let mut groups: Vec<String> = line.groups().map(String::from).collect();
    if let [_] = groups[..] {
        groups = line.cells.iter().map(char::to_string).collect();
    }
    groups.retain(|group| group.parse() != Ok(NOTHING));
    let count = |groups: &[String]| {
        let labels: Vec<_> = groups.iter().map(|group| value(group)).collect::<Option<_>>()?;
        (labels.len() > 1 && counts_up(labels.iter().copied())).then_some(labels.len())
    };
    // The corner may hold something like `y\x` or `row`.
    let (corner, rest) = groups.split_first()?;
    let is_corner = rest.len() > SURE_RUN || corner.len() > 1 || corner == "\\";
    count(&groups).or_else(|| count(rest).filter(|_| is_corner))
}

/// From 0 or 1. A label of one digit starts again after 9.
fn counts_up(labels: impl Iterator<Item = usize>) -> bool {
    let mut labels = labels.peekable();
    let Some(&first) = labels.peek().filter(|&&first| first <= 1) else { return false };
    labels.zip(first..).all(|(label, due)| label == due || label == due % 10)
}

fn value(label: &str) -> Option<usize> {
    let digits = ["row", "col", "r", "c"].iter().find_map(|it| label.strip_prefix(it));
    match label.parse() {
        Ok(letter @ 'a'..='z') => Some(letter as usize - 'a' as usize + 1),
        _ => digits.unwrap_or(label).parse::<u8>().ok().map(usize::from),
    }
}

fn label(line: &Line, is_left: bool) -> Option<Labelled> {
    let is_mark = |symbol| matches!(symbol, ',' | ';' | '\t');
    let (word, rest) = if is_left {
        let text = line.text.trim_start_matches(is_gap);
        let text = text.strip_prefix("row ").unwrap_or(text);
        let end = text.find(|symbol| is_gap(symbol) || symbol == ':')?;
        text.split_at(end + usize::from(text[end..].starts_with(':')))
    } else {
        let word = line.groups().next_back()?;
        let rest = line.text.trim_end_matches(is_gap).strip_suffix(word)?;
        (word, rest.strip_suffix(|it| it == ' ' || is_mark(it)).unwrap_or(rest))
    };
    let label = word.strip_suffix([':', '.', ')']).unwrap_or(word);
    let value = value(label)?;
    let is_parted_otherwise = rest.starts_with(' ') && rest.trim_matches(is_gap).contains(is_mark);
    let rest = rest.strip_prefix(|it| is_left && (it == ' ' || is_mark(it))).unwrap_or(rest);
    let rest = line.with_text(rest);
    let stands_apart = label != word
        || is_parted_otherwise
        || label.starts_with(|it: char| !matches!(Look::of(it), Look::Number(_)))
        || rest.width() > 1 && rest.groups().count() == 1
        || rest.text.contains('|') && !rest.text.trim_matches(is_gap).contains('|');
    let is_row = !rest.is_words && (rest.width() > 0 || is_left && rest.text.len() > 2);
    is_row.then_some((value, rest, stands_apart))
}

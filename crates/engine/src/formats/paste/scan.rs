//! Finds the one rectangle of cells in a text, and the heading that goes with it.

use super::{
    MOST_LINES,
    heading::Heading,
    labels,
    line::{self, Line},
    look::Look,
    roles::{Role, Rows},
    sheet::Sheet,
    size_line, spaces,
};
use crate::{PositionError, PuzzleRules};

/// `is_readable` says whether the rules can explain a sheet.
pub fn read(
    text: &str,
    has_given_total: bool,
    is_readable: impl Fn(&Sheet) -> bool,
) -> Result<Sheet, PositionError> {
    let mut lines = line::split(text)?;
    if text.lines().any(names_a_rule) {
        return Err(PositionError::PuzzleRule);
    }
    if lines.iter().filter(|line| line.width() > 0).count() > MOST_LINES {
        let has_rows = lines.iter().any(Line::is_drawn);
        return Err(if has_rows { PositionError::TooLong } else { PositionError::Empty });
    } else if lines.len() > MOST_LINES {
        lines.retain(|line| line.width() > 0);
    }
    labels::strip(&mut lines)?;

    let may_state_size =
        |line: &&Line| line.is_words || size_line::stated(line).is_some() && !line.is_spaced();
    let has_size = Heading::of(lines.iter().filter(may_state_size).map(|it| &*it.text)).has_size();
    let sure_rows = Rows::among(&lines);
    let (mut rows, mut words) = (Vec::new(), Vec::new());
    for (at, line) in lines.iter().enumerate() {
        match sure_rows.role(at, has_size)? {
            Role::Row(row) => rows.push(row),
            Role::Words => words.push(line),
            Role::Rule => {}
        }
    }
    let mut heading = Heading::of(words.iter().map(|line| &*line.text));
    let (mut rows, blank): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.width() > 0);
    size_line::take(&mut rows, &mut heading)?;

    let (first, last) = rows.first().zip(rows.last()).ok_or(PositionError::Empty)?;
    let interruption = words.iter().find(|it| (first.number..last.number).contains(&it.number));
    let interruption = interruption.map(|line| PositionError::Interrupted { line: line.number });
    let margin = words.iter().map(|line| line.text.len() - line.text.trim_start().len()).min();
    let sheet = spaces::sheet(&with_blank_rows(&rows, blank), margin, &heading, is_readable);
    // A blank row is no gap.
    let lines = sheet.as_ref().map_or(&[][..], |sheet| &sheet.lines);
    if let Some(line) = spacer(&rows, &words, lines).filter(|_| !heading.has_size()) {
        return Err(PositionError::UnclearLine { line });
    }
    let blocks = blocks(&rows, lines);
    match (blocks.get(1), interruption) {
        (None, None) => sheet,
        (None, Some(error)) => Err(error),
        (_, None) if sheet.as_ref().is_ok_and(|it| is_one(it, &blocks, has_given_total)) => sheet,
        (Some(second), _) => Err(PositionError::Several { line: second[0].number }),
    }
}

/// The rows, and the lines of nothing but gaps that join on to them.
fn with_blank_rows(rows: &[Line], blank: Vec<Line>) -> Vec<Line> {
    let mut lines = [rows, &blank].concat();
    lines.retain(|line| line.width() > 0 || !line.text.contains(['`', '[', ']', '{', '}']));
    lines.sort_by_key(|line| line.number);
    let runs = lines.chunk_by(|one, next| one.number + 1 == next.number);
    runs.filter(|run| run.iter().any(|line| line.width() > 0)).flatten().cloned().collect()
}

/// Whether it is the heading that `sweep puzzle` prints for a puzzle with rules.
fn names_a_rule(line: &str) -> bool {
    let rules = line.split_once(", rules: ").and_then(|(_, names)| names.trim().parse().ok());
    rules.is_some_and(|rules: PuzzleRules| !rules.is_empty())
}

/// A blank row among `lines` that may only part the grid from a spreadsheet's title or note.
fn spacer(rows: &[Line], words: &[&Line], lines: &[usize]) -> Option<usize> {
    let is_beside_words = |line: usize| {
        words.iter().any(|it| it.number.abs_diff(line) == 1 && it.text.ends_with([',', ';', '\t']))
    };
    let is_blank = |line: usize| rows.iter().all(|row| row.number != line);
    [*lines.first()?, *lines.last()?].into_iter().find(|&it| is_blank(it) && is_beside_words(it))
}

/// The runs of two rows or more that stand further apart than the rows within them do.
fn blocks<'a>(rows: &'a [Line], lines: &[usize]) -> Vec<&'a [Line]> {
    let gap = |one: &Line, next: &Line| {
        (one.number + 1..next.number).filter(|it| lines.binary_search(it).is_err()).count()
    };
    let closest = rows.windows(2).map(|pair| gap(&pair[0], &pair[1])).min();
    let runs =
        rows.chunk_by(|one, next| Some(gap(one, next)) == closest && one.slashed == next.slashed);
    runs.filter(|run| run.len() > 1).collect()
}

/// Whether the heading shows that the gaps between `blocks` are only stray blank lines.
fn is_one(sheet: &Sheet, blocks: &[&[Line]], has_given_total: bool) -> bool {
    let is_mine = |look: Look| look.is_mine() || sheet.is_binary() && look == Look::Number(1);
    let mines = sheet.count(is_mine);
    let is_counted = sheet.heading.mines(0).ok().flatten().map(usize::from) == Some(mines);
    // Two positions under one total would be two views of one board, and so of one size.
    let is_one_position = (sheet.heading.has_mines() || has_given_total && mines == 0)
        && blocks.iter().any(|block| block.len() != blocks[0].len());
    sheet.heading.has_size() || is_counted || is_one_position
}

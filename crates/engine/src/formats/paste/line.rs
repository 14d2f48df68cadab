//! One line of a text, and what can be told of it without its neighbours.

use super::{
    heading,
    symbols::{self, NOTHING, is_cell, is_gap},
};
use crate::PositionError;

#[derive(Clone)]
pub struct Line {
    /// It counts from 1, and each `/` between rows starts a line.
    pub number: usize,
    pub text: String,
    /// The symbols, known or not, without the gaps between them.
    pub cells: Vec<char>,
    /// The number of the first row of its `a/b/c`, if it was written in that way.
    pub slashed: Option<usize>,
}

/// The lines that hold something, without the borders of a table.
pub fn split(text: &str) -> Result<Vec<Line>, PositionError> {
    let (mut lines, mut number) = (Vec::<Line>::new(), 0);
    for text in text.lines().map(symbols::plain) {
        let text = without_arrow(&text);
        let rows = slashed_rows(text);
        if rows.is_some() && has_slash_for_cell(text) {
            return Err(PositionError::UnclearSymbol { symbol: '/' });
        }
        let slashed = rows.as_ref().filter(|rows| rows.len() > 1).map(|_| number + 1);
        for text in rows.unwrap_or_else(|| vec![text]) {
            number += 1;
            let line = Line::new(number, text, slashed);
            if !line.is_border() {
                lines.extend((!line.cells.is_empty()).then_some(line));
            } else if line.text.trim_start().starts_with('|') {
                // A Markdown table must have a header, so a board gets an empty one.
                lines.pop_if(|header| header.cells.iter().all(|&cell| cell == NOTHING));
            }
        }
    }
    Ok(lines)
}

/// A row without the note that points at it, as in `11211 <- here`.
fn without_arrow(text: &str) -> &str {
    let before = text.split(['<', '←', '⬅', '👈']).next().unwrap_or(text);
    let is_tag = text[before.len()..].starts_with("<:");
    if !is_tag && Line::new(0, before, None).is_mostly_cells() { before } else { text }
}

/// A `/` parts rows, but not words, a date or a level such as `30x16/99`.
fn slashed_rows(text: &str) -> Option<Vec<&str>> {
    let rows: Vec<_> = text.split('/').filter(|row| !row.chars().all(is_gap)).collect();
    let is_even = rows.iter().all(|row| row.trim().len() == rows[0].trim().len());
    let is_heading = is_date(text) || !is_even && heading::level(text.trim()).is_some();
    let are_rows = || rows.iter().all(|row| Line::new(0, row, None).is_mostly_cells());
    (text.contains('/') && !rows.is_empty() && !is_heading && are_rows()).then_some(rows)
}

/// Whether a `/` may be a cell, since it ends no row, or ends the line's only row of numbers.
fn has_slash_for_cell(text: &str) -> bool {
    // A grid in a program's comment has this before each row.
    let text = text.trim_start().strip_prefix("// ").unwrap_or(text);
    let Some((rows, last)) = text.rsplit_once('/') else { return false };
    let is_blank = |row: &str| row.chars().all(is_gap);
    let is_one_row = is_blank(last) && !rows.contains('/');
    rows.split('/').any(is_blank) || is_one_row && rows.contains(|it: char| it.is_ascii_digit())
}

fn is_date(text: &str) -> bool {
    let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let parts = text.trim_matches(is_gap).split(['/', '-', '.']);
    match parts.map(|part| is_number(part).then_some(part)).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[year, month, day] | &[day, month, year]) if year.len() == 4 => {
            (year.starts_with("19") || year.starts_with("20"))
                && [month, day].iter().all(|part| matches!(part.len(), 1 | 2))
        }
        _ => false,
    }
}

impl Line {
    pub fn new(number: usize, text: &str, slashed: Option<usize>) -> Self {
        let cells = framed_cells(text)
            .unwrap_or_else(|| text.chars().filter(|&symbol| !is_gap(symbol)).collect());
        Self { number, text: text.into(), cells, slashed }
    }

    /// A part of this line, as a line of its own.
    pub fn with_text(&self, text: &str) -> Self {
        Self::new(self.number, text, self.slashed)
    }

    /// The cells with which the line starts, up to a gap or an arrow.
    pub fn before_note(&self) -> Self {
        let text = &self.text;
        let end = text.find(|symbol| !is_cell(symbol) && !is_gap(symbol)).unwrap_or(text.len());
        let cells = match text[end..].starts_with(char::is_alphanumeric) {
            true => text[..end].trim_end_matches(is_cell),
            false => &text[..end],
        };
        let row = self.with_text(cells);
        // The mark that starts a comment could be a cell too, but not in a row without spaces.
        let first = row.groups().next().filter(|group| group.chars().count() > 2);
        match first.and_then(|group| Some(cells.find(group)? + group.len())) {
            Some(end) if row.groups().skip(1).all(|group| group.len() <= 2) => {
                self.with_text(&cells[..end])
            }
            _ => row,
        }
    }

    /// The runs of symbols between its gaps.
    pub fn groups(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.text.split(is_gap).filter(|group| !group.is_empty())
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn is_spaced(&self) -> bool {
        self.width() > 1 && self.groups().all(|group| group.chars().count() == 1)
    }

    pub fn is_cells(&self) -> bool {
        self.cells.iter().copied().all(is_cell)
    }

    /// A row with a slip in it must be refused, and not passed over as a title.
    pub fn is_mostly_cells(&self) -> bool {
        let cells = self.cells.iter().filter(|&&symbol| is_cell(symbol) || symbol == '9');
        !self.is_words() && 2 * cells.count() > self.width()
    }

    pub fn is_words(&self) -> bool {
        let is_word = |run: &str| {
            !run.is_ascii()
                || run.len() > 2
                    && !run.chars().all(is_cell)
                    && run.bytes().any(|letter| letter != run.as_bytes()[0])
        };
        let is_time = |group: &str| {
            group.split_once(':').is_some_and(|(hours, minutes)| {
                hours.parse::<u8>().is_ok() && minutes.len() == 2 && minutes.parse::<u8>().is_ok()
            })
        };
        let has_level = || self.groups().any(|group| heading::level(group).is_some());
        self.text.split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
            || self.text.trim_start().starts_with("```") && !self.is_cells()
            || !self.is_cells() && (has_level() || self.groups().all(is_time))
            || self.is_date()
    }

    pub fn is_date(&self) -> bool {
        is_date(&self.text)
    }

    /// The symbol of a line such as `-----`, which may be a rule or a row.
    pub fn repeated(&self) -> Option<char> {
        let first = *self.cells.first()?;
        let is_run = self.width() > 2 && self.cells.iter().all(|&symbol| symbol == first);
        (is_run && self.slashed.is_none() && "-_=~+*#—".contains(first)).then_some(first)
    }

    fn is_border(&self) -> bool {
        let text = self.text.trim();
        let is_box_drawing = |symbol| matches!(symbol, '─'..='╿');
        let is_stroke = |symbol| "-=+|: ".contains(symbol) || is_box_drawing(symbol);
        let has_corners = text.starts_with("+-") && text.ends_with("-+")
            || text.starts_with("+=") && text.ends_with("=+")
            || text.contains("-+--") && !text.contains("+ ");
        let is_under_header = text.trim_matches('|').contains('|')
            && self.groups().all(|group| group.len() > 1 && group.contains('-'));
        text.chars().all(is_stroke)
            && (has_corners
                || is_under_header && !self.is_spaced()
                || text.contains(is_box_drawing))
    }

    /// Whether a field between commas or tabs is empty, so that a cell may be missing.
    pub fn has_empty_field(&self) -> bool {
        let inner = self.text.trim_matches(is_gap);
        [',', ';', '\t'].into_iter().any(|mark| inner.split(mark).any(|it| it.chars().all(is_gap)))
            && !inner.is_empty()
    }

    /// The number of empty fields before the first cell.
    pub fn empty_fields_before(&self) -> usize {
        let is_fields = self.width() == 1 || self.is_spaced();
        let margin = self.text.chars().take_while(|&symbol| is_fields && is_gap(symbol));
        margin.filter(|symbol| matches!(symbol, ',' | ';' | '\t')).count()
    }

    /// Whether only some of its cells have spaces between them, which may then be cells too.
    pub fn has_uneven_gaps(&self) -> bool {
        let inner = self.text.trim_matches(is_gap);
        if !self.is_spaced() {
            return self.groups().count() > 1;
        }
        let gaps = || inner.split(|symbol| symbol != ' ').map(str::len).filter(|&gap| gap > 0);
        let is_spaces_only = !inner.contains(|symbol| symbol != ' ' && is_gap(symbol));
        is_spaces_only && gaps().min().zip(gaps().max()).is_some_and(|(min, max)| max > 2 * min)
    }
}

/// The cells of `| 1 |   | * |`, where the frame shows that an empty one is there.
fn framed_cells(text: &str) -> Option<Vec<char>> {
    let fields = text.trim().strip_prefix('|')?.strip_suffix('|')?.split('|');
    let cell = |field: &str| {
        let mut symbols = field.chars().filter(|&symbol| !is_gap(symbol));
        Some(symbols.next().unwrap_or(NOTHING)).filter(|_| symbols.next().is_none())
    };
    fields.map(cell).collect()
}

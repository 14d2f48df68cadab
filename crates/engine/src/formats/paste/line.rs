//! One line of a text, and what can be told of it without its neighbours.

use std::collections::BTreeSet;

use super::{
    MOST_LINES,
    heading::{self, Heading},
    look::{NOTHING, is_cell, is_gap},
};
use crate::PositionError;

/// The line above the signature of a mail.
const SIGNATURE: &str = "-- ";

#[derive(Clone)]
pub struct Line {
    /// It counts from 1, and each `/` between rows starts a line.
    pub number: usize,
    pub text: String,
    /// The symbols, known or not, without the gaps between them.
    pub cells: Vec<char>,
    /// The number of the first row of its `a/b/c`, if it was written in that way.
    pub slashed: Option<usize>,
    pub is_words: bool,
}

/// The lines of a text without markup, but for the empty ones and the borders of a table.
pub fn split(text: &str) -> Result<Vec<Line>, PositionError> {
    let written = || text.lines().zip(1..).filter(|&(text, _)| !matches!(text, "" | SIGNATURE));
    if written().count() > 5 * MOST_LINES || text.matches('/').count() > usize::from(u16::MAX) {
        return Err(PositionError::TooLong);
    }
    let whole =
        Vec::from_iter(written().map(|(text, number)| Line::new(number, text).without_note()));
    let is_slash_a_cell = is_slash_a_cell(&whole)?;
    let (mut lines, mut added) = (Vec::<Line>::new(), 0);
    for line in whole {
        let number = line.number + added;
        let rows = line.slashed_rows().filter(|_| !is_slash_a_cell).unwrap_or_else(|| vec![line]);
        let slashed = (rows.len() > 1).then_some(number);
        added += rows.len() - 1;
        for (line, number) in rows.into_iter().zip(number..) {
            if !line.is_border() {
                let is_words = line.is_words && slashed.is_none();
                lines.push(Line { number, slashed, is_words, ..line });
            } else if line.text.trim_start().starts_with('|') {
                // A Markdown table must have a header, so a board gets an empty one.
                lines.pop_if(|header| header.cells.iter().all(|&cell| cell == NOTHING));
            }
        }
    }
    Ok(lines)
}

/// A `/` parts rows, unless it stands among the cells of several lines.
fn is_slash_a_cell(lines: &[Line]) -> Result<bool, PositionError> {
    let parts = |line: &Line| Vec::from_iter(line.cells.split(|&it| it == '/').map(<[_]>::len));
    let slashed = || lines.iter().filter(|line| line.slashed_rows().is_some());
    let is_odd = |line: &Line| match parts(line)[..] {
        [_, 0] => line.cells.iter().any(char::is_ascii_digit),
        [ref rows @ .., _] => rows.contains(&0),
        [] => false,
    };
    let is_at_one_end = slashed().all(|it| matches!(parts(it)[..], [0, _]))
        || slashed().all(|it| matches!(parts(it)[..], [_, 0]));
    let is_grid = lines.iter().filter(|line| line.is_drawn()).count() > 1
        && (!is_at_one_end || lines.iter().any(|it| it.is_drawn() && !it.cells.contains(&'/')));
    match slashed().any(is_odd) {
        true if !is_grid => Err(PositionError::UnclearSymbol { symbol: '/' }),
        is_odd => Ok(is_odd),
    }
}

impl Line {
    pub fn new(number: usize, text: &str) -> Self {
        let cells = text.chars().filter(|&symbol| !is_gap(symbol)).collect();
        let line = Self { number, text: text.into(), cells, slashed: None, is_words: false };
        Self { is_words: line.has_words() || line.is_stamp(), ..line }
    }

    /// A part of this line, as a line of its own.
    pub fn with_text(&self, text: &str) -> Self {
        Self { slashed: self.slashed, ..Self::new(self.number, text) }
    }

    /// The runs of symbols between its gaps.
    pub fn groups(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.text.split(is_gap).filter(|group| !group.is_empty())
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn is_spaced(&self) -> bool {
        self.width() > 1 && self.groups().count() == self.width()
    }

    /// Whether it is mostly symbols that people draw cells with.
    pub fn is_drawn(&self) -> bool {
        !self.is_words && 2 * self.cells.iter().filter(|&&it| is_cell(it)).count() > self.width()
    }

    /// The symbol of a line such as `-----`, which may be a rule or a row.
    pub fn repeated(&self) -> Option<char> {
        let first = *self.cells.first()?;
        let is_run = self.width() > 2 && self.cells.iter().all(|&symbol| symbol == first);
        (is_run && self.slashed.is_none() && "-_=~+*#—".contains(first)).then_some(first)
    }

    /// A date or a time.
    pub fn is_stamp(&self) -> bool {
        let is_stamp = |group: &str| {
            let parts: Vec<&str> = group.split(['/', '-', '.', ':']).collect();
            let is_year = |it: &str| it.len() == 4 && matches!(it.parse(), Ok(1900..2100));
            let is_short = |it: &&&str| it.len() <= 2 && it.parse::<u8>().is_ok();
            match (parts.len(), parts.iter().filter(is_short).count()) {
                (3, 2) => is_year(parts[0]) || is_year(parts[2]),
                (all, short) => all == short && group.contains(':') && parts[all - 1].len() == 2,
            }
        };
        self.width() > 0 && self.groups().all(is_stamp)
    }

    /// The cells with which a line of words starts.
    pub fn before_note(&self, is_cell: impl Fn(char) -> bool) -> Self {
        let text = &self.text;
        let end = text.find(|it| it == '/' || !is_cell(it) && !is_gap(it)).unwrap_or(text.len());
        let cells = match text[end..].starts_with(char::is_alphanumeric) {
            true => text[..end].trim_end_matches(is_cell),
            false => &text[..end],
        };
        // The mark that starts a comment could be a cell too, but not in a row without spaces.
        let packed =
            cells.split(is_gap).find(|it| !it.is_empty()).filter(|it| it.chars().count() > 2);
        let end = packed.and_then(|group| Some(cells.find(group)? + group.len()));
        let end = end.filter(|&end| cells[end..].split(is_gap).all(|group| group.len() <= 2));
        self.with_text(&cells[..end.unwrap_or(cells.len())])
    }

    /// A row without the marks of a comment or a note, as in `// 11211` or `11211 <- here`.
    fn without_note(self) -> Self {
        let text = self.text.trim_start().strip_prefix("// ").unwrap_or(&self.text);
        let text = text.split(['<', '←', '⬅', '👈']).next().unwrap_or(text);
        let row = (text.len() < self.text.len()).then(|| self.with_text(text));
        row.filter(Self::is_drawn).unwrap_or(self)
    }

    /// A `/` parts rows, but not words, a date or a level such as `30x16/99`.
    fn slashed_rows(&self) -> Option<Vec<Self>> {
        let rows = self.text.contains('/').then(|| self.text.split('/'))?;
        let rows: Vec<_> = rows.map(|it| self.with_text(it)).filter(|it| it.width() > 0).collect();
        let is_even = rows.iter().all(|row| row.width() == rows[0].width());
        let is_heading = self.is_stamp() || !is_even && heading::level(self.text.trim()).is_some();
        let are_rows = rows.iter().all(|row| row.is_drawn() || row.is_stamp() && is_even);
        (are_rows && !is_heading && !rows.is_empty()).then_some(rows)
    }

    fn has_words(&self) -> bool {
        let long_groups = self.groups().filter(|group| group.chars().nth(1).is_some()).count();
        let is_word = |run: &str| match BTreeSet::from_iter(run.chars()).len() {
            0 | 1 => false,
            2 => long_groups > 1 && !run.chars().all(is_cell),
            _ => !run.chars().all(|letter| is_cell(letter) && !"eou".contains(letter)),
        };
        let may_be_heading = self.width() > 1
            && self.text.contains(|it: char| it.is_ascii_digit() || it == '=')
            && !self.cells.iter().copied().all(is_cell)
            && (!self.is_spaced() || self.text.contains([':', '=']));
        self.text.split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
            || may_be_heading && Heading::of([&*self.text]) != Heading::default()
    }

    fn is_border(&self) -> bool {
        let text = self.text.trim();
        let is_box_drawing = |symbol| matches!(symbol, '─'..='╿');
        let has_corners = ["+-", "+="].iter().any(|it| text.starts_with(it)) && text.ends_with('+')
            || text.contains("-+--") && !text.contains("+ ");
        let is_under_header = text.trim_matches('|').contains('|')
            && self.groups().all(|group| group.len() > 1 && group.contains('-'));
        text.chars().all(|symbol| "-=+|: ".contains(symbol) || is_box_drawing(symbol))
            && (has_corners || is_under_header || text.contains(is_box_drawing))
    }
}

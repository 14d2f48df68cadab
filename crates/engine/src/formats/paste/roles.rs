//! Tells rows from the titles, rules and notes around them, by how like the other rows they are. A
//! line that may be a row is never passed over: it is read or refused.

use std::collections::BTreeSet;

use super::{
    heading::{self, Heading},
    line::Line,
    look::{Look, is_cell, is_gap},
};
use crate::PositionError;

/// A number after one of these words is no row.
const NUMBERED: &str = "seed game board puzzle level no id time score mines day in";

pub enum Role {
    Row(Line),
    Words,
    Rule,
}

/// What the plainest rows are like.
pub struct Rows<'a> {
    lines: &'a [Line],
    width: usize,
    is_spaced: bool,
    symbols: BTreeSet<char>,
}

impl<'a> Rows<'a> {
    pub fn among(lines: &'a [Line]) -> Self {
        let plain = || lines.iter().filter(|line| !line.is_words && line.width() > 0);
        let sure: Vec<_> = plain().filter(|line| line.repeated().is_none()).collect();
        let drawn_widths = sure.iter().filter(|line| line.is_drawn()).map(|line| line.width());
        let widths = Vec::from_iter(sure.iter().map(|line| line.width()).chain(drawn_widths));
        let likeness =
            |line: &&&Line| (widths.iter().filter(|&&it| it == line.width()).count(), line.width());
        let noted = lines.iter().map(|it| it.before_note(is_cell)).find(is_drawing);
        let model = sure.iter().max_by_key(likeness).copied().or(plain().next_back());
        let model = model.or(noted.as_ref());
        let width = model.map_or(0, Line::width);
        let rows = sure.iter().filter(|line| line.width() == width || line.is_drawn());
        let symbols = rows.flat_map(|line| line.cells.iter().copied()).collect();
        Self { lines, width, is_spaced: model.is_some_and(Line::is_spaced), symbols }
    }

    /// A stated size will show up a rule that was taken for a row.
    pub fn role(&self, at: usize, has_size: bool) -> Result<Role, PositionError> {
        let line = &self.lines[at];
        let known = || line.cells.iter().filter(|it| self.symbols.contains(it));
        let (known, letters) = (known().count(), known().filter(|it| it.is_alphabetic()).count());
        let is_as_wide = line.width() == self.width;
        let is_row = match line.repeated() {
            Some(symbol) if self.is_rule(at, symbol, has_size)? => return Ok(Role::Rule),
            // It may be a row of spaces or empty fields.
            _ if line.width() == 0 => true,
            _ if !line.is_words => {
                let is_about_as_wide = line.width().abs_diff(self.width) == 1
                    && line.width() > 2
                    && (line.is_spaced() || known > 0);
                is_as_wide || is_about_as_wide || line.is_drawn() || 2 * known > line.width()
            }
            // No row starts with 20: the 0 clears every cell that the 2 touches.
            _ if line.is_stamp() => {
                is_as_wide && known == self.width && !line.cells.starts_with(&['2', '0'])
            }
            // A row in letters, or one with a slip in it.
            _ => {
                is_as_wide
                    && line.groups().count() == 1
                    && !is_decorated(line)
                    && 3 * known - letters > self.width
            }
        };
        let is_title = is_decorated(line) && !self.has_a_word_for_a_cell(line);
        let may_hold_a_row = line.is_words && !line.is_stamp() && !is_title;
        match is_row {
            true => Ok(Role::Row(line.clone())),
            false if may_hold_a_row => self.role_of_words(at),
            false => Ok(Role::Words),
        }
    }

    fn is_rule(&self, at: usize, symbol: char, has_size: bool) -> Result<bool, PositionError> {
        let line = &self.lines[at];
        let (is_as_wide, is_stroke) = (line.width() == self.width, !matches!(symbol, '*' | '#'));
        let is_used = self.symbols.contains(&symbol);
        if self.is_spaced && !line.is_spaced() && (is_stroke || !is_as_wide && !is_used) {
            return Ok(true);
        }
        let could_be_row = is_used || !is_stroke && is_as_wide || self.lacks_a_symbol_beside(at);
        let underlines = self.lines[..at].last().is_some_and(|title| {
            title.is_words
                && !title.cells.iter().any(char::is_ascii_digit)
                && title.text.trim().chars().count() == line.text.trim().chars().count()
        });
        let has_words_below = self.lines.get(at + 1).is_some_and(|it| it.is_words);
        let is_strange = !is_cell(symbol) && !is_used;
        if !could_be_row
            || (underlines || is_strange) && !is_as_wide
            || underlines && (is_strange || has_words_below)
        {
            Ok(true)
        } else if underlines && symbol != '#' && !has_size {
            Err(PositionError::UnclearLine { line: line.number })
        } else {
            Ok(false)
        }
    }

    /// Whether the rows have no symbol yet for what a whole row at `at` could hold.
    fn lacks_a_symbol_beside(&self, at: usize) -> bool {
        let uses = |wanted: fn(Look) -> bool| self.symbols.iter().any(|&it| wanted(Look::of(it)));
        let has_zero = self.symbols.contains(&'0');
        let has_filler = uses(|it| it.is_filler() && it != Look::Number(0) || it == Look::Covered)
            || has_zero && uses(Look::is_mine);
        // A row of zeros has only numbers or more zeros beside it.
        let neighbours = [at.checked_sub(1), Some(at + 1)].into_iter().flatten();
        let may_be_zeros = neighbours.filter_map(|at| self.lines.get(at)).any(|other| {
            other.cells == self.lines[at].cells || other.cells.iter().all(char::is_ascii_digit)
        });
        !has_filler || !has_zero && may_be_zeros
    }

    /// Words may be a note after a row, or have a row among them.
    fn role_of_words(&self, at: usize) -> Result<Role, PositionError> {
        let line = &self.lines[at];
        let row = line.before_note(|it| is_cell(it) || self.symbols.contains(&it));
        let note = line.text[row.text.len()..].trim_start();
        if note.is_empty() {
            return Ok(Role::Words);
        }
        // "10 mines" and "9 x 9 board" start with cells too.
        let is_count = Heading::of([&*line.text]) != Heading::of([note]) && !is_drawing(&row)
            || row.cells.starts_with(&['2', '0']) && row.width() == 4;
        let is_mixed = is_drawing(&row) && row.cells.iter().any(|&it| it != row.cells[0]);
        let is_alike =
            !is_count && row.width() > 0 && row.cells.iter().all(|&it| self.is_familiar(it));
        let is_below_rows = self.lines[..at].iter().any(Line::is_drawn);
        let is_as_wide = row.width() == self.width && (is_alike || is_drawing(&row));
        if is_as_wide && (is_mixed || is_below_rows || note.starts_with("//")) {
            Ok(Role::Row(row))
        } else if is_as_wide
            || is_mixed
            || is_alike && row.width() > 2.max(self.width / 2)
            || !is_count && (self.hides_a_row(line) || self.has_a_word_for_a_cell(line))
        {
            Err(PositionError::UnclearLine { line: line.number })
        } else {
            Ok(Role::Words)
        }
    }

    fn is_familiar(&self, symbol: char) -> bool {
        let is_bare_board =
            self.symbols.contains(&'*') && !self.symbols.iter().any(char::is_ascii_digit);
        self.symbols.contains(&symbol) || symbol.is_ascii_digit() && !is_bare_board
    }

    /// A spreadsheet may leave an error in a row, as in `#ref!,0,0,1`.
    fn has_a_word_for_a_cell(&self, line: &Line) -> bool {
        let fields = || line.text.split([',', ';', '\t']).map(|it| it.trim_matches(is_gap));
        let cells = fields().filter(|it| it.parse().is_ok_and(|it| self.is_familiar(it))).count();
        cells > 1.max(self.width / 3)
            && fields().filter(|it| !it.is_empty()).count() == cells + 1
            && Heading::of([&*line.text]) == Heading::default()
    }

    /// Whether a row stands among the words, as in "last row: 11211".
    fn hides_a_row(&self, line: &Line) -> bool {
        let groups = line.groups().flat_map(|it| it.split([':', '>', '→']));
        let groups = Vec::from_iter(groups.filter(|it| !it.is_empty()));
        let is_cells = |group: &str| group.chars().all(|it| self.is_familiar(it));
        let runs: Vec<_> = groups.chunk_by(|one, other| is_cells(one) == is_cells(other)).collect();
        runs.windows(2).any(|pair| {
            let (word, run) = (pair[0][pair[0].len() - 1], pair[1].concat());
            let is_number = heading::is_among(word.trim_end_matches('.'), NUMBERED)
                && run.parse::<u64>().is_ok();
            let is_one_row = run.chars().count() == self.width
                && (pair[1].len() == 1 || self.is_spaced && pair[1].len() == self.width);
            self.width > 2
                && is_cells(&run)
                && is_one_row
                && !is_number
                && heading::level(&run).is_none()
        })
    }
}

fn is_drawing(row: &Line) -> bool {
    row.width() > 2 && row.cells.iter().any(|symbol| !symbol.is_alphanumeric())
}

/// A title such as `*** Board ***`.
fn is_decorated(line: &Line) -> bool {
    let is_ornament = |symbol: &&char| "*-_#=~".contains(**symbol);
    let opening = line.cells.iter().take_while(is_ornament);
    opening.clone().next().is_some() && opening.eq(line.cells.iter().rev().take_while(is_ornament))
}

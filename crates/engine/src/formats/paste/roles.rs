//! Tells rows from the titles, rules and notes around them. A line that may be a row is never
//! passed over: it is read or refused.

use std::collections::BTreeSet;

use super::{
    heading::{self, Heading},
    line::Line,
    symbols::{Kind, is_cell, is_gap, kind},
};
use crate::PositionError;

/// A number after one of these words is no row.
const NUMBERED: [&str; 11] =
    ["seed", "game", "board", "puzzle", "level", "no", "id", "time", "score", "mines", "day"];

pub enum Role {
    Row(Line),
    Words,
    Rule,
}

/// The lines that can only be rows, against which the others are judged.
pub struct Rows<'a> {
    lines: &'a [Line],
    width: usize,
    is_spaced: bool,
    symbols: BTreeSet<char>,
    /// A stated size will show up a rule that was taken for a row.
    has_size: bool,
}

impl<'a> Rows<'a> {
    pub fn among(lines: &'a [Line], has_size: bool) -> Self {
        let drawn = || lines.iter().filter(|line| line.is_cells() && !line.is_words());
        let sure = || drawn().filter(|line| line.repeated().is_none() && !may_be_word(line));
        let noted = lines.iter().map(Line::before_note).find(|row| is_drawing(&row.cells));
        let model = sure().next().or(drawn().next_back()).or(noted.as_ref());
        Self {
            lines,
            width: model.map_or(0, Line::width),
            is_spaced: model.is_some_and(Line::is_spaced),
            symbols: sure().flat_map(|line| line.cells.iter().copied()).collect(),
            has_size,
        }
    }

    pub fn role(&self, at: usize) -> Result<Role, PositionError> {
        let line = &self.lines[at];
        if let Some(symbol) = line.repeated()
            && self.is_rule(at, symbol)?
        {
            Ok(Role::Rule)
        } else if self.is_title_in_cell_symbols(line) {
            Ok(Role::Words)
        } else if line.is_cells() {
            Ok(Role::Row(line.clone()))
        } else {
            self.role_of_mixed(line)
        }
    }

    fn uses(&self, wanted: impl Fn(Kind) -> bool) -> bool {
        self.symbols.iter().filter_map(|&symbol| kind(symbol)).any(wanted)
    }

    /// A date, or a word such as "boom".
    fn is_title_in_cell_symbols(&self, line: &Line) -> bool {
        let is_foreign = |symbol| !self.symbols.contains(symbol);
        let is_alone = self.lines.len() == 1 && BTreeSet::from_iter(&line.cells).len() > 2;
        let has_foreign_vowel = line.cells.iter().any(|it| "ou".contains(*it) && is_foreign(it));
        let is_other_width = line.width() != self.width;
        // No row starts with 20: the 0 clears every cell that the 2 touches.
        let is_no_row = is_other_width
            || line.cells.starts_with(&['2', '0'])
            || line.cells.iter().any(|it| !it.is_ascii_digit() && is_foreign(it));
        line.is_date() && is_no_row
            || may_be_word(line)
                && (is_alone || is_other_width && has_foreign_vowel && !self.symbols.is_empty())
    }

    fn is_rule(&self, at: usize, symbol: char) -> Result<bool, PositionError> {
        let line = &self.lines[at];
        let is_as_wide = line.width() == self.width;
        let is_stroke = !matches!(symbol, '*' | '#');
        if self.is_spaced && !line.is_spaced() && (is_stroke || !is_as_wide) {
            return Ok(true);
        }
        let could_be_row = self.symbols.contains(&symbol)
            || self.symbols.is_empty()
            || !is_stroke && is_as_wide
            || self.lacks_a_symbol_beside(at);
        let underlines = self.lines[..at].last().is_some_and(|title| {
            title.is_words()
                && !title.cells.iter().any(char::is_ascii_digit)
                && title.text.trim().chars().count() == line.text.trim().chars().count()
        });
        match () {
            _ if !could_be_row => Ok(true),
            _ if !underlines => Ok(false),
            _ if self.lines.get(at + 1).is_some_and(Line::is_words) => Ok(true),
            _ if !is_as_wide || !is_cell(symbol) => Ok(true),
            _ if symbol == '#' || self.has_size => Ok(false),
            _ => Err(PositionError::UnclearLine { line: line.number }),
        }
    }

    /// Whether the rows have no symbol yet for what a whole row at `at` could hold.
    fn lacks_a_symbol_beside(&self, at: usize) -> bool {
        let has_zero = self.symbols.contains(&'0');
        let has_filler = self.uses(|kind| matches!(kind, Kind::Plain | Kind::Covered))
            || has_zero && self.uses(|kind| kind == Kind::Mine);
        // A row of zeros has only numbers or more zeros beside it.
        let neighbours = [at.checked_sub(1), Some(at + 1)].into_iter().flatten();
        let may_be_zeros = neighbours.filter_map(|at| self.lines.get(at)).any(|other| {
            other.cells == self.lines[at].cells || other.cells.iter().all(char::is_ascii_digit)
        });
        !has_filler || !has_zero && may_be_zeros
    }

    /// A line that holds something other than cells.
    fn role_of_mixed(&self, line: &Line) -> Result<Role, PositionError> {
        let unclear = Err(PositionError::UnclearLine { line: line.number });
        let row = line.before_note();
        let note = line.text[row.text.len()..].trim_start_matches(is_gap);
        let is_comment = note.starts_with("//");
        let is_like_rows = row.cells.iter().all(|cell| self.symbols.contains(cell))
            || row.width() > 2 && self.uses(|kind| matches!(kind, Kind::Number(_)));
        let is_title = is_decorated(line) || self.starts_with_count(&row, note);
        if row.width() > 0 && !is_title && (is_comment || line.is_words()) {
            let is_mixed = is_drawing(&row.cells) && row.cells.iter().any(|&it| it != row.cells[0]);
            if is_comment || is_mixed && row.width() == self.width {
                return Ok(Role::Row(row));
            } else if row.width() == self.width && (is_like_rows || is_drawing(&row.cells)) {
                // "2024 final" and "### Stuck" are titles as well as rows with notes.
                let is_above =
                    self.lines.iter().all(|it| it.number > line.number || !it.is_cells());
                return if is_above { unclear } else { Ok(Role::Row(row)) };
            } else if is_mixed || is_like_rows && row.width() > 2.max(self.width / 2) {
                return unclear;
            }
        }
        if self.is_row_with_a_slip(line)
            && let Some(&symbol) = line.cells.iter().find(|&&symbol| !is_cell(symbol))
        {
            return Err(PositionError::Symbol { line: line.number, symbol });
        }
        if !is_title && self.hides_a_row(line) { unclear } else { Ok(Role::Words) }
    }

    /// "10 mines", "9 x 9 board" or "2024 final".
    fn starts_with_count(&self, row: &Line, note: &str) -> bool {
        let is_year = matches!(row.cells[..], ['2', '0', _, _]) && self.width != 4;
        let names_mines = note.starts_with("mine") || note.starts_with("bomb");
        let is_number = row.groups().count() == 1 && row.cells.iter().all(char::is_ascii_digit);
        let mut heading = Heading::default();
        heading.read(&row.text);
        let may_be_row = row.width() == self.width && self.symbols.contains(&'x') && !names_mines;
        heading.has_size() && !may_be_row
            || is_number && (is_year || names_mines && row.width() <= 3)
    }

    fn is_row_with_a_slip(&self, line: &Line) -> bool {
        if !line.is_words() {
            let is_about_as_wide = line.width() > 2 && line.width().abs_diff(self.width) <= 1;
            return line.is_mostly_cells() || line.width() == self.width || is_about_as_wide;
        }
        // People name cells with letters, as in `1abc.`.
        let is_drawn = |symbol: &&char| !symbol.is_alphabetic() && self.symbols.contains(symbol);
        let drawn = line.cells.iter().filter(is_drawn).count();
        let starts_drawn = line.cells.first().as_ref().is_some_and(is_drawn);
        line.width() == self.width
            && line.groups().count() == 1
            && !is_decorated(line)
            && (starts_drawn || 3 * drawn > line.width())
    }

    /// Whether a row stands among the words, as in "last row: 11211".
    fn hides_a_row(&self, line: &Line) -> bool {
        let groups: Vec<_> = line.groups().flat_map(|it| it.split([':', '>', '→'])).collect();
        let is_cells = |group: &str| group.chars().all(is_cell);
        let may_have_numbers = self.uses(|kind| matches!(kind, Kind::Number(_)))
            || !self.uses(|kind| kind == Kind::Mine);
        let mut is_numbered = false;
        groups.chunk_by(|one, other| is_cells(one) == is_cells(other)).any(|run| {
            let cells: Vec<char> = run.concat().chars().collect();
            let follows_label = std::mem::replace(
                &mut is_numbered,
                run.last().is_some_and(|word| NUMBERED.contains(&word.trim_end_matches('.'))),
            );
            let is_one_row = run.iter().filter(|it| !it.is_empty()).count() == 1 || self.is_spaced;
            let is_alike = match cells.iter().all(char::is_ascii_digit) {
                true => !follows_label && may_have_numbers,
                false => cells.iter().all(|it| it.is_ascii_digit() || self.symbols.contains(it)),
            };
            let is_as_wide = cells.len() == self.width && cells.len() > 2;
            let is_level = heading::level(&run.concat()).is_some();
            is_cells(run[0]) && is_as_wide && is_one_row && is_alike && !is_level
        })
    }
}

/// Only letters, with a vowel among them.
fn may_be_word(line: &Line) -> bool {
    line.slashed.is_none()
        && !line.is_spaced()
        && line.cells.iter().all(|it| it.is_ascii_alphabetic() || matches!(it, '!' | '?'))
        && line.cells.iter().any(|symbol| matches!(symbol, 'o' | 'u'))
        && line.cells.iter().any(|&symbol| symbol != line.cells[0])
        && !line.cells.iter().all(|symbol| matches!(symbol, 'o' | 'x'))
}

fn is_drawing(cells: &[char]) -> bool {
    cells.len() > 2 && cells.iter().any(|symbol| !symbol.is_ascii_alphanumeric())
}

/// A title such as `*** Board ***`.
fn is_decorated(line: &Line) -> bool {
    let is_ornament = |symbol: &&char| "*-_#=~".contains(**symbol);
    let opening = line.cells.iter().take_while(is_ornament);
    line.is_words()
        && opening.clone().next().is_some()
        && opening.eq(line.cells.iter().rev().take_while(is_ornament))
}

//! Cuts rows into cells. Spaces and empty fields are cells too, if the rules bear that out.

use std::{iter, ops::Range};

use super::{
    heading::Heading,
    line::Line,
    look::{Look, SPACE, is_gap},
    sheet::{Row, Sheet},
};
use crate::PositionError;

/// Markdown and most editors indent by so many spaces.
const INDENT: usize = 4;
const FRAMES: [char; 3] = ['|', '"', '\''];
const WIDEST: usize = 1_000;
/// Fewer symbols may stand in every second or third column by chance.
const FEWEST_FOR_PITCH: usize = 8;

/// What shows where a blank cell is.
#[derive(Clone, Copy, PartialEq)]
enum Ruling {
    Fields,
    Frame,
    /// Only its column. So many spaces lie between the margin and the first symbol.
    Columns(usize),
}

/// `lines` are the rows, and any lines of nothing but gaps among or beside them. The words around
/// them are indented by `margin`.
pub fn sheet(
    lines: &[Line],
    margin: Option<usize>,
    heading: &Heading,
    is_readable: impl Fn(&Sheet) -> bool,
) -> Result<Sheet, PositionError> {
    let drawn = lines.iter().filter(|line| line.width() > 0);
    let plain =
        Sheet::new(drawn.clone().map(|it| (it.number, it.cells.clone())).collect(), heading);
    let table = fields(lines).or_else(|| columns(lines, margin));
    let Some(table) = table.filter(|_| plain.is_err() || !heading.has_size()) else { return plain };
    let has_holes = table.rows.iter().any(|row| String::from_iter(&row.1).trim().contains(SPACE))
        || table.xs.len() > 1 && lines.iter().all(|line| line.width() < 2);
    let has =
        |wanted: fn(Look) -> bool| plain.as_ref().is_ok_and(|it| it.is_binary() || it.has(wanted));
    // It would do without its blank cells, if it has any.
    let is_whole = !has_holes
        && (has(|it| !it.is_number() && it != Look::Flag)
            || has(|it| it == Look::Flag) && plain.as_ref().is_ok_and(&is_readable));
    // A board may have gaps between groups of its cells, since no number depends on them.
    let is_grouped =
        has(Look::is_mine) && has(|it| !it.is_mine()) && table.ruling != Ruling::Fields;
    let is_staggered = lines.iter().all(|line| line.width() < table.xs.len());
    let gaps = Err(PositionError::Gaps { line: table.rows[table.ys.start].0 });
    if is_whole && table.is_padded() && !is_staggered {
        // Zeros may hide in an empty row among the others, or behind a comma after each row.
        let has_empty_row = table.ys.len() > drawn.count();
        let has_zeros = |it: &Sheet| {
            let is_wider = usize::from(it.size().width()) > table.xs.end;
            (has_empty_row || is_wider && table.ruling == Ruling::Fields)
                && !it.has_sure_edges
                && is_readable(it)
        };
        return match table.readable_part(heading, has_zeros) {
            Some((sheet, _)) if has_empty_row => Ok(sheet),
            Some(_) => gaps,
            None => plain,
        };
    }

    let Some((sheet, xs)) = table.readable_part(heading, is_readable) else {
        let has_blanks = has_holes || table.xs.len() < table.width;
        return match has_blanks && !is_whole && !is_grouped {
            true if table.has_sure_pitch => plain.and(gaps),
            true => gaps,
            false => plain,
        };
    };
    let may_be_indent = xs.start == 0
        && matches!(table.ruling, Ruling::Columns(INDENT..))
        && (!heading.has_size() || xs.end < table.width);
    if is_whole || may_be_indent { gaps } else { Ok(sheet) }
}

/// Rows of one length, with [`SPACE`] where nothing is written.
struct Table {
    rows: Vec<Row>,
    ruling: Ruling,
    width: usize,
    /// The columns and the rows of the smallest box that holds every symbol.
    xs: Range<usize>,
    ys: Range<usize>,
    /// Whether the text shows where the grid ends.
    has_sure_edges: bool,
    /// Whether it shows how many columns of text a cell takes.
    has_sure_pitch: bool,
}

impl Table {
    fn new(mut rows: Vec<Row>, ruling: Ruling, has_sure_pitch: bool) -> Option<Self> {
        let width = rows.iter().map(|row| row.1.len()).max().filter(|&it| it <= WIDEST)?;
        let is_drawn = |row: &Row| row.1.iter().any(|&it| it != SPACE);
        rows.retain(|row| is_drawn(row) || row.1.len() == width);
        let is_even = rows.iter().all(|row| row.1.len() == width);
        rows.iter_mut().for_each(|row| row.1.resize(width, SPACE));
        let used = Vec::from_iter((0..width).filter(|&x| rows.iter().any(|row| row.1[x] != SPACE)));
        let xs = *used.first()?..used.last()? + 1;
        let ys = rows.iter().position(is_drawn)?..rows.iter().rposition(is_drawn)? + 1;
        let has_sure_edges = match ruling {
            // A blank column may part two groups of cells.
            Ruling::Columns(indent) => is_even && indent == 0 && used.len() == xs.len(),
            _ => is_even,
        };
        Some(Self { rows, ruling, width, xs, ys, has_sure_edges, has_sure_pitch })
    }

    /// A comma or a space may end each row, and a spreadsheet may add empty rows.
    fn is_padded(&self) -> bool {
        let is_narrow = self.xs.start == 0 && self.width <= self.xs.end + 1;
        match self.ruling {
            Ruling::Fields => is_narrow,
            Ruling::Frame => false,
            Ruling::Columns(_) => is_narrow && self.ys.len() == self.rows.len(),
        }
    }

    /// The largest part with blank cells that the rules can explain, and its columns.
    fn readable_part(
        &self,
        heading: &Heading,
        is_readable: impl Fn(&Sheet) -> bool,
    ) -> Option<(Sheet, Range<usize>)> {
        let read = |xs: Range<usize>, ys: Range<usize>, has_sure_edges: bool| {
            let part = self.rows[ys].iter().map(|row| (row.0, row.1[xs.clone()].to_vec()));
            let mut sheet = Sheet::new(part.collect(), heading).ok()?;
            sheet.has_sure_edges = match self.has_sure_pitch {
                true => has_sure_edges || heading.has_size(),
                false => heading.has_size() && xs.len() == self.width,
            };
            (sheet.symbols.contains(&SPACE) && is_readable(&sheet)).then_some((sheet, xs))
        };
        let (width, height) = (self.width, self.rows.len());
        let whole = || read(0..width, 0..height, self.has_sure_edges);
        let zeros = || {
            let mut parts = spans(&self.xs, width).flat_map(|xs| {
                spans(&self.ys, height).filter_map(move |ys| read(xs.clone(), ys, false))
            });
            // A stated size does not say which side's blanks are padding.
            parts.next().filter(|_| !heading.has_size() || parts.next().is_none())
        };
        // A spreadsheet pads a grid, so its blank edges are not at once taken for covered cells.
        if self.ruling == Ruling::Fields { zeros().or_else(whole) } else { whole().or_else(zeros) }
    }
}

/// The `used` part of a side with its blanks at both ends, at one end and at neither.
fn spans(used: &Range<usize>, side: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = iter::once(0).chain((used.start > 0).then_some(used.start));
    let ends = iter::once(side).chain((used.end < side).then_some(used.end));
    starts.flat_map(move |start| ends.clone().map(move |end| start..end))
}

/// The cells between commas or tabs, unless a field holds more than one.
fn fields(lines: &[Line]) -> Option<Table> {
    let is_used = |&mark: &char| lines.iter().all(|it| it.text.contains(mark) || it.width() == 0);
    let mark = ['\t', ',', ';'].into_iter().find(is_used)?;
    let cell = |field: &str| match field.trim_matches(is_gap) {
        // In a list of strings, it is a row with one symbol at most.
        _ if field.trim().starts_with(['"', '\'']) && field.trim().contains("  ") => None,
        "" => Some(SPACE),
        symbol => symbol.parse().ok(),
    };
    let cells = |line: &Line| line.text.split(mark).map(cell).collect::<Option<_>>();
    let rows = lines.iter().map(|line| Some((line.number, cells(line)?)));
    Table::new(rows.collect::<Option<_>>()?, Ruling::Fields, true)
}

/// The cells by their columns in the text, if nothing but spaces parts them.
fn columns(lines: &[Line], margin: Option<usize>) -> Option<Table> {
    let frames = lines.iter().map(|it| Some(it.text.split_once(FRAMES)?.1.rsplit_once(FRAMES)?.0));
    let frames: Option<Vec<&str>> = frames.collect();
    let texts = frames.clone().unwrap_or_else(|| lines.iter().map(|it| &*it.text).collect());
    let symbols = texts.iter().flat_map(|it| it.chars().enumerate()).filter(|it| it.1 != SPACE);
    let places: Vec<usize> =
        symbols.map(|(x, it)| (!is_gap(it)).then_some(x)).collect::<Option<_>>()?;
    let first = *places.iter().min()?;
    let pitches = || [3, 2].into_iter().filter(|it| places.iter().all(|x| (x - first) % it == 0));
    let pitch = pitches().find(|it| places.contains(&(first + it))).unwrap_or(1);
    let has_sure_pitch = pitches().next().is_none() || places.len() >= FEWEST_FOR_PITCH;
    if pitch == 1 && lines.iter().all(|it| it.is_spaced() && it.width() == lines[0].width()) {
        return None;
    }
    // With no words to line up with, whole indents are no cells.
    let margin =
        if frames.is_some() { 0 } else { margin.unwrap_or(first / INDENT * INDENT).min(first) };
    let cells =
        |text: &str| text.chars().skip(margin + (first - margin) % pitch).step_by(pitch).collect();
    let rows = lines.iter().zip(texts).map(|(line, text)| (line.number, cells(text)));
    let ruling = frames.map_or(Ruling::Columns(first - margin), |_| Ruling::Frame);
    Table::new(rows.collect(), ruling, has_sure_pitch)
}

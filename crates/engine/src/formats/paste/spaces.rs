//! Cuts rows into cells. Spaces and empty fields are cells too, if the rules bear that out.

use std::ops::Range;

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
    let plain = Sheet::new(drawn.map(|it| (it.number, it.cells.clone())).collect(), heading);
    let table = fields(lines).or_else(|| columns(lines, margin)).and_then(Table::new);
    let Some(table) = table.filter(|_| plain.is_err() || !heading.has_size()) else { return plain };
    let has_holes = table.rows.iter().any(|row| String::from_iter(&row.1).trim().contains(SPACE))
        || table.xs.len() > 1 && lines.iter().all(|line| line.width() < 2);
    let has =
        |wanted: fn(Look) -> bool| plain.as_ref().is_ok_and(|it| it.is_binary() || it.has(wanted));
    // It would do without its blank cells, if it has any.
    let is_whole = !has_holes && has(|it| !it.is_number());
    // A board may have gaps between groups of its cells, since no number depends on them.
    let is_grouped = has(Look::is_mine) && table.ruling != Ruling::Fields;
    let is_staggered = lines.iter().all(|line| line.width() < table.xs.len());
    if is_whole && table.is_padded() && !is_staggered {
        return plain;
    }

    let gaps = Err(PositionError::Gaps { line: table.rows[table.ys.start].0 });
    let Some((sheet, xs)) = table.readable_part(heading, is_readable) else {
        let has_blanks = has_holes || table.xs.len() < table.width;
        return if has_blanks && !is_whole && !is_grouped { plain.and(gaps) } else { plain };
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
}

impl Table {
    fn new((mut rows, ruling): (Vec<Row>, Ruling)) -> Option<Self> {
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
        Some(Self { rows, ruling, width, xs, ys, has_sure_edges })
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
            sheet.has_sure_edges = has_sure_edges || heading.has_size();
            (sheet.symbols.contains(&SPACE) && is_readable(&sheet)).then_some((sheet, xs))
        };
        let (width, height) = (self.width, self.rows.len());
        let whole = || read(0..width, 0..height, self.has_sure_edges);
        let zeros = || {
            let columns = [0..width, 0..self.xs.end, self.xs.start..width, self.xs.clone()];
            let read = |xs: Range<usize>| {
                read(xs.clone(), 0..height, false).or_else(|| read(xs, self.ys.clone(), false))
            };
            columns.into_iter().find_map(read)
        };
        // A spreadsheet pads a grid, so its blank edges are not at once taken for covered cells.
        if self.ruling == Ruling::Fields { zeros().or_else(whole) } else { whole().or_else(zeros) }
    }
}

/// The cells between commas or tabs, unless a field holds more than one.
fn fields(lines: &[Line]) -> Option<(Vec<Row>, Ruling)> {
    let is_used = |&mark: &char| lines.iter().all(|it| it.text.contains(mark) || it.width() == 0);
    let mark = ['\t', ',', ';'].into_iter().find(is_used)?;
    let cell = |field: &str| match field.trim_matches(is_gap) {
        "" => Some(SPACE),
        symbol => symbol.parse().ok(),
    };
    let cells = |line: &Line| line.text.split(mark).map(cell).collect::<Option<_>>();
    let rows = lines.iter().map(|line| Some((line.number, cells(line)?)));
    Some((rows.collect::<Option<_>>()?, Ruling::Fields))
}

/// The cells by their columns in the text, if nothing but spaces parts them.
fn columns(lines: &[Line], margin: Option<usize>) -> Option<(Vec<Row>, Ruling)> {
    let frames = lines.iter().map(|it| Some(it.text.split_once(FRAMES)?.1.rsplit_once(FRAMES)?.0));
    let frames: Option<Vec<&str>> = frames.collect();
    let texts = frames.clone().unwrap_or_else(|| lines.iter().map(|it| &*it.text).collect());
    let symbols = texts.iter().flat_map(|it| it.chars().enumerate()).filter(|it| it.1 != SPACE);
    let places: Vec<usize> =
        symbols.map(|(x, it)| (!is_gap(it)).then_some(x)).collect::<Option<_>>()?;
    let first = *places.iter().min()?;
    let is_pitch = |&it: &usize| {
        places.contains(&(first + it)) && places.iter().all(|x| (x - first) % it == 0)
    };
    let pitch = [3, 2].into_iter().find(is_pitch).unwrap_or(1);
    if pitch == 1 && lines.iter().all(|it| it.is_spaced() && it.width() == lines[0].width()) {
        return None;
    }
    // With no words to line up with, whole indents are no cells.
    let margin =
        if frames.is_some() { 0 } else { margin.unwrap_or(first / INDENT * INDENT).min(first) };
    let cells =
        |text: &str| text.chars().skip(margin + (first - margin) % pitch).step_by(pitch).collect();
    let rows = lines.iter().zip(texts).map(|(line, text)| (line.number, cells(text)));
    Some((rows.collect(), frames.map_or(Ruling::Columns(first - margin), |_| Ruling::Frame)))
}

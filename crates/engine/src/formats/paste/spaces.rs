//! Cuts rows into cells. Spaces and empty fields are cells too, if the rules bear that out.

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
    let Some((mut rows, ruling)) = fields(lines).or_else(|| columns(lines, margin)) else {
        return plain;
    };
    let width = rows.iter().map(|row| row.1.len()).max().unwrap_or(0).min(WIDEST);
    let is_drawn = |row: &Row| row.1.iter().any(|&it| it != SPACE);
    rows.retain(|row| is_drawn(row) || row.1.len() == width);
    let is_even = rows.iter().all(|row| row.1.len() == width);
    rows.iter_mut().for_each(|row| row.1.resize(width, SPACE));

    let xs = Vec::from_iter((0..width).filter(|&x| rows.iter().any(|row| row.1[x] != SPACE)));
    let ys = Vec::from_iter((0..rows.len()).filter(|&y| is_drawn(&rows[y])));
    let (Some(&left), Some(&right), Some(&top), Some(&bottom)) =
        (xs.first(), xs.last(), ys.first(), ys.last())
    else {
        return plain;
    };
    let has_holes = rows.iter().any(|row| String::from_iter(&row.1).trim().contains(SPACE))
        || xs.len() > 1 && lines.iter().all(|line| line.width() < 2);
    // It would do without its blank cells, if it has any.
    let is_whole =
        !has_holes && plain.as_ref().is_ok_and(|it| it.is_binary() || it.has(|it| !it.is_number()));
    // A comma or a space may end each row, and a spreadsheet may add empty rows.
    let is_padded = match ruling {
        Ruling::Fields => left == 0 && width <= right + 2,
        Ruling::Frame => false,
        Ruling::Columns(_) => (left, right + 2, ys.len()) == (0, width, rows.len()),
    };
    if width == WIDEST || plain.is_ok() && heading.has_size() || is_whole && is_padded {
        return plain;
    }

    let has_sure_edges = match ruling {
        // A blank column may part two groups of cells.
        Ruling::Columns(indent) => is_even && indent == 0 && xs.len() == right + 1 - left,
        _ => is_even,
    };
    let parts = [0..width, 0..right + 1, left..width, left..right + 1].into_iter();
    let mut parts =
        parts.flat_map(|xs| [0..rows.len(), top..bottom + 1].map(|ys| (xs.clone(), ys)));
    let found = parts.find_map(|(xs, ys)| {
        let is_all = (xs.len(), ys.len()) == (width, rows.len());
        let part = rows[ys].iter().map(|row| (row.0, row.1[xs.clone()].to_vec()));
        let mut sheet = Sheet::new(part.collect(), heading).ok()?;
        sheet.has_sure_edges = has_sure_edges && is_all || heading.has_size();
        (sheet.symbols.contains(&SPACE) && is_readable(&sheet)).then_some((sheet, xs.start))
    });
    let gaps = Err(PositionError::Gaps { line: rows[top].0 });
    match (found, ruling) {
        // The spaces could as well be an indent or padding.
        (Some(_), _) if is_whole => gaps,
        (Some((sheet, 0)), Ruling::Columns(INDENT..))
            if !heading.has_size() || usize::from(sheet.size().width()) < width =>
        {
            gaps
        }
        (Some((sheet, _)), _) => Ok(sheet),
        // A board may have gaps between groups of its cells, since no number depends on them.
        (None, _)
            if has_holes
                && (ruling == Ruling::Fields
                    || !plain.as_ref().is_ok_and(|it| it.has(Look::is_mine))) =>
        {
            plain.and(gaps)
        }
        (None, _) if !is_whole && !has_holes && xs.len() < width => plain.and(gaps),
        (None, _) => plain,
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

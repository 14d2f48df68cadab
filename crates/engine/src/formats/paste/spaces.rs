//! Cuts rows into cells where spaces or empty fields may be cells too.

use std::ops::Range;

use super::{
    heading::Heading,
    line::Line,
    look::{Look, SPACE, is_gap},
    sheet::{Row, Sheet},
};
use crate::PositionError;

const FRAMES: [char; 3] = ['|', '"', '\''];

/// `lines` are the rows, and any lines of nothing but gaps among or beside them. The words around
/// them are indented by `margin`.
pub fn sheet(
    lines: &[Line],
    margin: Option<usize>,
    heading: &Heading,
) -> Result<Sheet, PositionError> {
    let drawn = || lines.iter().filter(|line| line.width() > 0);
    let has =
        |wanted: fn(Look) -> bool| drawn().flat_map(|it| &it.cells).any(|&it| wanted(Look::of(it)));
    let plain =
        Sheet::new(drawn().map(|it| (it.number, it.cells.clone())).collect(), heading.clone());
    let Some(table) = Table::of_fields(lines).or_else(|| Table::of_columns(lines, margin)) else {
        return plain;
    };
    let (xs, ys) = table.drawn_part();
    let (width, height) = (table.rows[0].1.len(), table.rows.len());
    // Beside zeros there can be only numbers.
    let may_have_zeros =
        has(|it| matches!(it, Look::Number(1..))) && !has(|it| it == Look::Number(0));
    let may_go_on = |xs: Range<usize>, ys: Range<usize>| {
        may_have_zeros
            && table
                .part(xs, ys)
                .iter()
                .flat_map(|it| &it.1)
                .all(|it| matches!(*it, SPACE | '1'..='8'))
    };
    let [left, right] = [xs.start, xs.end - 1].map(|x| may_go_on(x..x + 1, ys.clone()));
    let [top, bottom] = [ys.start, ys.end - 1].map(|y| may_go_on(xs.clone(), y..y + 1));

    let part = table.part(xs.clone(), ys.clone());
    let (is_ruled, gaps) =
        (table.is_fields || table.is_framed, PositionError::Gaps { line: part[0].0 });
    let has_holes = part.iter().map(|row| String::from_iter(&row.1)).any(|row| match plain {
        _ if is_ruled || plain.is_err() && table.is_even => row.contains(SPACE),
        Err(_) => row.trim_end().contains(SPACE),
        Ok(_) => row.trim().contains(SPACE),
    });
    let has_other_filler = has(|it| !it.is_mine() && !matches!(it, Look::Number(_) | Look::Flag))
        || has(|it| it == Look::Number(0))
            && (has(Look::is_mine) || !has(|it| matches!(it, Look::Number(2..))));
    let may_be_wider = left && xs.start > 0 || right && xs.end + 1 < width;
    match plain {
        Ok(_) if heading.has_size() => return plain,
        // A board may have gaps between groups of its cells.
        Ok(_) if has(Look::is_mine) && has(Look::is_filler) && !table.is_fields => return plain,
        // A comma may end each row.
        Ok(_)
            if !has_holes
                && table.is_fields
                && (xs.len() + 1, xs.start, ys.len()) == (width, 0, height) =>
        {
            return plain;
        }
        _ if has_holes || is_ruled && !has_other_filler || table.is_framed && may_be_wider => {}
        Err(PositionError::WrongSize { .. }) => {}
        Ok(_) if may_be_wider => return Err(gaps),
        _ => return plain,
    }

    // Blank edges are cells if the text shows where the grid ends, or if they can be zeros.
    let is_split = xs.clone().any(|x| table.rows.iter().all(|row| row.1[x] == SPACE));
    let is_exact = table.is_framed
        || table.is_even
            && if table.is_fields { !may_have_zeros } else { xs.start == 0 && !is_split };
    let widened = |drawn: &Range<usize>, before: bool, after: bool, end: usize| {
        (if is_exact || before { 0 } else { drawn.start })..if is_exact || after {
            end
        } else {
            drawn.end
        }
    };
    let (wide, tall) = (widened(&xs, left, right, width), widened(&ys, top, bottom, height));
    let parts = [(&wide, &tall), (&wide, &ys), (&xs, &tall), (&xs, &ys)].into_iter();
    let mut sheets =
        parts.map(|(xs, ys)| Sheet::new(table.part(xs.clone(), ys.clone()), heading.clone()));
    let sheet = sheets.find_map(Result::ok).ok_or(plain.err().unwrap_or(gaps))?;
    Ok(Sheet { has_sure_edges: is_exact || heading.has_size(), ..sheet })
}

/// Rows of one length, with [`SPACE`] where nothing is written.
struct Table {
    rows: Vec<Row>,
    /// Whether they were written with one length.
    is_even: bool,
    is_fields: bool,
    is_framed: bool,
}

impl Table {
    fn new(mut rows: Vec<Row>, is_fields: bool, is_framed: bool) -> Option<Self> {
        let width = rows.iter().map(|row| row.1.len()).max().filter(|&it| it < 1_000)?;
        let is_even = rows.iter().all(|row| row.1.len() == width);
        rows.iter_mut().for_each(|row| row.1.resize(width, SPACE));
        let table = Self { rows, is_even, is_fields, is_framed };
        (!table.drawn_part().0.is_empty()).then_some(table)
    }

    /// The cells between commas or tabs, unless a field holds more than one.
    fn of_fields(lines: &[Line]) -> Option<Self> {
        let is_used =
            |&mark: &char| lines.iter().all(|it| it.text.contains(mark) || it.width() == 0);
        let mark = ['\t', ',', ';'].into_iter().find(is_used)?;
        let cell = |field: &str| match field.trim_matches(is_gap) {
            "" => Some(SPACE),
            symbol => symbol.parse().ok(),
        };
        let row = |line: &Line| {
            Some((line.number, line.text.split(mark).map(cell).collect::<Option<_>>()?))
        };
        let rows = lines.iter().filter(|line| line.text.contains(mark)).map(row);
        Self::new(rows.collect::<Option<_>>()?, true, false)
    }

    /// The cells by their columns in the text, if nothing but spaces parts them.
    fn of_columns(lines: &[Line], margin: Option<usize>) -> Option<Self> {
        let frames =
            lines.iter().map(|line| Some(line.text.split_once(FRAMES)?.1.rsplit_once(FRAMES)?.0));
        let frames: Option<Vec<&str>> = frames.collect();
        let is_framed = frames.is_some();
        let texts = frames.unwrap_or_else(|| lines.iter().map(|it| &*it.text).collect());
        let texts: Vec<Vec<char>> = texts.iter().map(|text| text.chars().collect()).collect();
        let places = || texts.iter().flat_map(|text| (0..text.len()).filter(|&x| text[x] != SPACE));
        let first = places().min()?;
        let is_pitch = |&it: &usize| {
            places().all(|x| (x - first) % it == 0) && places().any(|x| x == first + it)
        };
        let pitch = [3, 2].into_iter().find(is_pitch).unwrap_or(1);
        let is_unaligned =
            pitch == 1 && lines.iter().all(|it| it.is_spaced() && it.width() == lines[0].width());
        // Symbols that are all far apart do not show how wide a cell is.
        let is_sparse = pitch > 1 && lines.iter().all(|it| it.width() < 2);
        if is_unaligned || is_sparse || texts.iter().flatten().any(|&it| it != SPACE && is_gap(it))
        {
            return None;
        }
        // With no words to line up with, each four spaces are taken for an indent.
        let margin = if is_framed { 0 } else { margin.unwrap_or(first / 4 * 4).min(first) };
        let start = margin + (first - margin) % pitch;
        let cells = |text: &[char]| text.iter().copied().skip(start).step_by(pitch).collect();
        Self::new(
            lines.iter().zip(&texts).map(|(line, text)| (line.number, cells(text))).collect(),
            false,
            is_framed,
        )
    }

    /// The columns and the rows of the smallest box that holds every symbol.
    fn drawn_part(&self) -> (Range<usize>, Range<usize>) {
        let span =
            |used: Vec<usize>| used.first().zip(used.last()).map_or(0..0, |(&a, &b)| a..b + 1);
        let xs =
            (0..self.rows[0].1.len()).filter(|&x| self.rows.iter().any(|row| row.1[x] != SPACE));
        let ys = (0..self.rows.len()).filter(|&y| self.rows[y].1.iter().any(|&it| it != SPACE));
        (span(xs.collect()), span(ys.collect()))
    }

    fn part(&self, xs: Range<usize>, ys: Range<usize>) -> Vec<Row> {
        self.rows[ys].iter().map(|row| (row.0, row.1[xs.clone()].to_vec())).collect()
    }
}

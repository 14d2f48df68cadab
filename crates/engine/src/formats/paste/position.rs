//! Reads a sheet as a position. A writer keeps to one symbol for covered cells and one for zeros, so
//! each choice of the two is put to the rules.

use super::{
    look::{Look, SPACE},
    sheet::{MARGIN, Sheet},
};
use crate::symbols::{Cost, Fit, Meaning, Total};

/// A game opens every cell around a 0.
const UNOPENED_ZERO: Cost = 2;
const SECOND_COVER: Cost = 3;
/// A position that cannot be is still read, for the solver to say why.
const WRONG_TOTAL: Cost = 5;
const WRONG_NUMBERS: Cost = 20;

/// A meaning for each symbol.
#[derive(Clone)]
pub struct Reading {
    pub meanings: Vec<Meaning>,
    pub fit: Fit,
    cost: Cost,
}

/// The likeliest reading first, and then its rivals.
pub fn readings(sheet: &Sheet, total: Total) -> Vec<Reading> {
    let choices = |cost: fn(Look) -> Option<Cost>| {
        let symbols = sheet.looks.iter().enumerate();
        symbols.filter_map(move |(at, &look)| Some((Some(at), cost(look)?))).chain([(None, 0)])
    };
    let mut readings = Vec::new();
    for (cover, cover_cost) in choices(as_cover) {
        for (zero, zero_cost) in choices(as_zero).filter(|it| is_natural(sheet, cover, it.0)) {
            let found = read(sheet, cover, zero, total).into_iter().flatten();
            readings
                .extend(found.map(|it| Reading { cost: it.cost + cover_cost + zero_cost, ..it }));
        }
    }
    readings.sort_by_key(|reading| reading.cost);
    let most = readings.first().map_or(0, |best| best.cost + MARGIN);
    readings.retain(|reading| reading.cost <= most);
    readings
}

fn as_cover(look: Look) -> Option<Cost> {
    match look {
        Look::Dot | Look::Plain | Look::Tile | Look::Covered | Look::Question | Look::Unknown => {
            Some(0)
        }
        Look::Cross => Some(1),
        Look::Empty => Some(2),
        _ => None,
    }
}

fn as_zero(look: Look) -> Option<Cost> {
    match look {
        Look::Plain | Look::Empty | Look::Unknown => Some(0),
        Look::Dot => Some(1),
        Look::Tile | Look::B => Some(2),
        _ => None,
    }
}

/// Whether anyone would write a position with these symbols for a covered cell and for a 0.
fn is_natural(sheet: &Sheet, cover: Option<usize>, zero: Option<usize>) -> bool {
    let look = |at: Option<usize>| at.map(|at| sheet.looks[at]);
    let may_have_zero = sheet.has_numbers() && !sheet.has(|it| it == Look::Number(0));
    let needs_cover =
        look(zero) == Some(Look::Dot) || sheet.has(|it| it.is_mine() || it == Look::Unknown);
    (zero.is_none() || may_have_zero && zero != cover)
        && (cover.is_some() || !needs_cover)
        && (look(cover) != Some(Look::Unknown) || sheet.has_numbers())
        && (sheet.has_sure_edges || zero.is_some_and(|at| sheet.symbols[at] == SPACE))
}

/// The readings that have these symbols for a covered cell and for a 0.
fn read(
    sheet: &Sheet,
    cover: Option<usize>,
    zero: Option<usize>,
    total: Total,
) -> Option<Vec<Reading>> {
    let mixes = |look| matches!(look, Look::Dot | Look::Tile | Look::Covered | Look::Question);
    let candidates = sheet.looks.iter().enumerate().map(|(at, &look)| match look {
        _ if Some(at) == cover => vec![(Meaning::Covered, 0)],
        _ if Some(at) == zero => vec![(Meaning::Number(0), 0)],
        Look::Number(number) => vec![(Meaning::Number(number), 0)],
        Look::Flag => vec![(Meaning::Flag, 0)],
        Look::Question if cover.is_some_and(|at| as_zero(sheet.looks[at]) == Some(0)) => {
            vec![(Meaning::Covered, SECOND_COVER)]
        }
        Look::Question => vec![(Meaning::Covered, 0)],
        _ if look.is_mine() => vec![(Meaning::Mine, 0)],
        // It is a mark only if it cannot be anything else, such as a mistyped number.
        Look::Unknown if sheet.symbols[at] != SPACE => {
            vec![(Meaning::Mine, 0), (Meaning::Safe, MARGIN)]
        }
        _ if mixes(look) && cover.is_some_and(|at| mixes(sheet.looks[at])) => {
            vec![(Meaning::Covered, SECOND_COVER)]
        }
        _ => vec![],
    });
    let found = sheet.interpret(candidates.collect(), total)?;
    let is_unknown = |at: Option<usize>| at.is_some_and(|at| sheet.looks[at] == Look::Unknown);
    let is_unopened =
        sheet.touch(|at| Some(at) == zero, |at| found.meanings[at] == Meaning::Covered);
    let has_one_meaning = zero.is_none()
        && !sheet.has(|it| it == Look::Unknown)
        && (!sheet.has(Look::is_mine)
            || cover.is_some_and(|at| matches!(sheet.looks[at], Look::Covered | Look::Tile)));
    let misfit = match found.fit {
        _ if found.meanings.contains(&Meaning::Safe) || is_unopened && is_unknown(zero) => {
            return None;
        }
        Fit::Fits => 0,
        Fit::WrongTotal if !sheet.has(|it| it == Look::Unknown) => WRONG_TOTAL,
        Fit::WrongNumbers(_) if has_one_meaning => WRONG_NUMBERS,
        _ => return None,
    };
    let cost = found.cost as Cost + misfit + if is_unopened { UNOPENED_ZERO } else { 0 };
    let mut readings = vec![Reading { meanings: found.meanings, fit: found.fit, cost }];
    for (at, others) in found.alternatives.iter().enumerate() {
        for &other in others {
            let mut rival = readings[0].clone();
            rival.meanings[at] = other;
            readings.push(rival);
        }
    }
    Some(readings)
}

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
        Look::Dot | Look::B => Some(1),
        Look::Tile => Some(2),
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
    let candidates = (0..sheet.looks.len()).map(|at| match at {
        _ if Some(at) == cover => vec![(Meaning::Covered, 0)],
        _ if Some(at) == zero => vec![(Meaning::Number(0), 0)],
        _ => other_candidates(sheet, at, cover.map(|at| sheet.looks[at])),
    });
    let found = sheet.interpret(candidates.collect(), total)?;
    let is_covered = |at: usize| found.meanings[at] == Meaning::Covered;
    let is_unopened = sheet.touch(|at| Some(at) == zero, is_covered);

    // Only the rules speak for an unknown symbol, so everything must bear them out.
    let mut unknown = (0..sheet.looks.len()).filter(|&at| sheet.looks[at].is_unknown());
    let is_borne_out = |at: usize| match found.meanings[at] {
        Meaning::Number(_) => Some(at) == zero && !is_unopened,
        _ => true,
    };
    let has_plain_cover =
        cover.is_some_and(|at| matches!(sheet.looks[at], Look::Covered | Look::Tile));
    let misfit = match found.fit {
        Fit::Fits if unknown.all(is_borne_out) => 0,
        _ if sheet.has(Look::is_unknown) => return None,
        Fit::WrongTotal => WRONG_TOTAL,
        _ if zero.is_none() && (has_plain_cover || !sheet.has(Look::is_mine)) => WRONG_NUMBERS,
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

/// What a symbol may be, if it is neither the one for covered cells nor the one for zeros.
fn other_candidates(sheet: &Sheet, at: usize, cover: Option<Look>) -> Vec<(Meaning, Cost)> {
    let mixes = |look| matches!(look, Look::Dot | Look::Tile | Look::Covered | Look::Question);
    let only = match sheet.looks[at] {
        Look::Number(number) => (Meaning::Number(number), 0),
        Look::Flag => (Meaning::Flag, 0),
        Look::Question if cover.and_then(as_zero) == Some(0) => (Meaning::Covered, SECOND_COVER),
        Look::Question => (Meaning::Covered, 0),
        look if look.is_mine() => (Meaning::Mine, 0),
        look if mixes(look) && cover.is_some_and(mixes) && sheet.has_numbers() => {
            (Meaning::Covered, SECOND_COVER)
        }
        // It is a mark only if it cannot be a mistyped number.
        Look::Unknown if sheet.symbols[at] != SPACE => {
            let numbers = (0..=8).map(|number| (Meaning::Number(number), MARGIN));
            return numbers.chain([(Meaning::Mine, 0)]).collect();
        }
        _ => return Vec::new(),
    };
    vec![only]
}

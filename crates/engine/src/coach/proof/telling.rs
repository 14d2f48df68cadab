//! Turns deductions into steps, and a story into pages.

use super::{
    Deduction, Proof, Step,
    inference::{Argument, Inference},
    of_clues, of_numbers,
    paging::{conclude, page},
    story::{Beat, World},
};
use crate::{
    Board, Clue, Coord, Grade, Mark, Page, Pattern, Phrase, Place, PuzzleRule,
    coach::page::mine_or_safe, grid::Grid,
};

pub fn tell(board: &Board, deductions: &[Deduction]) -> Proof {
    let steps = deductions.iter().enumerate();
    let steps =
        steps.map(|(index, deduction)| step(board, deduction, index + 1 == deductions.len()));
    Proof { steps: steps.collect(), has_true_numbers: !board.has_rule(PuzzleRule::Liar) }
}

fn step(board: &Board, deduction: &Deduction, is_last: bool) -> Step {
    let mut is_known = Grid::filled(board.size(), false);
    deduction.premises.iter().for_each(|&mine| is_known[mine] = true);
    let clue_at = |place| Some(board.clue(place)?.given(&|cell| is_known[cell].then_some(true)));
    let world = World(deduction.clues.iter().filter_map(|&place| clue_at(place)).collect());
    let is_area = |place: &Place| !matches!(place, Place::Cell(_) | Place::Board);
    let mut step = Step {
        pattern: Pattern::OneNumber,
        clues: deduction.clues.iter().filter_map(|place| place.cell()).collect(),
        areas: deduction.clues.iter().copied().filter(is_area).collect(),
        uses_mine_total: deduction.grade == Grade::MineTotal,
        safe: if is_last { deduction.safe.clone() } else { Vec::new() },
        mines: deduction.mines.clone(),
        flagged: deduction.is_flagged,
        pages: Vec::new(),
    };
    let premises = Page::empty().mark(deduction.premises.clone(), Mark::Mine);
    let are_numbers = world.0.iter().all(|clue| clue.plain_number().is_some());
    let mut title = None;
    (step.pattern, step.pages) = match (deduction.grade, &world.0[..]) {
        (Grade::OneNumber, [number]) if are_numbers => {
            (Pattern::OneNumber, vec![of_numbers::one(number, &step, &premises)])
        }
        (Grade::TwoNumbers, [greater, lesser]) if are_numbers => {
            let wall = of_numbers::wall(board, greater, lesser, &clue_at);
            of_numbers::two(greater, lesser, wall, &step, &premises)
        }
        (Grade::OneNumber, [clue]) => {
            (Pattern::OneNumber, at_one_look(Inference::of_one(clue), &step, &premises))
        }
        (Grade::TwoNumbers, [taker, giver]) => {
            title = Some(Phrase::new("coach-pattern-two-clues", []));
            (Pattern::TwoNumbers, at_one_look(Inference::of_two(taker, giver), &step, &premises))
        }
        _ => {
            let total = world.0.iter().find(|clue| clue.place == Place::Board);
            let mut pages =
                Vec::from_iter(total.map(|total| page(&premises, &[mines_left(total)], &[])));
            let sum = sum_that_proves(&world, &step);
            if sum.is_none() {
                // A story proves only the cell that it begins with.
                step.safe.truncate(1);
                step.mines.truncate(1);
                pages.extend(chain(&step, &world, &premises));
            } else {
                title = total.is_none().then(|| Phrase::new("coach-pattern-adding-up", []));
                pages.extend(at_one_look(sum, &step, &premises));
            }
            (if total.is_some() { Pattern::Counting } else { Pattern::Chain }, pages)
        }
    };
    for page in &mut step.pages {
        page.title = title.clone().or_else(|| step.pattern.title());
    }
    step
}

/// Adding up is easier to follow than supposing, where it does the whole of `step`.
fn sum_that_proves(world: &World, step: &Step) -> Option<Inference> {
    let settles = |all: &[Coord], some: &[Coord]| {
        all.len() >= some.len() && some.first().is_none_or(|cell| all.contains(cell))
    };
    let mut sums = world.sums(step.uses_mine_total).into_iter();
    sums.find(|sum| settles(&sum.safe, &step.safe) && settles(&sum.mines, &step.mines))
}

fn at_one_look(inference: Option<Inference>, step: &Step, premises: &Page) -> Vec<Page> {
    let inference = inference.expect("the prover has drawn it from the same clues");
    let mut pages = of_clues::pages(&inference, premises, &mut Vec::new());
    let last = pages.pop().map(|last| conclude(last, step));
    pages.into_iter().chain(last).collect()
}

/// Says how many of the board's mines are left to find.
fn mines_left(clue: &Clue) -> Phrase {
    let total = clue.counts.least;
    match (clue.found, total - clue.found) {
        (0, _) => Phrase::new("coach-count-none-found", [("total", total.into())]),
        (_, 0) => Phrase::new("coach-count-all-found", [("total", total.into())]),
        (found, left) => Phrase::new(
            "coach-count-some-found",
            [("total", total.into()), ("found", found.into()), ("left", left.into())],
        ),
    }
}

fn chain(step: &Step, world: &World, premises: &Page) -> Vec<Page> {
    let (cell, is_mine) =
        step.safe.first().map_or_else(|| (step.mines[0], true), |&cell| (cell, false));
    let ending = Phrase::new("coach-conclusion", [("cell", mine_or_safe(is_mine).into())]);
    let Some(beats) = world.refute(cell, !is_mine) else {
        let local = world.0.iter().filter(|clue| clue.place != Place::Board);
        let base = premises.clone().mark(local.flat_map(|clue| clue.cells.clone()), Mark::Group);
        let opposite = mine_or_safe(!is_mine);
        let summary = if step.uses_mine_total {
            Phrase::new("coach-every-way-breaks-total", [("cell", opposite.into())])
        } else {
            Phrase::new("coach-every-way-breaks-number", [("cell", opposite.into())])
        };
        let page = page(&base, &[summary, ending], &[Place::Cell(cell)]);
        return vec![conclude(page.pointing_at(step.places()), step)];
    };

    // What is supposed so far, and for each open supposition the same from before it was made.
    let (mut supposed, mut open) = (premises.clone(), Vec::<(Coord, bool, Page)>::new());
    let (mut pages, mut introduced) = (Vec::new(), Vec::new());
    for beat in beats {
        let inference = match beat {
            Beat::Infer(inference) => inference,
            Beat::Suppose { cell, mine } => {
                let line = if open.is_empty() {
                    Phrase::new("coach-suppose", [("cell", mine_or_safe(mine).into())])
                } else {
                    Phrase::new("coach-suppose-also", [("cell", mine_or_safe(mine).into())])
                };
                open.push((cell, mine, supposed.clone()));
                supposed = supposed.mark([cell], Mark::supposing(mine));
                pages.push(page(&supposed, &[line], &[Place::Cell(cell)]));
                continue;
            }
        };
        let subject = Place::Cell(open.last().map_or(cell, |&(cell, ..)| cell));
        pages.extend(beat_pages(&inference, subject, &supposed, &mut introduced));
        let follows = |page: Page| {
            page.mark(inference.mines.clone(), Mark::SupposedMine)
                .mark(inference.safe.clone(), Mark::SupposedSafe)
        };
        let last = pages.pop().map(follows);
        pages.extend(last);
        supposed = follows(supposed);
        if inference.is_break() {
            let (cell, mine, before) = open.pop().expect("a break ends a supposition");
            supposed = before.mark([cell], Mark::supposing(!mine));
            if !open.is_empty() {
                let line =
                    Phrase::new("coach-would-have-to-be", [("cell", mine_or_safe(!mine).into())]);
                pages.push(page(&supposed, &[line], &[Place::Cell(cell)]));
            }
        }
    }
    pages.push(conclude(page(premises, &[ending], &[Place::Cell(cell)]), step));
    pages
}

/// The cell that is supposed, `subject`, keeps its letter on show.
fn beat_pages(
    inference: &Inference,
    subject: Place,
    supposed: &Page,
    introduced: &mut Vec<Place>,
) -> Vec<Page> {
    if let Some(page) = of_numbers::in_story(inference, subject, supposed) {
        return vec![page];
    }
    let mut pages = Vec::new();
    if let Argument::Groups { whole, .. } = &inference.argument
        && let left @ 0.. = whole.counts.least - whole.found
        && whole.place == Place::Board
    {
        pages.push(page(
            supposed,
            &[Phrase::new("coach-would-be-left", [("left", left.into())])],
            &[],
        ));
    }
    pages.extend(of_clues::pages(inference, supposed, introduced));
    pages.iter_mut().for_each(|page| page.name(subject));
    pages
}

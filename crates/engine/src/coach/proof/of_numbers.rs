//! The words for one or two numbers that tell the truth.

use super::{
    Step,
    inference::{Argument, Inference, need, shared_and_own},
    paging::{conclude, page},
};
use crate::{Board, Clue, Coord, Mark, Page, Pattern, Phrase, Place, PuzzleRule, Shape};

fn shown(number: &Clue) -> i32 {
    number.counts.least
}

pub fn one(number: &Clue, step: &Step, premises: &Page) -> Page {
    let line = if step.mines.is_empty() {
        Phrase::new(
            "coach-satisfied",
            [("number", shown(number).into()), ("safe", step.safe.len().into())],
        )
    } else {
        Phrase::new("coach-all-mines", [("number", shown(number).into())])
    };
    conclude(page(premises, &[line], &[number.place]).pointing_at([number.place]), step)
}

/// `wall` is the longer pattern that the two are part of.
pub fn two(
    greater: &Clue,
    lesser: &Clue,
    wall: Option<Pattern>,
    step: &Step,
    premises: &Page,
) -> (Pattern, Vec<Page>) {
    let (is_reduced, both) = (greater.found + lesser.found > 0, [greater.place, lesser.place]);
    let (need, most, mines, safe) =
        (need(greater), need(lesser), step.mines.len(), step.safe.len());
    let pattern = match (need, most) {
        (2, 1) if let Some(wall) = wall => wall,
        (1 | 2, 1) if is_reduced => Pattern::Reduction,
        (1, 1) => Pattern::OneOne,
        (2, 1) => Pattern::OneTwo,
        _ => Pattern::TwoNumbers,
    };
    let ringed = premises.clone().pointing_at(both);
    let mut pages =
        Vec::from_iter(is_reduced.then(|| page(&ringed, &[reduction(greater, lesser)], &both)));
    let shared = ringed.mark(shared_and_own(greater, lesser).0, Mark::Group);
    if mines == 0 {
        let line = Phrase::new("coach-pair-inside", [("need", need.into()), ("safe", safe.into())]);
        pages.push(conclude(page(&shared, &[line], &both), step));
        return (pattern, pages);
    }
    let line = Phrase::new(
        "coach-pair-outside",
        [("need", need.into()), ("most", most.into()), ("mines", mines.into())],
    );
    let mut last = page(&shared, &[line], &both).mark(step.mines.clone(), Mark::Mine);
    pages.push(last.clone());
    if safe > 0 {
        let line =
            Phrase::new("coach-pair-used-up", [("most", most.into()), ("safe", safe.into())]);
        last = conclude(page(&last, &[line], &both), step);
        pages.push(last.clone());
    }
    let rule = match pattern {
        Pattern::OneTwoOne => Some(Phrase::new("coach-wall-one-two-one", [])),
        Pattern::OneTwoTwoOne => Some(Phrase::new("coach-wall-one-two-two-one", [])),
        _ => None,
    };
    pages.extend(rule.map(|line| page(&last, &[line], &[])));
    (pattern, pages)
}

/// Says what two numbers need once their known mines are taken away.
fn reduction(a: &Clue, b: &Clue) -> Phrase {
    let pattern = match (need(a), need(b)) {
        (1, 1) => "one-one",
        (2, 1) => "one-two",
        _ => "other",
    };
    Phrase::new(
        "coach-reduce",
        [
            ("a-number", shown(a).into()),
            ("a-known", a.found.into()),
            ("a-need", need(a).into()),
            ("b-number", shown(b).into()),
            ("b-known", b.found.into()),
            ("b-need", need(b).into()),
            ("pattern", pattern.into()),
        ],
    )
}

/// The longer pattern that a 1-2 is part of: the next numbers in line, with the covered cells of
/// all of them on one side. These rules hold only where a number counts the eight around it.
pub fn wall(
    board: &Board,
    two: &Clue,
    one: &Clue,
    clue_at: &dyn Fn(Place) -> Option<Clue>,
) -> Option<Pattern> {
    if !matches!(board.size().shape(), Shape::Square | Shape::Torus)
        || board.has_rule(PuzzleRule::Cross)
    {
        return None;
    }
    let (from, to) = one.place.cell().zip(two.place.cell())?;
    let (right, down) = (i16::from(to.x) - i16::from(from.x), i16::from(to.y) - i16::from(from.y));
    let side = |cell: &Coord| if right == 0 { cell.x } else { cell.y };
    let need = |steps: i16| {
        let cell = Coord::new(
            (i16::from(to.x) + steps * right).try_into().ok()?,
            (i16::from(to.y) + steps * down).try_into().ok()?,
        );
        let next = board.size().contains(cell).then(|| clue_at(Place::Cell(cell)))??;
        next.cells.iter().all(|cell| side(cell) == side(&two.cells[0])).then(|| need(&next))
    };
    match (right.abs() + down.abs(), [-1, 0, 1, 2].map(need)) {
        (1, [Some(1), Some(2), Some(1), _]) => Some(Pattern::OneTwoOne),
        (1, [Some(1), Some(2), Some(2), Some(1)]) => Some(Pattern::OneTwoTwoOne),
        _ => None,
    }
}

/// The page for a beat of a story about `subject`, if only true numbers take part in it.
pub fn in_story(inference: &Inference, subject: Place, supposed: &Page) -> Option<Page> {
    let (line, first, shared) = match &inference.argument {
        Argument::One(number) => {
            (beat_of_one(number, inference), number.plain_number()?, Vec::new())
        }
        Argument::Numbers(greater, lesser) => {
            let (shared, own) = shared_and_own(greater, lesser);
            (
                beat_of_two(need(greater), need(lesser), own.len(), inference),
                greater.place.cell()?,
                shared,
            )
        }
        Argument::Share { .. } | Argument::Groups { .. } => return None,
    };
    let page = page(supposed, &[line], &[vec![subject], inference.places()].concat());
    let page = page.pointing_at(inference.places()).mark(shared, Mark::Group);
    Some(page.mark(inference.is_break().then_some(first), Mark::Wrong))
}

fn beat_of_one(clue: &Clue, inference: &Inference) -> Phrase {
    let number = shown(clue);
    match (inference.mines.len(), inference.safe.len()) {
        (0, 0) if need(clue) < 0 => {
            Phrase::new("coach-breaks-too-many", [("number", number.into())])
        }
        (0, 0) => Phrase::new("coach-breaks-too-few", [("number", number.into())]),
        (0, safe) => Phrase::new(
            "coach-would-be-satisfied",
            [("number", number.into()), ("safe", safe.into())],
        ),
        (mines, _) => Phrase::new(
            "coach-would-be-mines",
            [("number", number.into()), ("mines", mines.into())],
        ),
    }
}

/// The two numbers need `need` and `most` mines, and the first has `own` cells to itself.
fn beat_of_two(need: i32, most: i32, own: usize, inference: &Inference) -> Phrase {
    let safe = inference.safe.len();
    match (inference.is_break(), own) {
        (true, 0) => {
            Phrase::new("coach-breaks-pair-inside", [("need", need.into()), ("most", most.into())])
        }
        (true, _) => Phrase::new(
            "coach-breaks-pair-outside",
            [("need", need.into()), ("most", most.into()), ("own", own.into())],
        ),
        (false, 0) => {
            Phrase::new("coach-would-be-inside", [("need", need.into()), ("safe", safe.into())])
        }
        (false, _) => Phrase::new(
            "coach-would-be-outside",
            [
                ("need", need.into()),
                ("most", most.into()),
                ("mines", own.into()),
                ("safe", safe.into()),
            ],
        ),
    }
}

//! The words for clues of any kind. They are the same whether the marks are proved or only supposed.

use super::{
    inference::{Argument, Inference, shared_and_own},
    paging::page,
};
use crate::{Clue, Counts, Group, Mark, Page, Phrase, Place};

/// A longer sum is given as its result alone.
const MOST_TERMS: usize = 9;
/// Among more groups than this, a block has only the outline of its group.
const MOST_OUTLINED_BLOCKS: usize = 4;

/// The pages of an inference, without the marks of what it settles. A clue that has been
/// `introduced` is not explained again.
pub fn pages(inference: &Inference, base: &Page, introduced: &mut Vec<Place>) -> Vec<Page> {
    let about =
        |lines: &[Phrase], named: &[Place]| page(base, lines, named).pointing_at(named.to_vec());
    let mut standing_of = |clue: &Clue| {
        Some(standing(clue, introduced))
            .filter(|lines| !lines.is_empty())
            .map(|lines| about(&lines, &[clue.place]))
    };
    let (mut pages, last) = match &inference.argument {
        Argument::One(clue) => {
            let lines =
                [standing(clue, introduced), vec![outcome_of_one(clue, inference)]].concat();
            (Vec::new(), about(&lines, &[clue.place]))
        }
        Argument::Share { taker, giver, counts } => {
            let (shared, _) = shared_and_own(taker, giver);
            let is_of_shared =
                inference.safe.iter().chain(&inference.mines).any(|cell| shared.contains(cell));
            let mut pages = Vec::from_iter([taker, giver].into_iter().filter_map(standing_of));
            let share = share(giver, *counts, shared.len() as i32);
            let striped = |lines: &[Phrase]| {
                about(lines, &[taker.place, giver.place]).mark(shared.clone(), Mark::Group)
            };
            // The marks of what is settled would hide the stripes before they were spoken of.
            if is_of_shared {
                pages.push(striped(&[share]));
                (
                    pages,
                    striped(&[Phrase::new(
                        "coach-only-if-shared",
                        [("mines", inference.mines.len().into())],
                    )]),
                )
            } else {
                (pages, striped(&[share, outcome(inference)]))
            }
        }
        Argument::Groups { whole, groups, is_at_least } => {
            let (clues, groups): (Vec<Place>, Vec<Group>) = groups.iter().cloned().unzip();
            let sum = sum(&groups, *is_at_least);
            let (before, last) = if whole.place == Place::Board {
                let outcome = outcome_of_total(whole, &groups, *is_at_least, inference);
                (None, about(&Vec::from_iter(sum.into_iter().chain([outcome])), &[]))
            } else {
                let lines = Vec::from_iter(sum.into_iter().chain([outcome(inference)]));
                (standing_of(whole), about(&lines, &[whole.place]))
            };
            let is_crowded = groups.len() > MOST_OUTLINED_BLOCKS;
            let clues =
                clues.into_iter().filter(|clue| !is_crowded || !matches!(clue, Place::Block(_)));
            (Vec::from_iter(before), Page { groups, ..last.pointing_at(clues) })
        }
        Argument::Numbers(..) => unreachable!("two numbers have words of their own"),
    };
    let broken =
        last.named.first().and_then(|label| label.place.cell()).filter(|_| inference.is_break());
    pages.push(last.mark(broken, Mark::Wrong));
    pages
}

/// What a clue says, and what it still needs, as far as that cannot be read off the board.
fn standing(clue: &Clue, introduced: &mut Vec<Place>) -> Vec<Phrase> {
    let Counts { least, most, skips_middle } = clue.counts;
    let mut lines = Vec::from_iter(match clue.place {
        Place::Cell(_) if skips_middle => Some(Phrase::new(
            "coach-liar-means",
            [("number", (most - 1).into()), ("least", least.into()), ("most", most.into())],
        )),
        // A block has nothing to count, so this is all that there is to say of it.
        Place::Block(_) => Some(Phrase::new("coach-block-needs", [])),
        place if introduced.contains(&place) && clue.found > 0 => None,
        Place::Row(_) => Some(Phrase::new("coach-row-holds", [("count", least.into())])),
        Place::Column(_) => Some(Phrase::new("coach-column-holds", [("count", least.into())])),
        Place::Colour(_) => Some(Phrase::new("coach-colour-holds", [("count", least.into())])),
        Place::Cell(_) | Place::Board => None,
    });
    introduced.push(clue.place);
    let (found, room) = (clue.found, clue.room());
    match clue.needs() {
        Some(needs) if needs.skips_middle && found > 0 => lines.push(Phrase::new(
            "coach-needs-either",
            [("found", found.into()), ("least", needs.least.into()), ("most", needs.most.into())],
        )),
        Some(needs) if needs.is_exact() && (found > 0 || skips_middle && least >= 0) => {
            lines.push(Phrase::new(
                "coach-still-needs",
                [("found", found.into()), ("room", room.into()), ("need", needs.least.into())],
            ));
        }
        _ => {}
    }
    lines
}

fn outcome_of_one(clue: &Clue, inference: &Inference) -> Phrase {
    match (inference.mines.len(), inference.safe.len()) {
        (0, 0) if matches!(clue.place, Place::Block(_)) => Phrase::new("coach-breaks-block", []),
        (0, 0) => Phrase::new(
            "coach-breaks-clue",
            [("found", clue.found.into()), ("room", clue.room().into())],
        ),
        (0, safe) => Phrase::new("coach-rest-safe", [("safe", safe.into())]),
        (mines, _) => Phrase::new("coach-rest-mines", [("mines", mines.into())]),
    }
}

/// What follows for the cells that `[A]` has to itself.
fn outcome(inference: &Inference) -> Phrase {
    match (inference.mines.len(), inference.safe.len()) {
        (0, 0) => Phrase::new("coach-cannot-be-right", []),
        (0, safe) => Phrase::new("coach-only-if-safe", [("safe", safe.into())]),
        (mines, _) => Phrase::new("coach-only-if-mines", [("mines", mines.into())]),
    }
}

/// Says what `giver` puts into the `shared` cells.
fn share(giver: &Clue, counts: Counts, shared: i32) -> Phrase {
    let (Counts { least, most, skips_middle }, own) = (counts, giver.room() - shared);
    let bound = match () {
        () if least == most => "exactly",
        () if skips_middle => "either",
        () if least == 0 => "at-most",
        () if most == shared => "at-least",
        () => "between",
    };
    let elsewhere = if least == 0 { 0 } else { own };
    Phrase::new(
        "coach-share",
        [
            ("bound", bound.into()),
            ("least", least.into()),
            ("most", most.into()),
            ("shared", shared.into()),
            ("own", elsewhere.into()),
        ],
    )
}

/// Adds up the groups, as in "2 + 1 = 3".
fn sum(groups: &[Group], is_at_least: bool) -> Option<Phrase> {
    let total: u32 = groups.iter().map(|group| u32::from(group.count)).sum();
    let terms = Vec::from_iter(groups.iter().map(|group| group.count.to_string()));
    let sum = match groups.len() {
        0 => return None,
        2..=MOST_TERMS => format!("{} = {total}", terms.join(" + ")),
        _ => total.to_string(),
    };
    let count = groups.len();
    Some(if is_at_least {
        Phrase::new("coach-groups-need", [("groups", count.into()), ("sum", sum.into())])
    } else {
        Phrase::new("coach-groups-hold", [("groups", count.into()), ("sum", sum.into())])
    })
}

/// What the groups leave for the rest of the board.
fn outcome_of_total(
    total: &Clue,
    groups: &[Group],
    is_at_least: bool,
    inference: &Inference,
) -> Phrase {
    let rest = total.cells.len() - groups.iter().map(|group| group.cells.len()).sum::<usize>();
    match (inference.is_break(), is_at_least, groups.is_empty()) {
        (true, true, _) => Phrase::new("coach-breaks-total", []),
        (true, false, _) => Phrase::new("coach-breaks-no-room", [("rest", rest.into())]),
        (false, true, true) => Phrase::new("coach-count-rest-safe", []),
        (false, false, true) => Phrase::new("coach-count-rest-mines", []),
        (false, true, false) => Phrase::new("coach-count-leaves-safe", [("safe", rest.into())]),
        (false, false, false) => Phrase::new("coach-count-leaves-mines", [("mines", rest.into())]),
    }
}

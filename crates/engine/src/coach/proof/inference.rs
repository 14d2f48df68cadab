//! What a person can see at one look: in one clue, in two, or by adding up groups of cells.

use std::cmp::Reverse;

use crate::{Clue, Coord, Counts, Group, Place};

/// Groups are picked greedily, starting from each of this many in turn.
const FIRST_PICKS: usize = 12;

/// An argument, and the cells that it settles. If it settles none, it shows that a clue is broken.
#[derive(Clone, Debug)]
pub struct Inference {
    pub argument: Argument,
    pub safe: Vec<Coord>,
    pub mines: Vec<Coord>,
}

#[derive(Clone, Debug)]
pub enum Argument {
    One(Clue),
    /// Two true numbers. The one that needs more comes first.
    Numbers(Clue, Clue),
    /// Because of `giver`, the cells that it shares with `taker` hold `counts`.
    Share {
        taker: Clue,
        giver: Clue,
        counts: Counts,
    },
    /// Other clues put at least, or else at most, so many mines into separate groups of `whole`'s cells.
    Groups {
        whole: Clue,
        groups: Vec<(Place, Group)>,
        is_at_least: bool,
    },
}

/// Those of `one`'s cells that `other` has too, and then the rest.
pub fn shared_and_own(one: &Clue, other: &Clue) -> (Vec<Coord>, Vec<Coord>) {
    one.cells.iter().partition(|cell| other.cells.contains(cell))
}

/// The mines that a true number still needs.
pub fn need(number: &Clue) -> i32 {
    number.counts.least - number.found
}

fn count(cells: &[Coord]) -> i32 {
    cells.len() as i32
}

impl Inference {
    fn settling(argument: Argument, cells: Vec<Coord>, are_mines: bool) -> Self {
        let (safe, mines) = if are_mines { (Vec::new(), cells) } else { (cells, Vec::new()) };
        Self { argument, safe, mines }
    }

    fn breaking(argument: Argument) -> Self {
        Self::settling(argument, Vec::new(), false)
    }

    pub fn is_break(&self) -> bool {
        self.safe.is_empty() && self.mines.is_empty()
    }

    pub fn places(&self) -> Vec<Place> {
        match &self.argument {
            Argument::One(clue) => vec![clue.place],
            Argument::Numbers(one, other) | Argument::Share { taker: one, giver: other, .. } => {
                vec![one.place, other.place]
            }
            Argument::Groups { whole, groups, .. } => {
                groups.iter().map(|&(place, _)| place).chain([whole.place]).collect()
            }
        }
    }

    pub fn of_one(clue: &Clue) -> Option<Self> {
        let argument = || Argument::One(clue.clone());
        let Some(needs) = clue.needs() else { return Some(Self::breaking(argument())) };
        needs
            .settles(clue.room())
            .map(|are_mines| Self::settling(argument(), clue.cells.clone(), are_mines))
    }

    /// What `giver` tells `taker`. Neither must settle anything alone.
    pub fn of_two(taker: &Clue, giver: &Clue) -> Option<Self> {
        if !taker.cells.iter().any(|cell| giver.cells.contains(cell)) {
            return None;
        }
        let (shared, own) = shared_and_own(taker, giver);
        if taker.plain_number().and(giver.plain_number()).is_some() {
            return Self::of_numbers(taker, giver, own);
        }
        let (room, needs) = (count(&shared), taker.needs()?);
        let outcome = |counts| match needs.split(count(&own), counts) {
            None => Some((Vec::new(), false)),
            Some(bounds) => [&own, &shared].into_iter().zip(bounds).find_map(|(cells, bounds)| {
                bounds.settles(count(cells)).map(|are_mines| (cells.clone(), are_mines))
            }),
        };
        let given = giver.needs()?.in_part(room, giver.room() - room);
        let found = outcome(given)?;
        // A bound that the argument does without is left unsaid.
        let one_sided = [Counts::between(given.least, room), Counts::between(0, given.most)];
        let is_enough =
            |&counts: &Counts| !given.is_exact() && outcome(counts).as_ref() == Some(&found);
        let counts = one_sided.into_iter().find(is_enough).unwrap_or(given);
        let argument = Argument::Share { taker: taker.clone(), giver: giver.clone(), counts };
        Some(Self::settling(argument, found.0, found.1))
    }

    /// If `greater` needs all of its `own` cells to make up the difference, `lesser`'s own are safe.
    fn of_numbers(greater: &Clue, lesser: &Clue, own: Vec<Coord>) -> Option<Self> {
        let argument = || Argument::Numbers(greater.clone(), lesser.clone());
        match count(&own) - (need(greater) - need(lesser)) {
            ..0 => Some(Self::breaking(argument())),
            0 => {
                let (_, safe) = shared_and_own(lesser, greater);
                Some(Self { argument: argument(), safe, mines: own })
                    .filter(|found| !found.is_break())
            }
            _ => None,
        }
    }

    /// What follows for the rest of `whole`, from the least or the most that `others` put into it.
    pub fn of_groups(whole: &Clue, others: &[Clue], is_at_least: bool) -> Option<Self> {
        let needs = whole.needs()?;
        // What `whole` has to spare, in mines or else in safe cells.
        let spare = if is_at_least { needs.most } else { whole.room() - needs.least };
        let parts =
            others.iter().filter(|other| other.place != whole.place && other.place != Place::Board);
        let parts = parts.filter_map(|other| {
            let cells = match whole.place {
                Place::Board => other.cells.clone(),
                _ => shared_and_own(other, whole).0,
            };
            let given = other.needs()?.in_part(count(&cells), other.room() - count(&cells));
            let (mines, takes) = if is_at_least {
                (given.least, given.least)
            } else {
                (given.most, count(&cells) - given.most)
            };
            (takes > 0).then_some(Part {
                place: other.place,
                group: Group { cells, count: mines as u8 },
                takes,
            })
        });
        let parts = greediest(parts.collect(), spare)?;
        // One group would be a pair of clues.
        if parts.len() < 2 && whole.place != Place::Board {
            return None;
        }
        let is_broken = parts.iter().map(|part| part.takes).sum::<i32>() > spare;
        let mut rest = whole.cells.clone();
        parts.iter().for_each(|part| rest.retain(|cell| !part.group.cells.contains(cell)));
        let groups = parts.into_iter().map(|part| (part.place, part.group)).collect();
        let argument = Argument::Groups { whole: whole.clone(), groups, is_at_least };
        match is_broken {
            true => Some(Self::breaking(argument)),
            false => (!rest.is_empty()).then(|| Self::settling(argument, rest, !is_at_least)),
        }
    }
}

/// A group, and how much of what is to spare it takes.
#[derive(Clone)]
struct Part {
    place: Place,
    group: Group,
    takes: i32,
}

/// Parts that share no cell and take as much as can be found, if that is at least `spare`.
fn greediest(mut parts: Vec<Part>, spare: i32) -> Option<Vec<Part>> {
    let takes = |parts: &[&Part]| parts.iter().map(|part| part.takes).sum::<i32>();
    if takes(&Vec::from_iter(&parts)) < spare {
        return None;
    }
    tiny_sort::stable::sort_by_key(&mut parts, |part| {
        (Reverse(part.takes), part.group.cells.len())
    });
    let starting_at = |first: usize| {
        let (mut picked, mut taken) = (Vec::new(), Vec::new());
        for part in parts.get(first).into_iter().chain(&parts) {
            if !part.group.cells.iter().any(|cell| taken.contains(cell)) {
                taken.extend_from_slice(&part.group.cells);
                picked.push(part);
            }
        }
        picked
    };
    let tries = (0..parts.len().clamp(1, FIRST_PICKS)).map(starting_at);
    let best = tries.min_by_key(|picked| (Reverse(takes(picked)), picked.len()))?;
    (takes(&best) >= spare).then(|| best.into_iter().cloned().collect())
}

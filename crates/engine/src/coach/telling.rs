//! Turns a proof into pages.

use super::{
    Mark, Page, Pattern, Step,
    page::mine_or_safe,
    proof::Deduction,
    step::Proof,
    sum::{Overlap, Sum},
    suppose::{Beat, Break, World},
};
use crate::{
    Coord, Grade, Phrase, Position, Shape,
    solver::{Fact, Knowledge, Spot},
};

pub struct Teller<'a> {
    position: &'a Position,
    /// The position, with the mines of the steps so far.
    known: Knowledge,
}

impl<'a> Teller<'a> {
    /// With each deduction comes whether it is to be spelled out.
    pub fn tell(position: &'a Position, deductions: &[(Deduction, bool)]) -> Proof {
        let mut teller = Self { position, known: Knowledge::of(position) };
        let last = deductions.len() - 1;
        let steps = deductions
            .iter()
            .enumerate()
            .map(|(index, (deduction, spelled))| teller.step(deduction, *spelled, index == last));
        Proof { steps: steps.collect() }
    }

    fn step(&mut self, deduction: &Deduction, spelled: bool, is_last: bool) -> Step {
        let cells =
            |spots: &[Spot]| spots.iter().map(|&spot| self.known.coord(spot)).collect::<Vec<_>>();
        let step = Step {
            pattern: Pattern::OneNumber,
            clues: cells(&deduction.clues),
            uses_mine_total: deduction.grade == Grade::MineTotal,
            safe: if is_last { cells(&deduction.safe) } else { Vec::new() },
            mines: cells(&deduction.mines),
            flagged: !spelled,
            pages: Vec::new(),
        };
        let sums: Vec<Sum> =
            deduction.clues.iter().map(|&spot| Sum::of(&self.known, spot)).collect();
        let premises = Page::empty().mark(cells(&deduction.premises), Mark::Mine);
        let (pattern, mut pages) = match deduction.grade {
            Grade::OneNumber => (Pattern::OneNumber, vec![self.one_number(&step, premises)]),
            Grade::TwoNumbers => self.two_numbers(&step, &sums[0], &sums[1], premises),
            Grade::Chain => {
                (Pattern::Chain, self.chain(&step, World { sums, total: None }, premises))
            }
            Grade::MineTotal => (Pattern::Counting, self.counting(&step, sums, premises)),
        };
        for page in &mut pages {
            page.title = pattern.title();
        }
        for &mine in &deduction.mines {
            if self.known.fact(mine) == Fact::Undecided {
                self.known.decide(mine, true);
            }
        }
        Step { pattern, pages, ..step }
    }

    fn number(&self, cell: Coord) -> i32 {
        self.position.number(cell).unwrap_or(0).into()
    }

    /// `base` with words, and a ring on each of the numbers among `named`.
    fn page(&self, base: &Page, lines: &[Phrase], named: &[Coord]) -> Page {
        let numbers = named.iter().copied().filter(|&cell| self.position.number(cell).is_some());
        Page { lines: lines.to_vec(), named: named.to_vec(), ..base.clone() }
            .mark(numbers, Mark::Ring)
    }

    fn one_number(&self, step: &Step, premises: Page) -> Page {
        let number = self.number(step.clues[0]);
        let line = if step.mines.is_empty() {
            Phrase::new(
                "coach-satisfied",
                [("number", number.into()), ("safe", step.safe.len().into())],
            )
        } else {
            Phrase::new("coach-all-mines", [("number", number.into())])
        };
        conclude(self.page(&premises, &[line], &step.clues), step)
    }

    fn two_numbers(
        &self,
        step: &Step,
        greater: &Sum,
        lesser: &Sum,
        premises: Page,
    ) -> (Pattern, Vec<Page>) {
        let overlap = Overlap::of(greater, lesser).expect("a pair shares cells");
        let is_reduced =
            greater.need != self.number(greater.at) || lesser.need != self.number(lesser.at);
        let pattern = match (greater.need, lesser.need) {
            (2, 1) if let Some(wall) = self.wall(greater, lesser) => wall,
            (1 | 2, 1) if is_reduced => Pattern::Reduction,
            (1, 1) => Pattern::OneOne,
            (2, 1) => Pattern::OneTwo,
            _ => Pattern::TwoNumbers,
        };
        let mut pages = Vec::new();
        if is_reduced {
            pages.push(self.page(&premises, &[self.reduction(greater, lesser)], &step.clues));
        }
        let shared = premises.mark(overlap.shared, Mark::Group);
        let (need, most, mines, safe) =
            (greater.need, lesser.need, step.mines.len(), step.safe.len());
        if mines == 0 {
            let line =
                Phrase::new("coach-pair-inside", [("need", need.into()), ("safe", safe.into())]);
            pages.push(conclude(self.page(&shared, &[line], &step.clues), step));
            return (pattern, pages);
        }
        let line = Phrase::new(
            "coach-pair-outside",
            [("need", need.into()), ("most", most.into()), ("mines", mines.into())],
        );
        let mut page =
            self.page(&shared, &[line], &step.clues).mark(step.mines.clone(), Mark::Mine);
        pages.push(page.clone());
        if safe > 0 {
            let line =
                Phrase::new("coach-pair-used-up", [("most", most.into()), ("safe", safe.into())]);
            page = conclude(self.page(&page, &[line], &step.clues), step);
            pages.push(page.clone());
        }
        let rule = match pattern {
            Pattern::OneTwoOne => Some(Phrase::new("coach-wall-one-two-one", [])),
            Pattern::OneTwoTwoOne => Some(Phrase::new("coach-wall-one-two-two-one", [])),
            _ => None,
        };
        pages.extend(rule.map(|line| self.page(&page, &[line], &[])));
        (pattern, pages)
    }

    /// Says what two numbers need once their known mines are taken away.
    fn reduction(&self, a: &Sum, b: &Sum) -> Phrase {
        let (a_number, b_number) = (self.number(a.at), self.number(b.at));
        let pattern = match (a.need, b.need) {
            (1, 1) => "one-one",
            (2, 1) => "one-two",
            _ => "other",
        };
        Phrase::new(
            "coach-reduce",
            [
                ("a-number", a_number.into()),
                ("a-known", (a_number - a.need).into()),
                ("a-need", a.need.into()),
                ("b-number", b_number.into()),
                ("b-known", (b_number - b.need).into()),
                ("b-need", b.need.into()),
                ("pattern", pattern.into()),
            ],
        )
    }

    /// The longer pattern that a 1-2 is part of: the next numbers in line, with the covered cells
    /// of all of them on one side. These rules hold only where a number counts the eight around it.
    fn wall(&self, two: &Sum, one: &Sum) -> Option<Pattern> {
        if !matches!(self.position.size().shape(), Shape::Square | Shape::Torus) {
            return None;
        }
        let step = |from: u8, to: u8| i16::from(to) - i16::from(from);
        let (right, down) = (step(one.at.x, two.at.x), step(one.at.y, two.at.y));
        let next = |steps: i16| {
            let cell = Coord::new(
                (i16::from(two.at.x) + steps * right).try_into().ok()?,
                (i16::from(two.at.y) + steps * down).try_into().ok()?,
            );
            self.position.size().contains(cell).then(|| self.position.number(cell))??;
            Some(Sum::of(&self.known, self.known.spot(cell)))
        };
        let side = |cell: &Coord| if right == 0 { cell.x } else { cell.y };
        let need = |steps| {
            next(steps)
                .filter(|sum| sum.cells.iter().all(|cell| side(cell) == side(&two.cells[0])))
                .map(|sum| sum.need)
        };
        match (right.abs() + down.abs(), [-1, 0, 1, 2].map(need)) {
            (1, [Some(1), Some(2), Some(1), _]) => Some(Pattern::OneTwoOne),
            (1, [Some(1), Some(2), Some(2), Some(1)]) => Some(Pattern::OneTwoTwoOne),
            _ => None,
        }
    }

    fn counting(&self, step: &Step, sums: Vec<Sum>, premises: Page) -> Vec<Page> {
        let (left, undecided) = (self.known.mines_left as i32, self.known.undecided as i32);
        let line = mines_left(self.position.mines().unwrap_or(0).into(), left);
        let mut pages = vec![self.page(&premises, &[line], &[])];

        let cells: Vec<Coord> = sums.iter().flat_map(|sum| sum.cells.clone()).collect();
        let concluded = step.safe.len() + step.mines.len();
        let need: i32 = sums.iter().map(|sum| sum.need).sum();
        let mut taken = vec![false; self.known.spots()];
        // The numbers share no cell, and what is proved is all the other cells.
        let adds_up = (cells.len() + concluded) as i32 == undecided
            && need + step.mines.len() as i32 == left
            && cells
                .iter()
                .all(|&cell| !std::mem::replace(&mut taken[self.known.spot(cell)], true));
        if adds_up {
            let groups = premises.mark(cells, Mark::Group).mark(step.clues.clone(), Mark::Ring);
            pages.push(conclude(self.page(&groups, &adding_up(step, need), &[]), step));
        } else {
            pages.extend(self.chain(
                step,
                World { sums, total: Some((left, undecided)) },
                premises,
            ));
        }
        pages
    }

    fn chain(&self, step: &Step, world: World, premises: Page) -> Vec<Page> {
        let (cell, is_mine) =
            step.safe.first().map_or_else(|| (step.mines[0], true), |&cell| (cell, false));
        let others = step.safe.len() + step.mines.len() - 1;
        let mut ending =
            vec![Phrase::new("coach-conclusion", [("cell", mine_or_safe(is_mine).into())])];
        if others > 0 {
            ending.push(Phrase::new("coach-likewise", [("others", others.into())]));
        }
        let Some(beats) = world.refute(cell, !is_mine) else {
            let cells = world.sums.iter().flat_map(|sum| sum.cells.clone());
            let base = premises.mark(cells, Mark::Group).mark(step.clues.clone(), Mark::Ring);
            let opposite = mine_or_safe(!is_mine);
            let summary = if step.uses_mine_total {
                Phrase::new("coach-every-way-breaks-total", [("cell", opposite.into())])
            } else {
                Phrase::new("coach-every-way-breaks-number", [("cell", opposite.into())])
            };
            ending.insert(0, summary);
            return vec![conclude(self.page(&base, &ending, &[cell]), step)];
        };

        // What is supposed so far, and for each open supposition the same from before it was made.
        let (mut supposed, mut open) = (premises.clone(), Vec::<(Coord, bool, Page)>::new());
        let mut pages = Vec::new();
        for beat in beats {
            let subject = open.last().map_or(cell, |&(cell, ..)| cell);
            match beat {
                Beat::Suppose { cell, mine } => {
                    let line = if open.is_empty() {
                        Phrase::new("coach-suppose", [("cell", mine_or_safe(mine).into())])
                    } else {
                        Phrase::new("coach-suppose-also", [("cell", mine_or_safe(mine).into())])
                    };
                    open.push((cell, mine, supposed.clone()));
                    supposed = supposed.mark([cell], supposition(mine));
                    let numbers = if pages.is_empty() { step.clues.clone() } else { Vec::new() };
                    pages.push(self.page(&supposed, &[line], &[cell]).mark(numbers, Mark::Ring));
                }
                Beat::One { sum, mine } => {
                    let line = following_one(self.number(sum.at), mine, sum.cells.len());
                    supposed = supposed.mark(sum.cells, supposition(mine));
                    pages.push(self.page(&supposed, &[line], &[subject, sum.at]));
                }
                Beat::Two(greater, lesser) => {
                    let Overlap { shared, mines, safe, .. } =
                        Overlap::of(&greater, &lesser).expect("a pair shares cells");
                    let line = following_two(greater.need, lesser.need, mines.len(), safe.len());
                    supposed =
                        supposed.mark(mines, Mark::SupposedMine).mark(safe, Mark::SupposedSafe);
                    pages.push(
                        self.page(&supposed, &[line], &[subject, greater.at, lesser.at])
                            .mark(shared, Mark::Group),
                    );
                }
                Beat::Break(broken) => {
                    pages.push(self.breaking(broken, subject, &supposed));
                    let (cell, mine, before) = open.pop().expect("a break ends a supposition");
                    supposed = before.mark([cell], supposition(!mine));
                    if !open.is_empty() {
                        let other = mine_or_safe(!mine);
                        let line = Phrase::new("coach-would-have-to-be", [("cell", other.into())]);
                        pages.push(self.page(&supposed, &[line], &[cell]));
                    }
                }
            }
        }
        pages.push(conclude(self.page(&premises, &ending, &[cell]), step));
        pages
    }

    fn breaking(&self, broken: Break, subject: Coord, supposed: &Page) -> Page {
        let groups = |line, sums: &[Sum]| {
            let page = self
                .page(supposed, &[line], &[subject])
                .mark(sums.iter().map(|sum| sum.at), Mark::Ring);
            page.mark(sums.iter().flat_map(|sum| sum.cells.clone()), Mark::Group)
        };
        match broken {
            Break::One(sum) => {
                let number = self.number(sum.at);
                let line = if sum.need < 0 {
                    Phrase::new("coach-breaks-too-many", [("number", number.into())])
                } else {
                    Phrase::new("coach-breaks-too-few", [("number", number.into())])
                };
                self.page(supposed, &[line], &[subject, sum.at]).mark([sum.at], Mark::Wrong)
            }
            Break::Two(greater, lesser) => {
                let Overlap { shared, mines, .. } =
                    Overlap::of(&greater, &lesser).expect("a pair shares cells");
                let (need, most, own) = (greater.need, lesser.need, mines.len());
                let line = if own == 0 {
                    Phrase::new(
                        "coach-breaks-pair-inside",
                        [("need", need.into()), ("most", most.into())],
                    )
                } else {
                    Phrase::new(
                        "coach-breaks-pair-outside",
                        [("need", need.into()), ("most", most.into()), ("own", own.into())],
                    )
                };
                self.page(supposed, &[line], &[subject, greater.at, lesser.at])
                    .mark(shared, Mark::Group)
                    .mark([greater.at], Mark::Wrong)
            }
            Break::TooFewLeft { sums, left } => {
                let need: i32 = sums.iter().map(|sum| sum.need).sum();
                let line = if need == 0 {
                    Phrase::new("coach-breaks-total", [])
                } else {
                    Phrase::new(
                        "coach-breaks-too-few-left",
                        [("need", need.into()), ("left", left.max(0).into())],
                    )
                };
                groups(line, &sums)
            }
            Break::TooManyLeft { sums, room, left } => {
                let line = Phrase::new(
                    "coach-breaks-too-many-left",
                    [("room", room.into()), ("left", left.into())],
                );
                groups(line, &sums)
            }
        }
    }
}

/// Says how many of the board's `total` mines are `left` to find.
fn mines_left(total: i32, left: i32) -> Phrase {
    match (total - left, left) {
        (0, _) => Phrase::new("coach-count-none-found", [("total", total.into())]),
        (_, 0) => Phrase::new("coach-count-all-found", [("total", total.into())]),
        (found, _) => Phrase::new(
            "coach-count-some-found",
            [("total", total.into()), ("found", found.into()), ("left", left.into())],
        ),
    }
}

/// Says what is left for the other cells, once the numbers of `step` have the mines that they `need`.
fn adding_up(step: &Step, need: i32) -> Vec<Phrase> {
    let (numbers, safe, mines) = (step.clues.len(), step.safe.len(), step.mines.len());
    let needed =
        Phrase::new("coach-count-needed", [("numbers", numbers.into()), ("need", need.into())]);
    match (numbers, safe) {
        (0, 0) => vec![Phrase::new("coach-count-rest-mines", [])],
        (0, _) => vec![Phrase::new("coach-count-rest-safe", [])],
        (_, 0) => vec![needed, Phrase::new("coach-count-leaves-mines", [("mines", mines.into())])],
        _ => vec![needed, Phrase::new("coach-count-leaves-safe", [("safe", safe.into())])],
    }
}

/// Says that a supposition would make all the remaining `cells` of a `number` mines, or all safe.
fn following_one(number: i32, mine: bool, cells: usize) -> Phrase {
    if mine {
        Phrase::new("coach-would-be-mines", [("number", number.into()), ("mines", cells.into())])
    } else {
        Phrase::new("coach-would-be-satisfied", [("number", number.into()), ("safe", cells.into())])
    }
}

/// Says what a supposition would settle around two numbers, which need `need` and `most` mines.
fn following_two(need: i32, most: i32, mines: usize, safe: usize) -> Phrase {
    if mines == 0 {
        Phrase::new("coach-would-be-inside", [("need", need.into()), ("safe", safe.into())])
    } else {
        Phrase::new(
            "coach-would-be-outside",
            [
                ("need", need.into()),
                ("most", most.into()),
                ("mines", mines.into()),
                ("safe", safe.into()),
            ],
        )
    }
}

fn supposition(mine: bool) -> Mark {
    if mine { Mark::SupposedMine } else { Mark::SupposedSafe }
}

fn conclude(page: Page, step: &Step) -> Page {
    page.mark(step.mines.clone(), Mark::Mine).mark(step.safe.clone(), Mark::Safe)
}

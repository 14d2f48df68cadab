//! Turns a proof into pages.

use super::{
    Language, Mark, Page, Pattern, Step,
    proof::Deduction,
    sum::{Overlap, Sum},
    suppose::{Beat, Break, World},
    words::Line,
};
use crate::{
    Coord, Grade, Position,
    solver::{Fact, Knowledge, Spot},
};

pub struct Teller<'a> {
    position: &'a Position,
    language: Language,
    /// The position, with the mines of the steps so far.
    known: Knowledge,
}

impl<'a> Teller<'a> {
    pub fn tell(
        position: &'a Position,
        language: Language,
        proof: &[(Deduction, bool)],
    ) -> Vec<Step> {
        let mut teller = Self { position, language, known: Knowledge::of(position) };
        let last = proof.len() - 1;
        proof
            .iter()
            .enumerate()
            .map(|(index, (deduction, spelled))| teller.step(deduction, *spelled, index == last))
            .collect()
    }

    fn step(&mut self, deduction: &Deduction, spelled: bool, is_last: bool) -> Step {
        let cells =
            |spots: &[Spot]| spots.iter().map(|&spot| self.known.coord(spot)).collect::<Vec<_>>();
        let mut step = Step {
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
        let premises = Page::default().mark(cells(&deduction.premises), Mark::Mine);
        (step.pattern, step.pages) = match deduction.grade {
            Grade::OneNumber => (Pattern::OneNumber, vec![self.one_number(&step, premises)]),
            Grade::TwoNumbers => self.two_numbers(&step, &sums[0], &sums[1], premises),
            Grade::Chain => {
                (Pattern::Chain, self.chain(&step, World { sums, total: None }, premises))
            }
            Grade::MineTotal => (Pattern::Counting, self.counting(&step, sums, premises)),
        };
        for page in &mut step.pages {
            page.title = self.language.pattern(step.pattern).map(String::from);
        }
        for &mine in &deduction.mines {
            if self.known.fact(mine) == Fact::Undecided {
                self.known.decide(mine, true);
            }
        }
        step
    }

    fn number(&self, cell: Coord) -> i32 {
        self.position.number(cell).unwrap_or(0).into()
    }

    /// `base` with words, and a ring on each of the numbers among `named`.
    fn page(&self, base: &Page, lines: &[Line], named: &[Coord]) -> Page {
        let numbers = named.iter().copied().filter(|&cell| self.position.number(cell).is_some());
        Page { text: self.language.say(lines), named: named.to_vec(), ..base.clone() }
            .mark(numbers, Mark::Ring)
    }

    fn one_number(&self, step: &Step, premises: Page) -> Page {
        let number = self.number(step.clues[0]);
        let line = if step.mines.is_empty() {
            Line::Satisfied { number, safe: step.safe.len() }
        } else {
            Line::Full { number }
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
            let needs = [greater, lesser].map(|sum| (self.number(sum.at), sum.need));
            pages.push(self.page(&premises, &[Line::Reduce(needs)], &step.clues));
        }
        let shared = premises.mark(overlap.shared, Mark::Group);
        let (need, most, mines, safe) =
            (greater.need, lesser.need, step.mines.len(), step.safe.len());
        if mines == 0 {
            pages.push(conclude(
                self.page(&shared, &[Line::Inside { need, safe }], &step.clues),
                step,
            ));
            return (pattern, pages);
        }
        let page = self
            .page(&shared, &[Line::Outside { need, most, mines }], &step.clues)
            .mark(step.mines.clone(), Mark::Mine);
        pages.push(page.clone());
        if safe > 0 {
            pages.push(conclude(
                self.page(&page, &[Line::UsedUp { most, safe }], &step.clues),
                step,
            ));
        }
        if let (Pattern::OneTwoOne | Pattern::OneTwoTwoOne, Some(last)) = (pattern, pages.last()) {
            let twos = if pattern == Pattern::OneTwoOne { 1 } else { 2 };
            pages.push(self.page(last, &[Line::Wall { twos }], &[]));
        }
        (pattern, pages)
    }

    /// The longer pattern that a 1-2 is part of: the next numbers in line, with the covered cells
    /// of all of them on one side.
    fn wall(&self, two: &Sum, one: &Sum) -> Option<Pattern> {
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
        let found = i32::from(self.position.mines()) - left;
        let mut pages = vec![self.page(&premises, &[Line::MinesLeft { found, left }], &[])];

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
            let line = Line::AddsUp {
                numbers: sums.len(),
                need,
                others: concluded,
                mine: step.safe.is_empty(),
            };
            pages.push(conclude(self.page(&groups, &[line], &[]), step));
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
        let mut ending = vec![Line::So { mine: is_mine }];
        ending.extend((others > 0).then_some(Line::Likewise { others }));
        let Some(beats) = world.refute(cell, !is_mine) else {
            let cells = world.sums.iter().flat_map(|sum| sum.cells.clone());
            let base = premises.mark(cells, Mark::Group).mark(step.clues.clone(), Mark::Ring);
            ending.insert(0, Line::EveryWay { mine: !is_mine, total: step.uses_mine_total });
            return vec![conclude(self.page(&base, &ending, &[cell]), step)];
        };

        // What is supposed so far, and for each open supposition the same from before it was made.
        let (mut supposed, mut open) = (premises.clone(), Vec::<(Coord, bool, Page)>::new());
        let mut pages = Vec::new();
        for beat in beats {
            let subject = open.last().map_or(cell, |&(cell, ..)| cell);
            match beat {
                Beat::Suppose { cell, mine } => {
                    let line = Line::Suppose { mine, nested: !open.is_empty() };
                    open.push((cell, mine, supposed.clone()));
                    supposed = supposed.mark([cell], supposition(mine));
                    let numbers = if pages.is_empty() { step.clues.clone() } else { Vec::new() };
                    pages.push(self.page(&supposed, &[line], &[cell]).mark(numbers, Mark::Ring));
                }
                Beat::One { sum, mine } => {
                    let line =
                        Line::Would { number: self.number(sum.at), mine, cells: sum.cells.len() };
                    supposed = supposed.mark(sum.cells, supposition(mine));
                    pages.push(self.page(&supposed, &[line], &[subject, sum.at]));
                }
                Beat::Two(greater, lesser) => {
                    let Overlap { shared, mines, safe, .. } =
                        Overlap::of(&greater, &lesser).expect("a pair shares cells");
                    let line = Line::WouldPair {
                        need: greater.need,
                        most: lesser.need,
                        mines: mines.len(),
                        safe: safe.len(),
                    };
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
                        pages.push(self.page(
                            &supposed,
                            &[Line::WouldHaveTo { mine: !mine }],
                            &[cell],
                        ));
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
                let line = Line::Breaks { number: self.number(sum.at), too_many: sum.need < 0 };
                self.page(supposed, &[line], &[subject, sum.at]).mark([sum.at], Mark::Wrong)
            }
            Break::Two(greater, lesser) => {
                let Overlap { shared, mines, .. } =
                    Overlap::of(&greater, &lesser).expect("a pair shares cells");
                let line =
                    Line::PairBreaks { need: greater.need, most: lesser.need, own: mines.len() };
                self.page(supposed, &[line], &[subject, greater.at, lesser.at])
                    .mark(shared, Mark::Group)
                    .mark([greater.at], Mark::Wrong)
            }
            Break::TooFewLeft { sums, left } => groups(
                Line::TooFewLeft { need: sums.iter().map(|sum| sum.need).sum(), left },
                &sums,
            ),
            Break::TooManyLeft { sums, room, left } => {
                groups(Line::TooManyLeft { room, left }, &sums)
            }
        }
    }
}

fn supposition(mine: bool) -> Mark {
    if mine { Mark::SupposedMine } else { Mark::SupposedSafe }
}

fn conclude(page: Page, step: &Step) -> Page {
    page.mark(step.mines.clone(), Mark::Mine).mark(step.safe.clone(), Mark::Safe)
}

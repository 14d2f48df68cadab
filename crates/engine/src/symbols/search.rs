//! The search for the cheapest reading: try each symbol's cheapest meaning, and where that clashes,
//! branch on the nearest symbol that could be to blame.

use super::{
    Cost, Fit, Interpretation, Meaning,
    check::{Clash, check},
    meaning::Meanings,
    options::{Options, STEPS_PER_CELL},
    rules::Rules,
};
use crate::{Budget, Coord, Solver};

/// The most that the solver may spend on one reading, so that a tangle cannot starve the others.
const SOLVER_STEPS: u64 = 2_000_000;
const SOLVER_MEGABYTES: u32 = 16;

pub struct Search<'a> {
    rules: &'a Rules,
    solver: Solver,
    steps: u64,
    spent: u64,
    is_complete: bool,
}

impl<'a> Search<'a> {
    pub fn new(rules: &'a Rules, steps: u64) -> Self {
        Self { rules, solver: Solver::new(), steps, spent: 0, is_complete: true }
    }

    pub fn interpret(mut self, margin: Cost) -> Interpretation {
        let all = Options::all(self.rules);
        let symbols = self.rules.candidates.len() - 1;
        let (reading, fit) = match self.cheapest(&all) {
            Some(reading) => (reading, Fit::Fits),
            None => (all.likeliest(), self.fit(all.likeliest())),
        };
        let mut others = vec![Meanings::NONE; symbols];
        if fit == Fit::Fits || !self.is_complete {
            self.add_others(all.clone(), reading.cost() + u64::from(margin), &reading, &mut others);
        }
        let alternatives = others.iter().enumerate().map(|(symbol, &others)| {
            let others = others & !reading.of(symbol);
            all.candidates(symbol).map(|it| it.0).filter(|&it| others.has(it)).collect()
        });
        Interpretation {
            meanings: (0..symbols).map(|symbol| reading.cheapest(symbol).0).collect(),
            cost: reading.cost(),
            alternatives: alternatives.collect(),
            fit,
            is_complete: self.is_complete,
        }
    }

    /// The limit on the cost starts low, since it is what rules out the far-fetched meanings.
    fn cheapest(&mut self, all: &Options<'a>) -> Option<Options<'a>> {
        let dearest = self.rules.candidates.iter().filter_map(|list| list.last());
        let dearest: u64 = dearest.map(|&(_, cost)| u64::from(cost)).sum();
        let mut slack = 0;
        loop {
            let limit = all.cost() + slack;
            let found = self.search(all.clone(), limit, false);
            if found.is_some() || limit >= dearest || !self.is_complete {
                return found;
            }
            slack = (2 * slack).max(self.least_rise());
        }
    }

    /// The least that leaving a symbol's cheapest meaning for a dearer one adds to the cost.
    fn least_rise(&self) -> u64 {
        let rises =
            self.rules.candidates.iter().flat_map(|list| list.iter().map(|it| it.1 - list[0].1));
        rises.filter(|&rise| rise > 0).min().unwrap_or(1).into()
    }

    /// Adds each meaning that is part of some reading within `limit`, or is not ruled out in time.
    fn add_others(
        &mut self,
        mut options: Options<'a>,
        limit: u64,
        best: &Options,
        others: &mut [Meanings],
    ) {
        if !options.narrow(limit, &mut self.spent) {
            return;
        }
        for symbol in 0..others.len() {
            for (meaning, _) in options.candidates(symbol) {
                if (others[symbol] | best.of(symbol)).has(meaning) {
                    continue;
                }
                let only = Meanings::only(meaning);
                let start = self.has_steps().then(|| options.with(symbol, only)).flatten();
                if let Some(found) = start.and_then(|start| self.search(start, limit, true)) {
                    for (symbol, others) in others.iter_mut().enumerate() {
                        *others = *others | found.of(symbol);
                    }
                } else if !self.is_complete {
                    others[symbol] = others[symbol] | only;
                }
            }
        }
    }

    /// The cheapest reading within `limit` that fits, or the first one found if `any_will_do`.
    fn search(
        &mut self,
        start: Options<'a>,
        mut limit: u64,
        any_will_do: bool,
    ) -> Option<Options<'a>> {
        let (mut stack, mut best) = (vec![start], None);
        while let Some(mut options) = stack.pop().filter(|_| self.has_steps()) {
            self.spent += self.rules.size().area() as u64;
            if !options.narrow(limit, &mut self.spent) {
                continue;
            }
            let mut reading = options.likeliest();
            let clash = match reading.next_clash(&mut self.spent) {
                Some(cell) => Clash::At(cell),
                None => match self.check(&reading) {
                    Ok(()) if any_will_do || reading.cost() == 0 => return Some(reading),
                    Ok(()) => {
                        limit = reading.cost() - 1;
                        best = Some(reading);
                        continue;
                    }
                    // What is settled already may be to blame, and then no other choice can help.
                    Err(_) if self.check(&options).is_err() => continue,
                    Err(clash) => clash,
                },
            };
            if let Some(symbol) = self.suspect(&options, clash) {
                let likeliest = reading.of(symbol);
                stack.extend(options.with(symbol, !likeliest));
                stack.extend(options.with(symbol, likeliest));
            }
        }
        best
    }

    /// The symbol to branch on: the nearest to a clash, or the commonest if the total is wrong.
    fn suspect(&self, options: &Options, clash: Clash) -> Option<usize> {
        let places = &self.rules.places;
        let open = (0..places.len())
            .filter(|&symbol| !options.of(symbol).is_settled() && !places[symbol].is_empty());
        let Clash::At(clash) = clash else {
            return open.max_by_key(|&symbol| places[symbol].len());
        };
        let distance = |&cell: &Coord| {
            let (dx, dy) = self.rules.size().offset(clash, cell);
            dx.abs().max(dy.abs())
        };
        // A covered cell suits any number, so no other meaning would do better.
        open.filter(|&it| !matches!(options.cheapest(it).0, Meaning::Covered | Meaning::Flag))
            .min_by_key(|&symbol| places[symbol].iter().map(distance).min())
    }

    /// What the rules say of one reading.
    fn fit(&mut self, mut reading: Options) -> Fit {
        let rules = self.rules;
        let meaning = |cell| reading.cheapest(rules.cells[cell]).0;
        let is_plainly_wrong = |&cell: &Coord| {
            let Meaning::Number(number) = meaning(cell) else { return false };
            let around = || rules.size().neighbours(cell).map(meaning);
            let fewest = around().filter(|&it| it == Meaning::Mine).count();
            let most = around().filter(|&it| !Meanings::SAFE.has(it)).count();
            !(fewest..=most).contains(&number.into())
        };
        let mut wrong: Vec<Coord> = rules.size().cells().filter(is_plainly_wrong).collect();
        if wrong.is_empty() {
            let clash = reading.next_clash(&mut self.spent).map(Clash::At);
            match clash.map_or_else(|| self.check(&reading), Err) {
                Ok(()) => return Fit::Fits,
                Err(Clash::Total) => return Fit::WrongTotal,
                Err(Clash::At(cell)) => wrong = self.numbers_near(&reading, cell),
            }
        }
        Fit::WrongNumbers(wrong.into_iter().map(|cell| rules.in_sight(cell)).collect())
    }

    /// The numbers that touch a covered neighbour of `cell`, since any of them may be the wrong one.
    fn numbers_near(&self, reading: &Options, cell: Coord) -> Vec<Coord> {
        let size = self.rules.size();
        let meaning = |cell| reading.cheapest(self.rules.cells[cell]).0;
        let is_covered = |&cell: &Coord| matches!(meaning(cell), Meaning::Covered | Meaning::Flag);
        let covered: Vec<Coord> = size.neighbours(cell).filter(is_covered).collect();
        let is_near = |it| it == cell || covered.iter().any(|&next| size.touches(next, it));
        size.cells()
            .filter(|&it| matches!(meaning(it), Meaning::Number(_)) && is_near(it))
            .collect()
    }

    fn check(&mut self, options: &Options) -> Result<(), Clash> {
        let mut budget = Budget::new(SOLVER_STEPS, SOLVER_MEGABYTES);
        let verdict = check(self.rules, options, &mut self.solver, &mut budget);
        self.spent += SOLVER_STEPS - budget.steps();
        self.spent += self.rules.size().area() as u64 * STEPS_PER_CELL;
        verdict
    }

    fn has_steps(&mut self) -> bool {
        self.is_complete &= self.spent < self.steps;
        self.is_complete
    }
}

//! Makes a puzzle by hill climbing: it changes one thing at a time, and keeps the change if logic
//! still solves the puzzle and its reasoning is no further from the tier's.

use super::{
    Cells, MOST_COLOURS, Puzzle, PuzzleRequest, PuzzleRule, Reasoning, reasoning::Logic, tier::Aim,
};
use crate::{Coord, Place, random::Random};

/// The budget, in puzzles played through.
const TRIALS: u32 = 30_000;
/// A puzzle with rules or holes also has this budget, in steps of its search.
const WORK: u32 = 2_000_000;
/// A cell whose search takes longer than this would make no puzzle for people.
const STEPS_A_CELL: u32 = 100;
/// After this many trials, the maker lowers its aim to the tier's minimum.
const AMBITIOUS_TRIALS: u32 = 6000;
/// A climb that has got no nearer in this many trials starts again from a new layout.
const PATIENCE: u32 = 2500;
/// At most this many of every hundred safe cells start open, and at most this many are blank.
const OPEN_PERCENT: usize = 35;
const BLANK_PERCENT: usize = 25;
/// Lines and colours each take this much off the share that starts open, and lies add as much.
const OPEN_PERCENT_OF_A_RULE: usize = 12;

/// Returns `None` if the budget runs out.
pub fn make(request: PuzzleRequest, report: &mut dyn FnMut(u8)) -> Option<Puzzle> {
    let mut climb = Climb::new(request);
    let (mut puzzle, mut distance) = climb.start()?;
    let mut last_gain = 0;
    for trial in 0..TRIALS {
        let spent = (100 * trial / TRIALS).max(climb.work() / (WORK / 100));
        if distance == 0 || spent >= 100 {
            break;
        }
        if trial % (TRIALS / 100) == 0 {
            report(spent as u8);
        }
        if trial == AMBITIOUS_TRIALS {
            climb.aim = aim(request, false);
            distance = climb.distance_within(&puzzle, u32::MAX).unwrap_or(distance);
        }
        let changed = climb.changed(&puzzle);
        if let Some(new_distance) = climb.distance_within(&changed, distance) {
            last_gain = if new_distance < distance { trial } else { last_gain };
            (puzzle, distance) = (changed, new_distance);
        } else if trial - last_gain > PATIENCE {
            ((puzzle, distance), last_gain) = (climb.start()?, trial);
        }
    }
    puzzle.high = puzzle.high - puzzle.blank;
    (distance == 0).then_some(puzzle)
}

fn aim(request: PuzzleRequest, is_high: bool) -> Aim {
    let (tier, cells) = (request.tier, request.figure.area());
    let aim = if is_high { tier.high_aim(cells) } else { tier.aim(cells) };
    Aim { stalls: request.stalls.map_or(aim.stalls, |stalls| stalls..=stalls), ..aim }
}

struct Climb {
    request: PuzzleRequest,
    aim: Aim,
    random: Random,
    logic: Logic,
    /// A puzzle of the figure and the rules, with nothing on it.
    empty: Puzzle,
}

impl Climb {
    fn new(request: PuzzleRequest) -> Self {
        let empty = Puzzle {
            figure: request.figure,
            rules: request.rules,
            mines: Cells::NONE,
            open: Cells::NONE,
            blank: Cells::NONE,
            high: Cells::NONE,
            lines: Vec::new(),
            colours: Vec::new(),
        };
        let (aim, logic) =
            (aim(request, empty.is_plain()), Logic::for_puzzle(&empty, STEPS_A_CELL));
        Self { request, aim, random: Random::new(request.seed), logic, empty }
    }

    fn work(&self) -> u32 {
        if let Logic::AnyRules(grader) = &self.logic { grader.work } else { 0 }
    }

    /// A random layout, with cells opened until logic solves it. It is `None` if the blocks need
    /// more mines than there are.
    fn start(&mut self) -> Option<(Puzzle, u32)> {
        let (mut puzzle, rules) = (self.empty.clone(), self.request.rules);
        if rules.has(PuzzleRule::Lines) {
            puzzle.lines = self.random_lines();
        }
        if rules.has(PuzzleRule::Colours) {
            puzzle.colours = self.random_colours();
        }
        for block in
            puzzle.rule_clues().into_iter().filter(|place| matches!(place, Place::Block(_)))
        {
            // A block's last cell serves the most of those that follow.
            if !puzzle.area_of(block).meets(puzzle.mines) {
                puzzle.mines |= puzzle.area_of(block).iter().last().into_iter().collect();
            }
        }
        let mut free = Vec::from_iter((puzzle.figure.cells() - puzzle.mines).iter());
        // `Random::take` would consume `free`, which the loop below draws from too.
        for _ in 0..self.request.mines.checked_sub(puzzle.mines.count() as u16)? {
            puzzle.mines |= Cells::one(free.swap_remove(self.random.below(free.len())));
        }
        if rules.has(PuzzleRule::Quad) {
            self.shuffle_mines(&mut puzzle);
            free = (puzzle.figure.cells() - puzzle.mines).iter().collect();
        }
        if rules.has(PuzzleRule::Liar) {
            puzzle.high = free.iter().copied().filter(|_| self.random.below(2) == 0).collect();
        }
        loop {
            puzzle.open |= Cells::one(free.swap_remove(self.random.below(free.len())));
            if let Some(distance) = self.distance_within(&puzzle, u32::MAX) {
                return Some((puzzle, distance));
            }
        }
    }

    /// Half of the rows and half of the columns, of those that have cells enough to be a clue.
    fn random_lines(&mut self) -> Vec<Place> {
        let size = self.request.figure.size();
        let rows = Vec::from_iter((0..size.height()).map(Place::Row));
        let columns = Vec::from_iter((0..size.width()).map(Place::Column));
        let mut lines = Vec::new();
        for mut all in [rows, columns] {
            all.retain(|&line| self.empty.area_of(line).count() > 2);
            let taken = Vec::from_iter(self.random.take(all.clone(), all.len().div_ceil(2)));
            lines.extend(all.into_iter().filter(|line| taken.contains(line)));
        }
        lines
    }

    /// Each colour is the same on the left as on the right, and mostly grows in patches.
    fn random_colours(&mut self) -> Vec<Cells> {
        let (figure, mut colours) = (self.request.figure, Vec::new());
        let (mut free, right) = (figure.cells(), figure.size().width() - 1);
        for _ in 0..(figure.area() / 14).clamp(2, MOST_COLOURS) {
            let mut colour = Cells::NONE;
            while (colour.count() as usize) < (figure.area() / 7).clamp(4, 8) {
                let is_beside = |cell: &Coord| colour.iter().any(|own| own.touches(*cell));
                let mut choices = Vec::from_iter(free.iter().filter(is_beside));
                if choices.is_empty() || self.random.below(4) == 0 {
                    choices = free.iter().collect();
                }
                let cell = choices[self.random.below(choices.len())];
                colour |= free & Cells::from_iter([cell, Coord::new(right - cell.x, cell.y)]);
                free = free - colour;
            }
            colours.push(colour);
        }
        colours
    }

    /// Moves mines about for as long as it takes to lose the grid in which the blocks got theirs.
    fn shuffle_mines(&mut self, puzzle: &mut Puzzle) {
        for _ in 0..20 * puzzle.figure.area() {
            let moved = self.random_cell(puzzle, true) | self.random_cell(puzzle, false);
            puzzle.mines ^= moved;
            if !puzzle.keeps_its_rules() {
                puzzle.mines ^= moved;
            }
        }
    }

    /// How far the puzzle is from what was requested, unless that is over `limit` or logic does not
    /// solve it. The cheapest tests come first.
    fn distance_within(&mut self, puzzle: &Puzzle, limit: u32) -> Option<u32> {
        let beyond = |cells: Cells, percent| {
            (cells.count() as usize).saturating_sub(puzzle.safe_cells() * percent / 100) as u32
        };
        let open_percent = puzzle.rules.iter().fold(OPEN_PERCENT, |percent, rule| match rule {
            PuzzleRule::Liar => percent + OPEN_PERCENT_OF_A_RULE,
            PuzzleRule::Quad | PuzzleRule::Cross => percent,
            PuzzleRule::Lines | PuzzleRule::Colours => percent - OPEN_PERCENT_OF_A_RULE,
        });
        let excess = beyond(puzzle.open, open_percent) + beyond(puzzle.blank, BLANK_PERCENT);
        let left = limit.checked_sub(excess).filter(|_| puzzle.keeps_its_rules())?;
        let (stalls, ends_by_total) = self.logic.stalls(puzzle, *self.aim.deep_stalls.end())?;
        let at_best = Reasoning { needs_counting: self.aim.needs_counting, ..stalls };
        if self.aim.distance(at_best, ends_by_total) > left {
            return None;
        }
        let distance = self.aim.distance(self.logic.with_counting(puzzle, stalls), ends_by_total);
        let distance = if excess + distance == 0 { self.needless_rules(puzzle) } else { distance };
        (distance <= left).then_some(excess + distance)
    }

    /// It is 1 if logic can do without the clues of a rule, and otherwise 0.
    fn needless_rules(&mut self, puzzle: &Puzzle) -> u32 {
        let Logic::AnyRules(grader) = &mut self.logic else { return 0 };
        puzzle.rules.iter().any(|rule| rule.adds_clues() && !grader.needs(puzzle, rule)).into()
    }

    fn changed(&mut self, puzzle: &Puzzle) -> Puzzle {
        let (mut puzzle, safe) = (puzzle.clone(), self.random_cell(puzzle, false));
        let swap = |puzzle: &mut Puzzle, both: Cells| {
            for cells in [&mut puzzle.open, &mut puzzle.blank, &mut puzzle.high] {
                if (*cells & both).count() == 1 {
                    *cells ^= both;
                }
            }
        };
        match self.random.below(if puzzle.rules.has(PuzzleRule::Liar) { 5 } else { 4 }) {
            // Open or cover a safe cell at the start.
            0 => puzzle.open ^= safe,
            // Hide or show its number.
            1 if self.request.allows_blanks => puzzle.blank ^= safe,
            // Swap its settings with another safe cell's.
            2 => {
                let both = safe ^ self.random_cell(&puzzle, false);
                swap(&mut puzzle, both);
            }
            // Have it lie the other way.
            4 => puzzle.high ^= safe,
            // Move a mine onto it. Without blanks, this takes the place of the second change too.
            _ => {
                let both = safe | self.random_cell(&puzzle, true);
                puzzle.mines ^= both;
                swap(&mut puzzle, both);
            }
        }
        puzzle
    }

    /// A random mine, or a random safe cell.
    fn random_cell(&mut self, puzzle: &Puzzle, is_mine: bool) -> Cells {
        let size = self.request.figure.size();
        loop {
            let [x, y] =
                [size.width(), size.height()].map(|side| self.random.below(side.into()) as u8);
            let cell = Cells::one(Coord::new(x, y));
            if puzzle.mines.meets(cell) == is_mine && !puzzle.figure.holes.meets(cell) {
                return cell;
            }
        }
    }
}

//! What each group's look suggests that it means. A cost is ten times the log of the odds against.

use minesweeper_engine::symbols::{Cost, Meaning};

use crate::{groups::Board, network::Mark, sheet::share};

/// No look is surer than 10,000 to 1.
const LEAST_CHANCE: f32 = 1e-4;

/// A look that shows this often is part of the skin, and no accident.
pub const RECURRING: usize = 4;

pub struct Suggestions<'a> {
    board: &'a Board<'a>,
    /// Cells that are surely open.
    open: Vec<usize>,
    /// Cells that are surely covered.
    covered: Vec<usize>,
    /// Whether some of those are bare. If none is, a covered tile may carry an ornament.
    has_bare_covers: bool,
}

impl<'a> Suggestions<'a> {
    pub fn new(board: &'a Board, groups: &[Vec<usize>]) -> Self {
        let open = board.digits();
        let mut suggestions = Self { board, open, covered: Vec::new(), has_bare_covers: false };
        let needed = groups.iter().filter(|group| suggestions.is_needed_for_mines(group));
        let mut covered: Vec<usize> = needed.flatten().copied().collect();
        suggestions.has_bare_covers = !covered.is_empty();
        if covered.is_empty() {
            covered.extend((0..board.cells.len()).filter(|&cell| suggestions.is_flag(cell)));
        }
        suggestions.covered = covered;
        suggestions
    }

    /// The group's meanings, cheapest first.
    pub fn of(&self, group: &[usize]) -> Vec<(Meaning, Cost)> {
        let lean = self.lean(group);
        let mut costs = if self.is_bare(group[0]) {
            let lean = 60.0 * lean + self.lean_of_neighbours(group);
            vec![(Meaning::Covered, lean), (Meaning::Number(0), 0.0)]
        } else if self.is_ornament(group) {
            vec![(Meaning::Covered, 0.0), (Meaning::Flag, 50.0)]
        } else {
            self.of_glyph(group, lean)
        };
        costs.sort_by(|a, b| a.1.total_cmp(&b.1));
        costs.iter().map(|&(meaning, cost)| (meaning, (cost - costs[0].1) as Cost)).collect()
    }

    fn of_glyph(&self, group: &[usize], lean: f32) -> Vec<(Meaning, f32)> {
        let prints = || group.iter().filter_map(|&cell| self.board.cells[cell].print.as_ref());
        let chance = |mark: Mark| {
            prints().map(|print| print.chances[mark.index()]).sum::<f32>() / group.len() as f32
        };
        let (nothing, other) = (chance(Mark::Nothing), chance(Mark::Other));
        // An unknown icon that shows many times is the skin's flag, or the ornament of its covers.
        let around = group.iter().flat_map(|&cell| self.board.neighbours(cell));
        let is_dense = share(around, |next| group.binary_search(&next).is_ok()) > 0.35;
        let [as_cover, as_flag] =
            match (group.len() >= RECURRING, is_dense && !self.has_bare_covers) {
                (false, _) => [0.1, 0.2],
                (true, true) => [0.5, 0.0],
                (true, false) => [0.0, 0.5],
            };
        let cost = |chance: f32| -10.0 * (chance + LEAST_CHANCE).ln();
        let number = |digit| {
            let chance = chance(Mark::Digit(digit)) + if digit == 0 { nothing } else { 0.0 };
            (Meaning::Number(digit), cost(chance + 0.06 * other))
        };
        let cover = chance(Mark::Question) + nothing + as_cover * other;
        let flag = chance(Mark::Flag) + chance(Mark::Mine) + as_flag * other;
        let mut costs: Vec<_> = (0..=8).map(number).collect();
        costs.push((Meaning::Covered, cost(cover) + 25.0 * lean));
        costs.push((Meaning::Flag, cost(flag) + 25.0 * lean));
        costs
    }

    /// Whether the glyph is on every covered tile. Nobody flags many cells far from any number.
    fn is_ornament(&self, group: &[usize]) -> bool {
        let is_buried = |&cell: &usize| {
            self.board.neighbours(cell).all(|next| group.binary_search(&next).is_ok())
        };
        let is_zero =
            self.board.cells[group[0]].print.as_ref().is_some_and(|it| it.mark == Mark::Digit(0));
        !self.has_bare_covers
            && !is_zero
            && group.iter().filter(|cell| is_buried(cell)).count() >= RECURRING
    }

    /// From -1 if the group's tiles are like the covered ones to 1 if they are like the open ones.
    fn lean(&self, group: &[usize]) -> f32 {
        let is_glyph = !self.is_bare(group[0]);
        let [open, covered] = [&self.open, &self.covered].map(|known| {
            // A glyph is no witness for itself.
            let is_witness = |cell: &usize| !is_glyph || group.binary_search(cell).is_err();
            self.distance(group, &known.iter().copied().filter(is_witness).collect::<Vec<_>>())
        });
        (1.5 * (covered - open) / (covered + open + 4.0)).clamp(-1.0, 1.0)
    }

    /// What a bare group's neighbours add to the cost of its being covered.
    fn lean_of_neighbours(&self, group: &[usize]) -> f32 {
        let around = || group.iter().flat_map(|&cell| self.board.neighbours(cell));
        if share(around(), |next| self.is_flag(next)) > 0.02 {
            return -30.0;
        }
        // Some skins colour each digit's tile, and then nothing looks like an empty one. A patch of
        // another look than the covered cells', with digits all around it, is an opening.

        let is_ringed =
            around().all(|next| !self.is_bare(next) || group.binary_search(&next).is_ok());
        let otherness = ((self.distance(group, &self.covered) - 4.0) / 6.0).clamp(0.0, 1.0);
        if is_ringed && !self.covered.is_empty() {
            15.0 * otherness * group.len().min(7) as f32
        } else {
            0.0
        }
    }

    /// How far the group's typical tile is from those of `others`.
    fn distance(&self, group: &[usize], others: &[usize]) -> f32 {
        const UNKNOWN: f32 = 15.0;
        let sample = group.iter().step_by(group.len() / 9 + 1);
        let mut distances: Vec<f32> =
            sample.filter_map(|&cell| self.board.distance(cell, others)).collect();
        distances.sort_by(f32::total_cmp);
        distances.get(distances.len() / 2).copied().unwrap_or(UNKNOWN)
    }

    /// Whether some digit would have no room for its mines if this bare group were open.
    fn is_needed_for_mines(&self, group: &[usize]) -> bool {
        let mut is_open = vec![false; self.board.cells.len()];
        group.iter().chain(&self.open).for_each(|&cell| is_open[cell] = true);
        let lacks_room = |&cell: &usize| {
            let around = self.board.neighbours(cell);
            // The board may go on beyond its rim.
            let room = 8 - around.clone().filter(|&next| is_open[next]).count();
            self.board.cells[cell].digit().is_some_and(|(digit, _)| room < digit.into())
                && around.into_iter().any(|next| is_open[next] && self.is_bare(next))
        };
        // If it is the very tile that the digits have, one of them is more likely to be misread.
        self.is_bare(group[0])
            && self.distance(group, &self.open) > 4.0
            && self.open.iter().any(lacks_room)
    }

    fn is_bare(&self, cell: usize) -> bool {
        self.board.cells[cell].print.is_none()
    }

    fn is_flag(&self, cell: usize) -> bool {
        self.board.cells[cell].is_flag()
    }
}

//! Mends a board where the solver stalls, for levels on which a whole draw seldom succeeds.
//!
//! A pass plays the board, and nudges mines among the undecided cells wherever it stalls. The
//! board is dealt once a pass has cleared it without any change.

use super::{Dealer, NoBoard};
use crate::{
    Coord, Grade,
    solver::{Clue, Fact, Spot},
};

/// The mine total is consulted only this near the end, since that looks at the whole board.
const ENDGAME: usize = 80;
const STEPS_PER_NUDGE: usize = 150;

/// The undecided cells with which mines can be traded. It may also hold some decided since.
type Pool = Vec<Spot>;

impl Dealer<'_> {
    pub(super) fn repair(&mut self) -> Result<(), NoBoard> {
        // A nudge can undo the proof of an earlier chain. If that keeps the passes from settling,
        // chains are allowed ever later in the game.
        let mut chains_within = self.table.known.size().area();
        let mut last_changes = usize::MAX;
        loop {
            let changes = self.pass(chains_within)?;
            if changes == 0 && self.grades.contains(&self.table.grade) {
                return Ok(());
            } else if changes == 0 {
                // Too easy. A change near the end leaves the most of the game as it was.
                let late = self.random.below(self.table.opened.len().min(ENDGAME));
                self.stir(self.table.opened[self.table.opened.len() - 1 - late]);
            } else if changes > 8 && changes > last_changes / 2 {
                chains_within = (chains_within / 4).max(ENDGAME);
            }
            last_changes = changes;
        }
    }

    /// Returns how many changes it made.
    fn pass(&mut self, chains_within: usize) -> Result<usize, NoBoard> {
        let asked = *self.grades.end();
        let hardest = |undecided: usize| match undecided {
            ..=ENDGAME => asked,
            _ if undecided <= chains_within => asked.min(Grade::Chain),
            _ => Grade::TwoNumbers,
        };
        self.check_budget()?;
        self.table.begin();
        let (mut changes, mut oldest) = (0, 0);
        let (mut pool, mut surveyed_at) = (Pool::new(), usize::MAX);
        while !self.table.play(hardest) {
            self.check_budget()?;
            changes += 1;
            if self.table.known.undecided < surveyed_at / 8 * 7 {
                surveyed_at = self.table.known.undecided;
                pool = self.fill_pockets();
                continue;
            }
            let Some(clue) = self.next_stall(&mut oldest) else {
                for patch in self.patches() {
                    self.stir_edge_of(&patch);
                }
                break;
            };
            self.nudge(clue, &mut pool);
        }
        Ok(changes)
    }

    /// The number that has waited longest, which keeps the cleared area compact.
    fn next_stall(&self, oldest: &mut usize) -> Option<Clue> {
        let (known, opened) = (&self.table.known, &self.table.opened);
        *oldest += opened[*oldest..].iter().position(|&spot| known.is_clue(spot))? + 1;
        Some(known.clue(opened[*oldest - 1]))
    }

    /// Fills a number's undecided cells with mines, or empties them. Filling is as likely as each
    /// cell was to be a mine, so no cell's chance changes, and mines are pushed in no direction.
    fn nudge(&mut self, clue: Clue, pool: &mut Pool) {
        self.table.budget.charge(STEPS_PER_NUDGE);
        let cells: Vec<Spot> = self.table.known.picked(clue.spot, clue.around).collect();
        // Pockets form most easily at the border and end up full, which a lean toward emptying offsets.
        let lean: usize = cells.iter().map(|&cell| self.past_border(cell)).sum();
        let fill = self.random.below(2 * cells.len() + lean) < 2 * clue.need as usize;
        if !self.make_all(&cells, fill, pool) {
            self.make_all(&cells, !fill, pool);
        }
    }

    /// How many neighbours of `spot` are off the board. On squares, a side has 3 and a corner 5.
    fn past_border(&self, spot: Spot) -> usize {
        let known = &self.table.known;
        let is_on_board = |&next: &Spot| known.fact(next) != Fact::OffBoard;
        let on_board = known.neighbours(spot).into_iter().filter(is_on_board).count();
        known.size().shape().most_neighbours() - on_board
    }

    /// Trades with the pool until all `cells` are mines, or all are safe. Returns whether they are.
    fn make_all(&mut self, cells: &[Spot], mine: bool, pool: &mut Pool) -> bool {
        cells.iter().all(|&cell| self.table.mines[cell] == mine || self.trade(cell, cells, pool))
    }

    fn trade(&mut self, cell: Spot, spared: &[Spot], pool: &mut Pool) -> bool {
        for _ in 0..pool.len().min(40) {
            let index = self.random.below(pool.len());
            let other = pool[index];
            if self.table.known.fact(other) != Fact::Undecided {
                pool.swap_remove(index);
            } else if self.table.mines[other] != self.table.mines[cell] && !spared.contains(&other)
            {
                self.table.flip(cell);
                self.table.flip(other);
                return true;
            }
        }
        false
    }

    /// No number will ever reach a patch that mines have walled in, so it is filled while there
    /// are mines to trade. Corners, which would often end up full, are left to be stirred.
    /// Returns the other undecided cells.
    fn fill_pockets(&mut self) -> Pool {
        let patches = self.patches();
        let (known, largest) = (&self.table.known, patches.iter().map(Vec::len).max());
        let (open, pockets): (Vec<_>, Vec<_>) = patches.into_iter().partition(|patch| {
            Some(patch.len()) == largest
                || patch
                    .iter()
                    .any(|&spot| known.open_around(spot) != 0 || self.past_border(spot) > 3)
        });
        let mut pool = open.concat();
        for cell in pockets.concat() {
            self.make_all(&[cell], true, &mut pool);
        }
        pool
    }

    /// The undecided cells, in connected patches.
    fn patches(&mut self) -> Vec<Vec<Spot>> {
        let known = &self.table.known;
        self.table.budget.charge(known.spots() / 2 + 3 * known.undecided);
        let mut waits: Vec<bool> =
            (0..known.spots()).map(|spot| known.fact(spot) == Fact::Undecided).collect();
        let mut patches = Vec::new();
        for start in 0..known.spots() {
            if std::mem::take(&mut waits[start]) {
                let (mut patch, mut done) = (vec![start], 0);
                while let Some(&spot) = patch.get(done) {
                    done += 1;
                    patch.extend(
                        known
                            .neighbours(spot)
                            .into_iter()
                            .filter(|&next| std::mem::take(&mut waits[next])),
                    );
                }
                patches.push(patch);
            }
        }
        patches
    }

    /// Stirs where a patch that has safe cells meets the part that was solved.
    fn stir_edge_of(&mut self, patch: &[Spot]) {
        let known = &self.table.known;
        let is_solved = |spot| matches!(known.fact(spot), Fact::Mine | Fact::Open);
        let edge: Vec<_> = patch
            .iter()
            .filter(|&&spot| known.neighbours(spot).into_iter().any(is_solved))
            .collect();
        if patch.iter().any(|&spot| !self.table.mines[spot]) {
            let middle = *edge[self.random.below(edge.len())];
            self.stir(middle);
        }
    }

    /// Shuffles a square of cells among themselves. One time in eight it is wider, and so on, in
    /// case the square has too many mines for any order of them to do.
    fn stir(&mut self, middle: Spot) {
        let mut reach = 2;
        while reach < 32 && self.random.below(8) == 0 {
            reach *= 2;
        }
        let (known, Coord { x, y }) = (&self.table.known, self.table.known.coord(middle));
        let span = |at: u8| at.saturating_sub(reach)..=at.saturating_add(reach);
        let square: Vec<Spot> = span(y)
            .flat_map(|y| span(x).map(move |x| Coord::new(x, y)))
            .filter(|&cell| {
                known.size().contains(cell) && !known.size().touches(self.table.first, cell)
            })
            .map(|cell| known.spot(cell))
            .collect();
        self.table.budget.charge(3 * square.len());
        for last in 1..square.len() {
            self.table.mines.swap(square[last], square[self.random.below(last + 1)]);
        }
    }
}

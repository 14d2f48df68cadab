//! Finds the proof that is easiest to follow on a puzzle's board, under any rules.
//!
//! It finds mines, always by the easiest reasoning that finds any, until a cell is safe. The proof
//! keeps only the mines that it needs.

use std::cmp::Reverse;

use super::{
    Deduction, Proof,
    inference::{Argument, Inference},
    story::{Beat, LONGEST, World, effort},
    telling::tell,
};
use crate::{Board, Clue, Coord, Grade, Place, Proved, Puzzle};

/// A story that takes no more effort than this is not worth bettering with the mine total.
const EASY_STORY: usize = 9;
/// Stories with a second supposition are slow to find, so only so many cells are tried.
const NESTED_TRIES: usize = 6;

/// A proof that ends at one of `targets`, which must be among the safe cells that are `proved`.
pub fn prove(
    board: &Board,
    proved: &Proved,
    near: Option<Coord>,
    targets: &[Coord],
) -> Option<Proof> {
    targets.first()?;
    let size = board.size();
    let mut prover = Prover {
        board,
        puzzle: board.puzzle()?,
        targets,
        near: near.unwrap_or(Coord::new(size.width() / 2, size.height() / 2)),
        world: World(board.clues().into_iter().chain(board.clue(Place::Board)).collect()),
        mines_to_find: proved.mines.clone(),
        found: Vec::new(),
        derived: Vec::new(),
    };
    prover.take_mines(&Vec::from_iter(board.flags().filter(|flag| proved.mines.contains(flag))));
    Some(tell(board, &prover.prove()?))
}

struct Prover<'a> {
    board: &'a Board,
    puzzle: &'a Puzzle,
    targets: &'a [Coord],
    near: Coord,
    /// The clues, less the mines that are `found`.
    world: World,
    mines_to_find: Vec<Coord>,
    found: Vec<Coord>,
    /// The deductions of mines, in order.
    derived: Vec<Deduction>,
}

impl Prover<'_> {
    fn prove(mut self) -> Option<Vec<Deduction>> {
        loop {
            let (endings, others): (Vec<_>, Vec<_>) = self
                .easiest_deductions()
                .into_iter()
                .partition(|deduction| self.ends_proof(deduction));
            let proofs = endings.into_iter().map(|last| self.with_its_grounds(last));
            if let Some(proof) = proofs.min_by_key(|proof| self.cost(proof)) {
                return Some(proof);
            }
            let next = others
                .into_iter()
                .min_by_key(|one| self.cost(&self.with_its_grounds(one.clone())))?;
            self.take_mines(&next.mines);
            self.derived.push(next);
        }
    }

    fn ends_proof(&self, deduction: &Deduction) -> bool {
        deduction.safe.iter().any(|cell| self.targets.contains(cell))
    }

    fn take_mines(&mut self, mines: &[Coord]) {
        self.world.decide(mines, true);
        self.world.0.retain(|clue| clue.room() > 0 && !is_idle(clue));
        self.mines_to_find.retain(|mine| !mines.contains(mine));
        self.found.extend_from_slice(mines);
    }

    /// What the easiest kind of reasoning that helps can show.
    fn easiest_deductions(&self) -> Vec<Deduction> {
        let helpful = |grade, inferences: Vec<Inference>| {
            let helps = |one: &Deduction| {
                self.ends_proof(one) || one.mines.iter().any(|mine| !self.found.contains(mine))
            };
            let all = inferences.into_iter().map(|inference| self.deduction(grade, inference));
            Some(Vec::from_iter(all.filter(helps))).filter(|found| !found.is_empty())
        };
        // On the way to a wrong flag, some clue may have only safe cells left. It is no use in a pair.
        let mut open = self.world.clone();
        open.0.retain(|clue| clue.place == Place::Board || Inference::of_one(clue).is_none());
        helpful(Grade::OneNumber, self.world.singles())
            .or_else(|| helpful(Grade::TwoNumbers, open.pairs()))
            .or_else(|| helpful(Grade::Chain, open.sums(false)))
            .or_else(|| helpful(Grade::MineTotal, self.world.sums(true)))
            .unwrap_or_else(|| self.best_story().into_iter().collect())
    }

    fn deduction(&self, grade: Grade, inference: Inference) -> Deduction {
        let clues = inference.places();
        // A number with no cell to spare needs no mine to be known first.
        if let Argument::One(clue) = &inference.argument
            && clue.plain_number().is_some()
            && !inference.mines.is_empty()
        {
            let mines = self.board.clue(clue.place).map_or(inference.mines, |whole| whole.cells);
            return Deduction {
                premises: Vec::new(),
                ..self.resting_on(grade, clues, Vec::new(), mines)
            };
        }
        self.resting_on(grade, clues, inference.safe, inference.mines)
    }

    fn resting_on(
        &self,
        grade: Grade,
        clues: Vec<Place>,
        safe: Vec<Coord>,
        mines: Vec<Coord>,
    ) -> Deduction {
        let counted = Vec::from_iter(clues.iter().flat_map(|&place| self.board.cells_of(place)));
        let premises = self.found.iter().copied().filter(|mine| counted.contains(mine)).collect();
        Deduction { grade, clues, safe, mines, premises, is_flagged: false }
    }

    /// The supposition that is easiest to refute, of a target or of a mine.
    fn best_story(&self) -> Option<Deduction> {
        let cells = [self.targets, &self.mines_to_find].concat();
        let mut local = self.world.clone();
        local.0.retain(|clue| clue.place != Place::Board);
        let direct = |world: &World| {
            let stories = cells.iter().filter_map(|&cell| self.pruned_story(world, cell));
            stories.min_by_key(|story| story.effort)
        };
        let story = match direct(&local) {
            Some(story) if story.effort <= EASY_STORY => story,
            story => {
                let best =
                    story.into_iter().chain(direct(&self.world)).min_by_key(|story| story.effort);
                best.or_else(|| self.nested_story(&cells))?
            }
        };
        let clues = Vec::from_iter(story.world.0.iter().map(|clue| clue.place));
        let grade = if clues.contains(&Place::Board) { Grade::MineTotal } else { Grade::Chain };
        let (mines, safe) = [story.cell].iter().partition(|&&cell| self.puzzle.is_mine(cell));
        Some(self.resting_on(grade, clues, safe, mines))
    }

    /// A story with one supposition, from which every clue that only makes it longer has been dropped.
    fn pruned_story(&self, world: &World, cell: Coord) -> Option<Story> {
        let told = |mut world: World| {
            let beats = world.refute_directly(cell, !self.puzzle.is_mine(cell))?;
            let is_used = |beat: &Beat, place| matches!(beat, Beat::Infer(one) if one.places().contains(&place));
            world.0.retain(|clue| beats.iter().any(|beat| is_used(beat, clue.place)));
            Some(self.story(cell, world, &beats))
        };
        let mut best = told(world.clone())?;
        for dropped in best.world.0.clone() {
            let mut fewer = best.world.clone();
            fewer.0.retain(|clue| clue.place != dropped.place);
            best = told(fewer).filter(|story| story.effort <= best.effort).unwrap_or(best);
        }
        let beats = best.world.refute(cell, !self.puzzle.is_mine(cell))?;
        Some(self.story(cell, best.world, &beats))
    }

    /// If no story can be told at all, this gives the target that takes the fewest clues.
    fn nested_story(&self, cells: &[Coord]) -> Option<Story> {
        let mut worlds = Vec::from_iter(cells.iter().map(|&cell| (cell, self.fewest_clues(cell))));
        tiny_sort::stable::sort_by_key(&mut worlds, |(_, world)| world.0.len());
        let told = worlds.iter().take(NESTED_TRIES).filter_map(|(cell, world)| {
            Some(self.story(
                *cell,
                world.clone(),
                &world.refute(*cell, !self.puzzle.is_mine(*cell))?,
            ))
        });
        told.min_by_key(|story| story.effort).or_else(|| {
            let (cell, world) = worlds.into_iter().find(|(cell, _)| self.targets.contains(cell))?;
            Some(Story { cell, world, effort: LONGEST })
        })
    }

    /// Clues that settle `cell`, with none to spare. The total and those far from it go first.
    fn fewest_clues(&self, cell: Coord) -> World {
        let mut clues = self.world.0.clone();
        tiny_sort::stable::sort_by_key(&mut clues, |clue| {
            let nearest = clue.cells.iter().map(|&own| self.distance(cell, own)).min();
            (clue.place != Place::Board, Reverse(nearest))
        });
        for dropped in clues.clone() {
            let fewer =
                Vec::from_iter(clues.iter().filter(|clue| clue.place != dropped.place).cloned());
            if self.puzzle.is_settled_by(&fewer, cell) {
                clues = fewer;
            }
        }
        clues.reverse();
        World(clues)
    }

    /// A mine is only a step on the way, so its story must be the easier by some margin.
    fn story(&self, cell: Coord, world: World, beats: &[Beat]) -> Story {
        Story { cell, world, effort: effort(beats) + 2 * usize::from(self.puzzle.is_mine(cell)) }
    }

    /// `last`, after the deductions of every mine that it rests on.
    fn with_its_grounds(&self, last: Deduction) -> Vec<Deduction> {
        let (mut needed, mut waiting) = (vec![false; self.derived.len()], last.premises.clone());
        while let Some(mine) = waiting.pop() {
            let is_flagged = self.board.flags().any(|flag| flag == mine);
            let source = self.derived.iter().position(|deduction| deduction.mines.contains(&mine));
            if let Some(source) = source.filter(|&source| !is_flagged && !needed[source]) {
                needed[source] = true;
                waiting.extend(&self.derived[source].premises);
            }
        }
        let grounds = self.derived.iter().zip(needed).filter(|&(_, is_needed)| is_needed);
        grounds.map(|(deduction, _)| deduction.clone()).chain([last]).collect()
    }

    /// The clues to read, and then the distance from the last move.
    fn cost(&self, proof: &[Deduction]) -> (usize, Option<u32>) {
        let settled = proof.last().into_iter().flat_map(|last| last.safe.iter().chain(&last.mines));
        let distance = settled.map(|&cell| self.distance(self.near, cell)).min();
        (proof.iter().map(|step| step.clues.len()).sum(), distance)
    }

    fn distance(&self, from: Coord, to: Coord) -> u32 {
        self.board.size().squared_distance(from, to)
    }
}

struct Story {
    cell: Coord,
    world: World,
    effort: usize,
}

/// A block that has its mine says no more.
fn is_idle(clue: &Clue) -> bool {
    matches!(clue.place, Place::Block(_)) && clue.found > 0
}

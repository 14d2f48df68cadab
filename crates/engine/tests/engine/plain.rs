//! A slow and obvious solver, which shares no code with the engine's.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper_engine::{Coord, Grade, Layout, Position};

/// By cell, the share of fitting layouts with a mine there. It tries every layout.
pub fn brute_force(position: &Position) -> Option<Vec<Option<f64>>> {
    let size = position.size();
    let covered: Vec<Coord> =
        size.cells().filter(|&cell| position.number(cell).is_none()).collect();
    let beside = |cell: Coord| {
        (0..covered.len()).filter(|&bit| size.touches(cell, covered[bit])).map(|bit| 1 << bit).sum()
    };
    let clues: Vec<(u32, u8)> =
        size.cells().filter_map(|cell| Some((beside(cell), position.number(cell)?))).collect();
    let fitting: Vec<u32> = (0..1u32 << covered.len())
        .filter(|mines| mines.count_ones() == u32::from(position.mines().unwrap()))
        .filter(|mines| {
            clues.iter().all(|&(cells, number)| (mines & cells).count_ones() == u32::from(number))
        })
        .collect();
    let share = |cell| {
        let bit = covered.iter().position(|&other| other == cell)?;
        Some(
            fitting.iter().filter(|&mines| mines >> bit & 1 == 1).count() as f64
                / fitting.len() as f64,
        )
    };
    (!fitting.is_empty()).then(|| size.cells().map(share).collect())
}

/// A cell as `(y, x)`.
pub type Cell = (u8, u8);

/// So many mines lie in these cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Sum {
    pub cells: Vec<Cell>,
    pub mines: usize,
}

/// Calls `found` with each way to satisfy all the sums, by backtracking.
pub fn solutions(
    sums: &[Sum],
    chosen: &mut BTreeMap<Cell, bool>,
    found: &mut dyn FnMut(&BTreeMap<Cell, bool>),
) {
    search(sums, chosen, &mut |way| {
        found(way);
        false
    });
}

/// Whether there is such a way.
pub fn has_solution(sums: &[Sum], chosen: &mut BTreeMap<Cell, bool>) -> bool {
    search(sums, chosen, &mut |_| true)
}

/// Stops at the first way that `is_wanted`.
fn search(
    sums: &[Sum],
    chosen: &mut BTreeMap<Cell, bool>,
    is_wanted: &mut dyn FnMut(&BTreeMap<Cell, bool>) -> bool,
) -> bool {
    let mut tightest: Option<(usize, Cell)> = None;
    for sum in sums {
        let mines = sum.cells.iter().filter(|cell| chosen.get(cell) == Some(&true)).count();
        let free: Vec<_> = sum.cells.iter().filter(|cell| !chosen.contains_key(cell)).collect();
        if mines > sum.mines || mines + free.len() < sum.mines {
            return false;
        }
        if !free.is_empty() && tightest.is_none_or(|(fewest, _)| free.len() < fewest) {
            tightest = Some((free.len(), *free[0]));
        }
    }
    let Some((_, cell)) = tightest else { return is_wanted(chosen) };
    let is_found = [false, true].into_iter().any(|mine| {
        chosen.insert(cell, mine);
        search(sums, chosen, is_wanted)
    });
    chosen.remove(&cell);
    is_found
}

/// For each number of mines that the sums allow, what each cell can then be.
fn options(sums: &[Sum]) -> BTreeMap<usize, BTreeSet<(Cell, bool)>> {
    let mut options = BTreeMap::<_, BTreeSet<_>>::new();
    solutions(sums, &mut BTreeMap::new(), &mut |way| {
        let mines = way.values().filter(|&&mine| mine).count();
        options.entry(mines).or_default().extend(way.iter().map(|(&cell, &mine)| (cell, mine)));
    });
    options
}

fn forced(possible: BTreeSet<(Cell, bool)>) -> Vec<(Cell, bool)> {
    possible.iter().copied().filter(|&(cell, mine)| !possible.contains(&(cell, !mine))).collect()
}

/// The cells that are the same in every solution, and whether each is a mine.
pub fn proved_by(sums: &[Sum]) -> Vec<(Cell, bool)> {
    forced(options(sums).into_values().flatten().collect())
}

fn overlap(one: &Sum, other: &Sum) -> bool {
    one.cells.iter().any(|cell| other.cells.contains(cell))
}

fn groups(sums: &[Sum]) -> Vec<Vec<Sum>> {
    sums.iter().fold(Vec::new(), |groups: Vec<Vec<Sum>>, sum| {
        let (linked, mut apart): (Vec<_>, Vec<_>) =
            groups.into_iter().partition(|group| group.iter().any(|other| overlap(sum, other)));
        apart.push([linked.concat(), vec![sum.clone()]].concat());
        apart
    })
}

/// The same, given that `undecided` holds `mines` in all.
pub fn proved_with_total(sums: &[Sum], undecided: &[Cell], mines: usize) -> Vec<(Cell, bool)> {
    let mut parts: Vec<_> = groups(sums).iter().map(|group| options(group)).collect();
    let rest: Vec<Cell> = undecided
        .iter()
        .copied()
        .filter(|cell| !sums.iter().any(|sum| sum.cells.contains(cell)))
        .collect();
    let rest_with = |mines: usize| {
        let can_be =
            [(false, mines < rest.len()), (true, mines > 0)].into_iter().filter(|(_, can)| *can);
        (mines, can_be.flat_map(|(mine, _)| rest.iter().map(move |&cell| (cell, mine))).collect())
    };
    parts.push((0..=rest.len().min(mines)).map(rest_with).collect());

    let mut possible = BTreeSet::new();
    for (index, part) in parts.iter().enumerate() {
        let others = parts.iter().enumerate().filter(|(other, _)| *other != index);
        let totals = others.fold(BTreeSet::from([0]), |totals, (_, other)| {
            totals.iter().flat_map(|total| other.keys().map(move |more| total + more)).collect()
        });
        let fitting = part
            .iter()
            .filter(|(own, _)| mines.checked_sub(**own).is_some_and(|left| totals.contains(&left)));
        possible.extend(fitting.flat_map(|(_, options)| options));
    }
    forced(possible)
}

/// Plays `layout` from `first`, always by the easiest reasoning, and returns the hardest it took.
pub fn grade(layout: &Layout, first: Coord) -> Option<Grade> {
    let size = layout.size();
    let mut known = BTreeMap::from([((first.y, first.x), false)]);
    let mut hardest = Grade::OneNumber;
    while known.values().filter(|&&mine| !mine).count() + usize::from(layout.mines()) < size.area()
    {
        let sum = |(y, x): Cell| {
            let around = || size.neighbours(Coord::new(x, y)).map(|cell| (cell.y, cell.x));
            let number = layout.number(Coord::new(x, y)).expect("the plain solver opened a mine");
            let mines = usize::from(number)
                - around().filter(|cell| known.get(cell) == Some(&true)).count();
            Sum { cells: around().filter(|cell| !known.contains_key(cell)).collect(), mines }
        };
        let open = known.iter().filter(|(_, mine)| !**mine);
        let sums: Vec<Sum> =
            open.map(|(&cell, _)| sum(cell)).filter(|sum| !sum.cells.is_empty()).collect();

        let proved = |grade| -> Vec<_> {
            match grade {
                Grade::OneNumber => sums
                    .iter()
                    .filter(|sum| sum.mines == 0 || sum.mines == sum.cells.len())
                    .flat_map(|sum| sum.cells.iter().map(|&cell| (cell, sum.mines > 0)))
                    .collect(),
                Grade::TwoNumbers => (0..sums.len())
                    .flat_map(|one| (0..one).map(move |other| (one, other)))
                    .filter(|&(one, other)| overlap(&sums[one], &sums[other]))
                    .flat_map(|(one, other)| proved_by(&[sums[one].clone(), sums[other].clone()]))
                    .collect(),
                Grade::Chain => groups(&sums).iter().flat_map(|group| proved_by(group)).collect(),
                Grade::MineTotal => {
                    let undecided: Vec<_> = size
                        .cells()
                        .map(|cell| (cell.y, cell.x))
                        .filter(|cell| !known.contains_key(cell))
                        .collect();
                    let found = known.values().filter(|&&mine| mine).count();
                    proved_with_total(&sums, &undecided, usize::from(layout.mines()) - found)
                }
            }
        };
        let (grade, cells) = Grade::ALL
            .into_iter()
            .map(|grade| (grade, proved(grade)))
            .find(|(_, cells)| !cells.is_empty())?;
        hardest = hardest.max(grade);
        known.extend(cells);
    }
    Some(hardest)
}

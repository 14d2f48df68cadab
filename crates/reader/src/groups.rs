//! Gathers the cells that look alike. Each group becomes one symbol.

use crate::{
    cell::Cell,
    raster::{Area, X, Y},
    sheet::{Sheet, near, places},
};

/// So tight that no skin's covered and open tiles are within it.
const SAME_TILE: f32 = 6.0;
/// A board has a few dozen looks. A picture with more than this is something else.
const MOST_GROUPS: usize = 250;

/// The cells of the board, row by row.
pub struct Board<'a> {
    pub cells: Vec<&'a Cell>,
    area: Area,
}

impl<'a> Board<'a> {
    pub fn new(sheet: &'a Sheet, cells: &Area) -> Self {
        let area = [0..cells[X].len(), 0..cells[Y].len()];
        Self { cells: places(cells).map(|place| sheet.cell(place)).collect(), area }
    }

    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let width = self.area[X].len();
        near([index % width, index / width], 1, &self.area).map(move |[x, y]| y * width + x)
    }

    /// How far a cell's tile is from the nearest tile of `others`, if there are any.
    pub fn distance(&self, cell: usize, others: &[usize]) -> Option<f32> {
        let distance = |&other: &usize| self.cells[cell].tile.distance(&self.cells[other].tile);
        others.iter().step_by(others.len() / 200 + 1).map(distance).min_by(f32::total_cmp)
    }

    /// The cells that clearly show a digit.
    pub fn digits(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&index| self.cells[index].digit().is_some()).collect()
    }

    /// The cells of each group, in order. `None` if hardly any cells are alike.
    pub fn groups(&self) -> Option<Vec<Vec<usize>>> {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for (index, cell) in self.cells.iter().enumerate() {
            match groups.iter().position(|group| are_alike(self.cells[group[0]], cell)) {
                Some(group) => groups[group].push(index),
                None if groups.len() < MOST_GROUPS => groups.push(vec![index]),
                None => return None,
            }
        }
        let digits = self.digits();
        while let Some([small, large]) = self.next_join(&groups, &digits) {
            let moved = std::mem::take(&mut groups[small]);
            groups[large].extend(moved);
            groups[large].sort_unstable();
            groups.remove(small);
        }
        Some(groups)
    }

    /// Two groups of bare tiles that touch too often to differ, since an empty cell opens its
    /// neighbours. That joins a checkerboard's two colours, and the steps of a gradient.
    fn next_join(&self, groups: &[Vec<usize>], digits: &[usize]) -> Option<[usize; 2]> {
        let group_of = symbols(groups);
        let is_bare = |&group: &usize| self.cells[groups[group][0]].print.is_none();
        let mut bare: Vec<usize> = (0..groups.len()).filter(is_bare).collect();
        bare.sort_by_key(|&group| groups[group].len());
        bare.iter().find_map(|&small| {
            let mut contacts = vec![0; groups.len()];
            for &cell in &groups[small] {
                for next in self.neighbours(cell) {
                    // Where the two hardly differ, the line between the groups is the threshold's own.
                    let is_slight =
                        self.cells[cell].tile.distance(&self.cells[next].tile) < 2.0 * SAME_TILE;
                    contacts[group_of[next]] +=
                        if is_slight { groups[small].len().div_ceil(4) } else { 1 };
                }
            }
            let others = bare.iter().copied().filter(|&other| other != small);
            let large = others.max_by_key(|&other| contacts[other])?;
            // A few programs do leave an empty cell's neighbours covered.
            let [a, b] =
                [small, large].map(|it| self.distance(groups[it][0], digits).unwrap_or(0.0));
            let are_opposite = a.min(b) < SAME_TILE && a.max(b) > 4.0 * SAME_TILE;
            (2 * contacts[large] >= groups[small].len() && !are_opposite).then_some([small, large])
        })
    }
}

/// Each cell's group.
pub fn symbols(groups: &[Vec<usize>]) -> Vec<usize> {
    let mut symbols = vec![0; groups.iter().map(Vec::len).sum()];
    for (symbol, group) in groups.iter().enumerate() {
        group.iter().for_each(|&cell| symbols[cell] = symbol);
    }
    symbols
}

fn are_alike(a: &Cell, b: &Cell) -> bool {
    match (&a.print, &b.print) {
        (None, None) => a.tile.distance(&b.tile) < SAME_TILE,
        (Some(first), Some(second)) => {
            a.tile.face.distance(b.tile.face) < 30.0 && first.is_like(second)
        }
        _ => false,
    }
}

//! Where each cell lies in the picture of its board. Lengths here are in widths of a cell.

use minesweeper_engine::{Board, Coord, PuzzleRule, Shape, Size};

use super::Point;

/// The rows of hexagons are this far apart: half the square root of 3.
const HEX_PITCH: f64 = 0.866_025_403_784_438_6;
/// A hexagon's tip reaches this far above and below a square cell.
const HEX_TIP: f64 = 0.5 / HEX_PITCH - 0.5;
/// A torus has a rim this wide, which shows what lies across each edge.
pub const RIM: f64 = 0.7;
/// The counts of lines lie in a margin this wide, above and to the left. Those of colours lie below.
pub const COUNTS: f64 = 0.8;

/// A cell's place on screen. It differs from its `Coord` when the board is turned or rolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    pub column: u8,
    pub row: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    pub board: Size,
    /// Columns are shown as rows, so that 0,0 stays at the top left.
    pub turned: bool,
    /// The cell that is shown at the top left. Only a torus rolls, and so has any other than 0,0.
    pub corner: Coord,
    counts_lines: bool,
    counts_colours: bool,
}

impl Lattice {
    pub fn new(board: Size, turned: bool) -> Self {
        Self { board, turned, corner: Coord::default(), counts_lines: false, counts_colours: false }
    }

    /// With room for the counts that `board` shows.
    pub fn of(board: &Board, turned: bool) -> Self {
        let [counts_lines, counts_colours] =
            [PuzzleRule::Lines, PuzzleRule::Colours].map(|rule| board.has_rule(rule));
        Self { counts_lines, counts_colours, ..Self::new(board.size(), turned) }
    }

    pub fn is_torus(self) -> bool {
        self.board.shape() == Shape::Torus
    }

    /// The same lattice with 0,0 at the top left.
    pub fn unrolled(self) -> Self {
        Self { corner: Coord::default(), ..self }
    }

    /// The bottom right slot.
    pub fn last_slot(self) -> Slot {
        self.unrolled().slot(Coord::new(self.board.width() - 1, self.board.height() - 1))
    }

    pub fn slot(self, cell: Coord) -> Slot {
        let Coord { x, y } =
            self.wrapped(cell, -i32::from(self.corner.x), -i32::from(self.corner.y));
        if self.turned { Slot { column: y, row: x } } else { Slot { column: x, row: y } }
    }

    pub fn coord(self, Slot { column, row }: Slot) -> Coord {
        self.coord_around(column.into(), row.into())
    }

    /// The cell in a column and a row that may lie beyond an edge of a torus.
    pub fn coord_around(self, column: i32, row: i32) -> Coord {
        let (x, y) = if self.turned { (row, column) } else { (column, row) };
        self.wrapped(self.corner, x, y)
    }

    /// Moves every cell of a torus this many columns to the right, and rows down.
    pub fn roll(&mut self, right: i32, down: i32) {
        if self.is_torus() {
            self.corner = self.coord_around(-right, -down);
        }
    }

    /// Rolls a torus as little as it takes for no edge to run between `cells`.
    pub fn bring_together(&mut self, cells: &[Coord]) {
        let (last, lattice) = (self.last_slot(), *self);
        let slots = || cells.iter().map(|&cell| lattice.slot(cell));
        self.roll(
            roll_to_join(slots().map(|slot| slot.column).collect(), last.column),
            roll_to_join(slots().map(|slot| slot.row).collect(), last.row),
        );
    }

    /// The size of the whole picture.
    pub fn extent(self) -> Point {
        let Slot { column, row } = self.last_slot();
        let overhang = if self.board.shape() == Shape::Hex && row > 0 { 0.5 } else { 0.0 };
        let last = Point::new(f64::from(column) + overhang, f64::from(row) * self.row_pitch());
        let margin = |is_there| if is_there { COUNTS } else { 0.0 };
        let lines = margin(self.counts_lines);
        last + self.first_centre() * 2.0 + Point::new(-lines, margin(self.counts_colours) - lines)
    }

    pub fn centre(self, Slot { column, row }: Slot) -> Point {
        let indent = if self.board.shape() == Shape::Hex && row % 2 == 1 { 0.5 } else { 0.0 };
        self.first_centre()
            + Point::new(f64::from(column) + indent, f64::from(row) * self.row_pitch())
    }

    /// The slot whose square or hexagon holds `point`.
    pub fn slot_at(self, point: Point) -> Option<Slot> {
        let (last, row_above) = (self.last_slot(), self.row_at(point.y).floor());
        // A point between the middles of two rows lies in one of those two.
        [row_above + 1.0, row_above].into_iter().find_map(|row| {
            let row = u8::try_from(row as i32).ok().filter(|&row| row <= last.row)?;
            let across = (point.x - self.centre(Slot { column: 0, row }).x + 0.5).floor();
            let column =
                u8::try_from(across as i32).ok().filter(|&column| column <= last.column)?;
            let (slot, centre) = (Slot { column, row }, self.centre(Slot { column, row }));
            let (x, y) = ((point.x - centre.x).abs(), point.y - centre.y);
            let is_inside = match self.board.shape() {
                Shape::Hex => 0.5 * x + HEX_PITCH * y.abs() <= 0.5,
                _ => (-0.5..0.5).contains(&y),
            };
            is_inside.then_some(slot)
        })
    }

    /// The first and the last slot that the box from `low` to `high` can reach into.
    pub fn slots_within(self, low: Point, high: Point) -> (Slot, Slot) {
        let reach = if self.board.shape() == Shape::Hex { 0.5 } else { 0.0 };
        let slot = |point: Point, more: f64| Slot {
            column: ((point.x - self.first_centre().x + 0.5 + more) as u8)
                .min(self.last_slot().column),
            row: ((self.row_at(point.y) + 0.5 + more) as u8).min(self.last_slot().row),
        };
        (slot(low, -reach), slot(high, reach))
    }

    /// The row at height `y`, as a fraction that is whole at a row's middle.
    fn row_at(self, y: f64) -> f64 {
        (y - self.first_centre().y) / self.row_pitch()
    }

    fn first_centre(self) -> Point {
        match self.board.shape() {
            Shape::Hex => Point::new(0.5, 0.5 + HEX_TIP),
            Shape::Torus => Point::new(0.5 + RIM, 0.5 + RIM),
            _ if self.counts_lines => Point::new(0.5 + COUNTS, 0.5 + COUNTS),
            _ => Point::new(0.5, 0.5),
        }
    }

    fn row_pitch(self) -> f64 {
        if self.board.shape() == Shape::Hex { HEX_PITCH } else { 1.0 }
    }

    fn wrapped(self, from: Coord, x: i32, y: i32) -> Coord {
        let along =
            |from: u8, by: i32, side: u8| (i32::from(from) + by).rem_euclid(side.into()) as u8;
        Coord::new(along(from.x, x, self.board.width()), along(from.y, y, self.board.height()))
    }
}

/// How far to move `places`, on a ring of 0 to `last`, for its seam to lie in their widest gap.
fn roll_to_join(mut places: Vec<u8>, last: u8) -> i32 {
    tiny_sort::stable::sort(&mut places);
    let Some((&low, &high)) = places.first().zip(places.last()) else { return 0 };
    let ring = i32::from(last) + 1;
    let gaps = places.windows(2).map(|pair| (i32::from(pair[0]), i32::from(pair[1])));
    match gaps.max_by_key(|(before, after)| after - before) {
        Some((before, after)) if after - before > ring - i32::from(high - low) => {
            if ring - after <= before + 1 { ring - after } else { -(before + 1) }
        }
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lattice(shape: Shape) -> Lattice {
        Lattice::new(Size::new(7, 6).unwrap().with_shape(shape).unwrap(), false)
    }

    #[test]
    fn a_point_hits_the_hexagon_whose_centre_is_nearest() {
        let hexes = lattice(Shape::Hex);
        let slots = Vec::from_iter(hexes.board.cells().map(|cell| hexes.slot(cell)));
        for (x, y) in (0..80).flat_map(|x| (0..70).map(move |y| (x, y))) {
            let point = Point::new(f64::from(x) * 0.1013 - 0.2, f64::from(y) * 0.0917 - 0.2);
            let distance = |slot: &Slot| (hexes.centre(*slot) - point).length();
            let nearest =
                slots.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)));
            let nearest = *nearest.unwrap();
            let is_in_the_thick = (1.0..6.5).contains(&point.x) && (0.5..5.0).contains(&point.y);
            match hexes.slot_at(point) {
                Some(slot) => assert!(slot == nearest && distance(&slot) < 0.578, "{point:?}"),
                None => assert!(!is_in_the_thick && distance(&nearest) > 0.5, "{point:?}"),
            }
        }
    }

    #[test]
    fn hexagons_that_are_drawn_side_by_side_are_neighbours() {
        let hexes = lattice(Shape::Hex);
        for (one, other) in
            hexes.board.cells().flat_map(|one| hexes.board.cells().map(move |other| (one, other)))
        {
            let apart = hexes.centre(hexes.slot(one)) - hexes.centre(hexes.slot(other));
            assert_eq!(apart.length() < 1.01, hexes.board.touches(one, other));
        }
    }

    #[test]
    fn a_torus_rolls_just_far_enough_to_join_a_number_and_its_cells() {
        for turned in [false, true] {
            let mut torus = Lattice { turned, ..lattice(Shape::Torus) };
            for cell in torus.board.cells() {
                let (before, cells) = (torus, Vec::from_iter(torus.board.neighbours(cell)));
                torus.bring_together(&cells);
                let is_beside = |lattice: Lattice, next| {
                    (lattice.centre(lattice.slot(next)) - lattice.centre(lattice.slot(cell)))
                        .length()
                        < 1.5
                };
                assert!(cells.iter().all(|&next| is_beside(torus, next)));
                assert_eq!(torus == before, cells.iter().all(|&next| is_beside(before, next)));
                assert_eq!(torus.coord(torus.slot(cell)), cell);
            }
        }
    }
}

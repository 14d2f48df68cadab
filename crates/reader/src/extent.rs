//! Which cells of a lattice are the board: it starts from the digits, and grows a line at a time.

use minesweeper_engine::Size;

use crate::{
    colour::Colour,
    raster::{Area, X, Y},
    sheet::{Place, Sheet, near, places, share},
};

/// The rules' check adds two cells beyond a cut side.
const LONGEST_SIDE: usize = Size::MAX_SIDE as usize - 4;
/// The most cells that are looked at for digits, or read as a board.
const MOST_CELLS: usize = 10_000;
/// Faces that are nearer than this are one colour.
const SAME_FACE: f32 = 12.0;
/// A board of one of these sizes that fills the picture is taken to be whole.
const USUAL_SIZES: [[usize; 2]; 8] =
    [[8, 8], [9, 9], [10, 8], [16, 16], [18, 14], [24, 20], [30, 16], [16, 30]];

#[derive(Clone, Copy)]
pub struct Side {
    /// The axis along which the board would grow.
    axis: usize,
    is_far: bool,
}

/// Top, right, bottom and left.
pub const SIDES: [Side; 4] = [
    Side { axis: Y, is_far: false },
    Side { axis: X, is_far: true },
    Side { axis: Y, is_far: true },
    Side { axis: X, is_far: false },
];

impl Side {
    /// The outermost line of `area` on this side.
    pub fn rim(self, area: &Area) -> Area {
        let (mut line, range) = (area.clone(), &area[self.axis]);
        let index = if self.is_far { range.end - 1 } else { range.start };
        line[self.axis] = index..index + 1;
        line
    }

    /// `area` with one more line on this side, if the picture has one.
    fn grown(self, area: &Area, sheet: &Sheet) -> Option<Area> {
        let (mut grown, range) = (area.clone(), &area[self.axis]);
        grown[self.axis] = match self.is_far {
            true => range.start..range.end + 1,
            false => range.start.checked_sub(1)?..range.end,
        };
        (grown[self.axis].end <= sheet.lattice.rulers[self.axis].count).then_some(grown)
    }

    /// The lattice's line that bounds `area` on this side.
    fn line(self, area: &Area) -> usize {
        if self.is_far { area[self.axis].end } else { area[self.axis].start }
    }
}

pub struct Extent {
    pub cells: Area,
    /// For each of [`SIDES`], whether the board seems to go on out of the picture.
    pub cut: [bool; 4],
    /// For each of [`SIDES`], whether the board might as well end at another line.
    pub unsure: [bool; 4],
}

/// What a line of cells next to the board is.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Board,
    /// Open cells with no lines between them, or the page.
    Empty,
    Unclear,
    Outside,
}

impl Extent {
    pub fn find(sheet: &Sheet) -> Option<Self> {
        let mut cells = digits_area(sheet)?;
        let mut is_growing = true;
        while is_growing && is_readable(&cells) {
            is_growing = false;
            for side in SIDES {
                if let Some(grown) = grow(sheet, &cells, side) {
                    (cells, is_growing) = (grown, true);
                }
            }
        }
        let unsure = SIDES.map(|side| {
            let grown = side.grown(&cells, sheet);
            grown.is_some_and(|grown| judge(sheet, &cells, &grown, side) == Verdict::Unclear)
        });
        Some(Self { unsure, ..Self::given(sheet, cells)? })
    }

    pub fn given(sheet: &Sheet, cells: Area) -> Option<Self> {
        is_readable(&cells).then(|| {
            let cut = SIDES.map(|side| is_cut(sheet, &cells, side));
            Self { cells, cut, unsure: [false; 4] }
        })
    }
}

fn is_readable(cells: &Area) -> bool {
    cells.iter().all(|range| (1..=LONGEST_SIDE).contains(&range.len()))
        && cells[X].len() * cells[Y].len() <= MOST_CELLS
}

/// The bounds of the largest group of digits that touch each other.
fn digits_area(sheet: &Sheet) -> Option<Area> {
    let whole = sheet.lattice.rulers.map(|ruler| 0..ruler.count);
    let mut is_seen = vec![false; whole[X].len() * whole[Y].len()];
    let mut claim = |place: Place| {
        !std::mem::replace(&mut is_seen[place[Y] * whole[X].len() + place[X]], true)
            && sheet.cell(place).digit().is_some()
    };
    let mut largest = Vec::new();
    for seed in places(&sheet.lattice.cells(&sheet.lattice.focus)).take(MOST_CELLS) {
        let (mut group, mut done) = (Vec::from_iter(claim(seed).then_some(seed)), 0);
        while let Some(&place) = group.get(done).filter(|_| done < MOST_CELLS) {
            group.extend(near(place, 1, &whole).filter(|&next| claim(next)));
            done += 1;
        }
        if group.len() > largest.len() {
            largest = group;
        }
    }
    let range = |axis: usize| {
        let along = largest.iter().map(|place| place[axis]);
        Some(along.clone().min()?..along.max()? + 1)
    };
    Some([range(X)?, range(Y)?])
}

/// The board with more lines on `side`, if they belong to it.
fn grow(sheet: &Sheet, board: &Area, side: Side) -> Option<Area> {
    let mut reached = board.clone();
    // Empty lines belong to the board if more of it lies beyond them.
    loop {
        let grown = side.grown(&reached, sheet).filter(is_readable)?;
        match judge(sheet, board, &grown, side) {
            Verdict::Board => return Some(grown),
            Verdict::Empty if is_closed(sheet, &grown, side) => return Some(grown),
            Verdict::Empty => reached = grown,
            Verdict::Unclear | Verdict::Outside => return None,
        }
    }
}

/// Whether an edge runs along `side` of `area`, and ends with it.
fn is_closed(sheet: &Sheet, area: &Area, side: Side) -> bool {
    let has_seam = |mut place: Place| {
        place[side.axis] = side.line(area);
        sheet.has_seam(side.axis, place)
    };
    share(places(&side.rim(area)), has_seam) > 0.9
}

/// Compares the outermost line of `grown` with what is known of the board.
fn judge(sheet: &Sheet, board: &Area, grown: &Area, side: Side) -> Verdict {
    let (line, along) = (side.rim(grown), 1 - side.axis);
    let face = |place: Place| sheet.cell(place).tile.face;
    let is_bare = |place: Place| sheet.cell(place).print.is_none();
    let is_digit = |place: Place| sheet.cell(place).digit().is_some();
    let is_among =
        |faces: &[Colour], place| faces.iter().any(|it| it.distance(face(place)) < SAME_FACE);
    let faces = distinct(places(board).filter(|&place| !sheet.cell(place).is_foreign()).map(face));
    let open_faces = distinct(places(board).filter(|&place| is_digit(place)).map(face));

    let clean = share(places(&line), |place| !sheet.cell(place).is_foreign());
    let familiar = share(places(&line), |place| is_among(&faces, place));
    let mut seams = line.clone();
    seams[along].end += 1;
    let lined = share(places(&seams), |place| sheet.has_seam(along, place));
    if clean < 0.5 {
        return Verdict::Outside;
    }

    // A digit with too few neighbours that could hide a mine needs this line.
    let is_needed = places(&side.rim(board)).any(|place| {
        let is_corner = place[along] == board[along].start || place[along] + 1 == board[along].end;
        let tile = &sheet.cell(place).tile;
        let may_hide = |&next: &Place| {
            let cell = sheet.cell(next);
            cell.digit().is_none() && (cell.print.is_some() || cell.tile.distance(tile) > 5.0)
        };
        let room = near(place, 1, board).filter(may_hide).count();
        (!is_corner || board[along].len() < 3)
            && sheet.cell(place).digit().is_some_and(|(digit, _)| room < digit.into())
    });

    // Whether the board draws lines between two bare cells of this line's colour.
    let alike = |place: Place| {
        is_bare(place) && places(&line).take(3).any(|it| face(it).distance(face(place)) < SAME_FACE)
    };
    let mut inner = board.clone();
    inner[along].start += 1;
    let pairs: Vec<Place> = places(&inner)
        .filter(|&place| {
            let mut before = place;
            before[along] -= 1;
            alike(place) && alike(before)
        })
        .take(60)
        .collect();
    let usually_lined = match pairs.len() {
        0 if is_needed => 0.0,
        0 => share(places(&inner).take(60), |place| sheet.has_seam(along, place)),
        _ => share(pairs, |place| sheet.has_seam(along, place)),
    };

    if lined > 0.7 {
        return match () {
            () if clean > 0.7 && (familiar > 0.5 || is_needed) => Verdict::Board,
            () if clean > 0.9 && lined > 0.9 && share(places(&line), is_bare) > 0.5 => {
                Verdict::Board
            }
            () if familiar > 0.5 => Verdict::Unclear,
            () => Verdict::Outside,
        };
    }
    if usually_lined > 0.7 || clean < 0.8 || (familiar < 0.7 && !is_needed) {
        let is_near_miss = lined > 0.5 && familiar > 0.7 && clean > 0.8;
        return if is_near_miss { Verdict::Unclear } else { Verdict::Outside };
    }

    // From here on, the skin has no lines to go by.
    let is_empty = |place: Place| is_bare(place) && is_among(&open_faces, place);
    let is_covered = |place: Place| !is_digit(place) && !is_among(&open_faces, place);
    // An empty cell opens its neighbours.
    let is_impossible = |place: Place| {
        is_empty(place) && near(place, 1, grown).any(|next| is_bare(next) && is_covered(next))
    };
    if places(&line).filter(|&place| is_impossible(place)).count() > 1 {
        Verdict::Outside
    } else if places(&line).all(is_empty) {
        Verdict::Empty
    } else {
        Verdict::Board
    }
}

fn distinct(colours: impl Iterator<Item = Colour>) -> Vec<Colour> {
    let mut distinct: Vec<Colour> = Vec::new();
    for colour in colours {
        if distinct.len() < 200 && distinct.iter().all(|known| known.distance(colour) > 3.0) {
            distinct.push(colour);
        }
    }
    distinct
}

/// Whether the picture ends before the board does.
fn is_cut(sheet: &Sheet, cells: &Area, side: Side) -> bool {
    if side.grown(cells, sheet).is_some() {
        return false;
    }
    let (ruler, along) = (sheet.lattice.rulers[side.axis], 1 - side.axis);
    let (end, length) = (ruler.line(side.line(cells)), sheet.raster.size[side.axis] as f32);
    let (spare, outward) = if side.is_far { (length - end, 1.0) } else { (end, -1.0) };
    if spare < 0.15 * ruler.pitch {
        return !USUAL_SIZES.contains(&[cells[X].len(), cells[Y].len()]);
    }
    // What is left of the picture is either a frame or the start of more cells.
    let strip = end + outward * 0.5 * spare..end + outward * 0.9 * spare;
    let lines = cells[along].start + 1..cells[along].end;
    share(lines, |line| sheet.has_edge(along, line, strip.clone())) > 0.4
        || !is_closed(sheet, cells, side)
}

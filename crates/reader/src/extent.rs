//! Which cells of a lattice are the board: it starts from the digits, and grows a line at a time.

use minesweeper_engine::Size;

use crate::{
    network::Mark,
    next_line::{self, Verdict},
    raster::{Area, X, Y},
    sheet::{Place, Sheet, near, places, share},
    side::{SIDES, Side},
};

/// The rules' check adds two cells beyond a cut side.
const LONGEST_SIDE: usize = Size::MAX_SIDE as usize - 4;
/// The most cells that are looked at for digits, or read as a board.
const MOST_CELLS: usize = 10_000;

/// A board of one of these sizes that fills the picture is taken to be whole.
const USUAL_SIZES: [[usize; 2]; 8] =
    [[8, 8], [9, 9], [10, 8], [16, 16], [18, 14], [24, 20], [30, 16], [16, 30]];

pub struct Extent {
    pub cells: Area,
    /// For each of [`SIDES`], whether the board seems to go on out of the picture.
    pub cut: [bool; 4],
    /// For each of [`SIDES`], whether the picture has no room for another line there.
    pub is_at_edge: [bool; 4],
    /// For each of [`SIDES`], whether the board might as well end at another line.
    pub unsure: [bool; 4],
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
            let verdict = grown.map(|grown| next_line::judge(sheet, &cells, &grown, side));
            matches!(verdict, Some(Verdict::Unclear | Verdict::Empty))
        });
        Some(Self { unsure, ..Self::given(sheet, cells)? })
    }

    pub fn given(sheet: &Sheet, cells: Area) -> Option<Self> {
        is_readable(&cells).then(|| {
            let cut = SIDES.map(|side| is_cut(sheet, &cells, side));
            let is_at_edge = SIDES.map(|side| side.grown(&cells, sheet).is_none());
            Self { cells, cut, is_at_edge, unsure: [false; 4] }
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
    let mut area = [range(X)?, range(Y)?];
    // A digit in the text beside the board may have joined them. Growing restores any true line.
    for side in SIDES {
        for _ in 0..2 {
            let is_unclear = |place| {
                sheet.cell(place).print.is_some()
                    && sheet.cell(place).clear_mark().is_none_or(|it| it == Mark::Other)
            };
            let rim = places(&side.rim(&area));
            let is_thin =
                rim.clone().filter(|&place| sheet.cell(place).digit().is_some()).count() == 1;
            if area[side.axis].len() > 3 && (is_thin || rim.clone().any(is_unclear)) {
                if side.is_far { area[side.axis].end -= 1 } else { area[side.axis].start += 1 }
            }
        }
    }
    Some(area)
}

/// The board with more lines on `side`, if they belong to it.
fn grow(sheet: &Sheet, board: &Area, side: Side) -> Option<Area> {
    let mut reached = board.clone();
    // Empty lines belong to the board if more of it lies beyond them.
    loop {
        let grown = side.grown(&reached, sheet).filter(is_readable)?;
        match next_line::judge(sheet, board, &grown, side) {
            Verdict::Board => return Some(grown),
            Verdict::Empty if is_closed(sheet, &grown, side) && !runs_on(sheet, &grown, side) => {
                return Some(grown);
            }
            Verdict::Empty => reached = grown,
            Verdict::Unclear | Verdict::Outside => return None,
        }
    }
}

/// Whether the edge along `side` of `area` goes on past both corners, as a toolbar's does.
fn runs_on(sheet: &Sheet, area: &Area, side: Side) -> bool {
    let (ruler, cells) = (sheet.lattice.rulers[1 - side.axis], &area[1 - side.axis]);
    [ruler.line(cells.start) - 0.5 * ruler.pitch, ruler.line(cells.end) + 0.3 * ruler.pitch]
        .into_iter()
        .all(|from| sheet.has_edge(side.axis, side.line(area), from..from + 0.2 * ruler.pitch))
}

/// Whether an edge runs all along `side` of `area`.
fn is_closed(sheet: &Sheet, area: &Area, side: Side) -> bool {
    let has_seam = |mut place: Place| {
        place[side.axis] = side.line(area);
        sheet.has_seam(side.axis, place)
    };
    share(places(&side.rim(area)), has_seam) > 0.9
}

/// Whether the picture ends before the board does, or a toolbar lies over it.
fn is_cut(sheet: &Sheet, cells: &Area, side: Side) -> bool {
    let (ruler, along) = (sheet.lattice.rulers[side.axis], 1 - side.axis);
    let (end, length) = (ruler.line(side.line(cells)), sheet.raster.size[side.axis] as f32);
    let (spare, outward) = if side.is_far { (length - end, 1.0) } else { (end, -1.0) };
    if spare < 0.15 * ruler.pitch {
        return !USUAL_SIZES.contains(&[cells[X].len(), cells[Y].len()]);
    }
    // What lies just beyond is either a frame or the start of more cells, whose lines go on.
    let lines = cells[along].start + 1..cells[along].end;
    let strips = |depth: f32| {
        [[0.4, 0.6], [0.8, 0.95]]
            .map(|[from, to]| end + outward * from * depth..end + outward * to * depth)
    };
    let straight =
        |depth| share(lines.clone(), |line| sheet.has_straight_edge(along, line, strips(depth)));
    if side.grown(cells, sheet).is_some() {
        return straight(0.3 * ruler.pitch) > 0.6;
    }
    let has_edges =
        |line| strips(spare).into_iter().all(|strip| sheet.has_edge(along, line, strip));
    straight(spare) > 0.4
        || share(lines.clone(), has_edges) > 0.75
        || !is_closed(sheet, cells, side)
}

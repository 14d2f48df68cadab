//! Whether the row or column next to a board belongs to it.

use crate::{
    cell::Print,
    colour::Colour,
    raster::Area,
    sheet::{Place, Sheet, near, places, share},
    side::Side,
    suggestions::RECURRING,
};

/// Faces that are nearer than this are one colour.
const SAME_FACE: f32 = 12.0;
/// A line is compared with this many of the board's cells, the nearest first.
const MOST_KNOWN: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Board,
    /// Empty cells with no lines between them, or the page.
    Empty,
    Unclear,
    Outside,
}

/// A line of cells, and the board that it is compared with.
struct NextLine<'a> {
    sheet: &'a Sheet<'a>,
    board: &'a Area,
    side: Side,
    line: Area,
    known: Vec<Place>,
}

/// Judges the outermost line on `side` of `grown`. Any lines between it and `board` are empty.
pub fn judge(sheet: &Sheet, board: &Area, grown: &Area, side: Side) -> Verdict {
    let line = side.rim(grown);
    let mut known: Vec<Place> = places(board).collect();
    known.sort_by_key(|place| place[side.axis].abs_diff(line[side.axis].start));
    known.truncate(MOST_KNOWN);
    let next = NextLine { sheet, board, side, line, known };

    let clean = next.share(|place| !sheet.cell(place).is_foreign() || next.has_known_print(place));
    let familiar = next.share(|place| next.has_face_of(place, |_| true));
    let (lined, is_needed) = (next.lined(), next.is_needed());
    let repeats_glyphs = places(&next.line).filter(|&place| next.has_known_print(place)).count()
        >= 2
        && next.share(|place| next.print(place).is_none() || next.has_known_print(place)) > 0.7;

    let is_of_new_tiles =
        clean > 0.9 && lined > 0.9 && next.share(|it| next.print(it).is_none()) > 0.5;
    if (repeats_glyphs && familiar > 0.7)
        || (lined > 0.7 && ((is_needed && lined > 0.85) || (clean > 0.7 && familiar > 0.5)))
        || is_of_new_tiles
        || (clean > 0.9 && familiar > 0.9 && next.has_outlined_covers())
    {
        Verdict::Board
    } else if lined > 0.5 && familiar > 0.6 && clean > 0.65 {
        if is_needed { Verdict::Board } else { Verdict::Unclear }
    } else if familiar > 0.7 && next.may_be_covers() {
        Verdict::Unclear
    } else if clean < 0.8 || (familiar < 0.7 && !is_needed) || next.usually_lined(is_needed) > 0.7 {
        Verdict::Outside
    } else {
        next.judge_without_lines(grown)
    }
}

impl NextLine<'_> {
    fn judge_without_lines(&self, grown: &Area) -> Verdict {
        let looks_open = |place| self.looks_open(place);
        let is_empty = |place| self.print(place).is_none() && looks_open(place);
        let is_covered = |place| self.print(place).is_none() && !looks_open(place);
        // An empty cell opens its neighbours.
        let is_impossible = |&place: &Place| {
            is_empty(place)
                && near(place, 1, grown)
                    .any(|next| is_covered(next) || self.sheet.cell(next).is_flag())
        };
        let is_of_board = |place| {
            self.has_known_print(place)
                || self.sheet.cell(place).digit().is_some()
                || !looks_open(place)
        };
        let prints = places(&self.line).filter(|&place| self.print(place).is_some());
        let is_text =
            prints.clone().count() > 2 && share(prints, |it| self.has_known_print(it)) < 0.4;
        let has_gap = self.side.line(grown).abs_diff(self.side.line(self.board)) > 1;
        if places(&self.line).filter(is_impossible).count() > 1 {
            Verdict::Outside
        } else if places(&self.line).all(is_empty) {
            Verdict::Empty
        } else if !has_gap && !is_text && places(&self.line).any(is_of_board) {
            Verdict::Board
        } else {
            Verdict::Outside
        }
    }

    /// Whether it has covered tiles with both sides in place. Some skins draw no others.
    fn has_outlined_covers(&self) -> bool {
        let along = 1 - self.side.axis;
        let covers: Vec<Place> =
            places(&self.line).filter(|&place| !self.looks_open(place)).collect();
        let is_outlined = |&place: &Place| {
            let mut next = place;
            next[along] += 1;
            self.sheet.has_seam(along, place) && self.sheet.has_seam(along, next)
        };
        covers.len() >= 2 && share(&covers, is_outlined) > 0.85
    }

    /// Whether it has the covered tiles' colour and some edge at each line, as textured tiles do.
    fn may_be_covers(&self) -> bool {
        let along = 1 - self.side.axis;
        self.share(|place| !self.looks_open(place) && self.sheet.has_rough_seam(along, place)) > 0.7
    }

    fn looks_open(&self, place: Place) -> bool {
        self.has_face_of(place, |known| self.sheet.cell(known).digit().is_some())
    }

    /// The share of its cells' sides, across the line, that show an edge.
    fn lined(&self) -> f32 {
        let (mut seams, along) = (self.line.clone(), 1 - self.side.axis);
        seams[along].end += 1;
        share(places(&seams), |place| self.sheet.has_seam(along, place))
    }

    /// The same share for the board's own bare cells of this line's colour.
    fn usually_lined(&self, is_needed: bool) -> f32 {
        let along = 1 - self.side.axis;
        let is_alike = |place| {
            let is_same = |other| self.face(other).distance(self.face(place)) < SAME_FACE;
            self.print(place).is_none() && places(&self.line).take(3).any(is_same)
        };
        let follows_its_like = |&(mut place): &Place| {
            let is_second = is_alike(place);
            place[along] -= 1;
            is_second && is_alike(place)
        };
        let inner =
            self.known.iter().copied().filter(|place| place[along] > self.board[along].start);
        let pairs: Vec<Place> = inner.clone().filter(follows_its_like).take(40).collect();
        let has_seam = |place| self.sheet.has_rough_seam(along, place);
        if pairs.is_empty() && !is_needed {
            share(inner.take(40), has_seam)
        } else {
            share(pairs, has_seam)
        }
    }

    /// Whether most digits on the board's rim have too few neighbours that could hide their mines.
    fn is_needed(&self) -> bool {
        let along = 1 - self.side.axis;
        let range = &self.board[along];
        // A corner's mines may lie beyond its other side.
        let is_corner = |place: Place| place[along] == range.start || place[along] + 1 == range.end;
        let rim = places(&self.side.rim(self.board))
            .filter(|&place| !is_corner(place) || range.len() < 3);
        let lacks_room = |place| {
            let cell = self.sheet.cell(place);
            let may_hide = |&next: &Place| {
                let next = self.sheet.cell(next);
                next.digit().is_none()
                    && (next.print.is_some() || next.tile.distance(&cell.tile) > 5.0)
            };
            let room = near(place, 1, self.board).filter(may_hide).count();
            cell.digit().is_some_and(|(digit, _)| room < digit.into())
        };
        share(rim.filter(|&place| self.sheet.cell(place).digit().is_some()), lacks_room) > 0.6
    }

    fn has_known_print(&self, place: Place) -> bool {
        let known = self.known.iter().filter_map(|&known| self.print(known));
        // One piece of text that has got into the board must not vouch for more.
        let needed = if self.sheet.cell(place).is_foreign() { RECURRING } else { 1 };
        self.print(place).is_some_and(|print| {
            known.filter(|known| known.is_like(print)).nth(needed - 1).is_some()
        })
    }

    /// Whether `place` has the colour of some cell of the board that is `chosen`.
    fn has_face_of(&self, place: Place, chosen: impl Fn(Place) -> bool) -> bool {
        let face = self.face(place);
        self.known.iter().any(|&known| self.face(known).distance(face) < SAME_FACE && chosen(known))
    }

    fn share(&self, test: impl FnMut(Place) -> bool) -> f32 {
        share(places(&self.line), test)
    }

    fn face(&self, place: Place) -> Colour {
        self.sheet.cell(place).tile.face
    }

    fn print(&self, place: Place) -> Option<&Print> {
        self.sheet.cell(place).print.as_ref()
    }
}

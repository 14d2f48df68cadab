//! The cells as they stand, and what a move does to them.

use crate::{
    Coord, Layout, Level, Move, MoveKind, Position, Puzzle, PuzzleRule, PuzzleRules, Shape, Size,
    grid::Grid,
};

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Not yet open, and unmarked.
    Covered,
    /// Flagged by the player, or by winning.
    Flag,
    /// Marked as doubtful. It opens like any covered cell.
    Question,
    /// Open, showing how many mines are adjacent, or what a puzzle's rules make of that.
    Open(u8),
    /// Open, but showing no number. Only a puzzle has such cells.
    Blank,
    /// A place that has no cell. Only a puzzle has such places.
    Hole,
    /// An unflagged mine, after a loss.
    Mine,
    /// A mine that was opened.
    Exploded,
    /// A flag on a safe cell, after a loss.
    WrongFlag,
}

impl Tile {
    /// Whether a reveal would open it.
    pub fn can_open(self) -> bool {
        matches!(self, Self::Covered | Self::Question)
    }

    /// Whether it is a safe cell that has been opened.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_) | Self::Blank)
    }

    /// Whether it can take or lose a mark.
    pub fn can_mark(self) -> bool {
        self.can_open() || self == Self::Flag
    }
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Nothing is open yet.
    Ready,
    /// Under way.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// What a move changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Nothing.
    Nothing,
    /// This many safe cells opened.
    Opened(u16),
    /// This many cells took or lost a mark.
    Marked(u8),
    /// A mine went off.
    Exploded,
}

impl Effect {
    /// What this move and the `next` changed together.
    #[must_use]
    pub fn and(self, next: Self) -> Self {
        match (self, next) {
            (Self::Exploded, _) | (_, Self::Exploded) => Self::Exploded,
            (Self::Opened(some), Self::Opened(more)) => Self::Opened(some + more),
            (Self::Marked(some), Self::Marked(more)) => Self::Marked(some.saturating_add(more)),
            (Self::Opened(_), _) | (_, Self::Nothing) => self,
            _ => next,
        }
    }
}

/// The cells as they stand. A [`Game`](crate::Game) adds the record of how they got there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    mines: u16,
    layout: Option<Layout>,
    /// The puzzle that says what each cell shows, if this is one's board.
    puzzle: Option<Box<Puzzle>>,
    tiles: Grid<Tile>,
    status: Status,
    flags: u16,
    /// Flags and question marks, but only until the first reveal.
    pub(crate) early_marks: u16,
    opened: u16,
}

impl Board {
    pub(crate) fn covered(size: Size, mines: u16, layout: Option<Layout>) -> Self {
        let tiles = Grid::filled(size, Tile::Covered);
        let status = Status::Ready;
        Self { mines, layout, puzzle: None, tiles, status, flags: 0, early_marks: 0, opened: 0 }
    }

    /// A board that shows `position`. It has no mines, so it takes marks and opens nothing.
    pub fn showing(position: &Position) -> Self {
        let tile = |cell| match position.number(cell) {
            Some(number) => Tile::Open(number),
            None if position.shows_blank(cell) => Tile::Blank,
            None => Tile::Covered,
        };
        Self {
            tiles: Grid::from_fn(position.size(), tile),
            status: Status::Playing,
            ..Self::covered(position.size(), position.mines().unwrap_or(0), None)
        }
    }

    pub(crate) fn of_puzzle(puzzle: Puzzle) -> Self {
        let (layout, open) = (puzzle.layout(), puzzle.starting_cells().collect());
        let mut board = Self::covered(layout.size(), layout.mines(), Some(layout));
        puzzle.figure().holes().for_each(|hole| board.tiles[hole] = Tile::Hole);
        (board.puzzle, board.status) = (Some(puzzle.into()), Status::Playing);
        board.open(open);
        board
    }

    /// The puzzle, if this is one's board.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_deref()
    }

    /// Whether this is the board of a puzzle that has `rule`.
    pub fn has_rule(&self, rule: PuzzleRule) -> bool {
        self.puzzle_rules().has(rule)
    }

    /// Whether numbers count cells that they do not touch, as a knight's and a cross's do.
    pub fn has_far_reach(&self) -> bool {
        self.size().shape() == Shape::Knight || self.has_rule(PuzzleRule::Cross)
    }

    /// The rules of its puzzle, if it has one.
    pub fn puzzle_rules(&self) -> PuzzleRules {
        self.puzzle().map_or(PuzzleRules::NONE, Puzzle::rules)
    }

    /// The cells that a number at `cell` counts, and any holes among them.
    #[inline]
    pub fn counted_by(&self, cell: Coord) -> impl Iterator<Item = Coord> + use<> {
        let size = self.size();
        let offsets =
            self.puzzle().map_or(size.shape().offsets(cell.y), |puzzle| puzzle.offsets(cell.y));
        offsets.iter().filter_map(move |&offset| size.shifted(cell, offset))
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The number of mines.
    pub fn mines(&self) -> u16 {
        self.mines
    }

    /// The size and mine count as a level, unless a given layout lies outside a level's limits.
    pub fn level(&self) -> Option<Level> {
        Level::of(self.size(), self.mines).ok()
    }

    /// Mines less flags, which is negative if there are too many flags.
    pub fn mines_left(&self) -> i32 {
        i32::from(self.mines) - i32::from(self.flags)
    }

    /// How far the game has got.
    pub fn status(&self) -> Status {
        self.status
    }

    /// What `cell` shows. Panics if it is off the board.
    pub fn tile(&self, cell: Coord) -> Tile {
        self.tiles[cell]
    }

    /// The covered cells that `next` would open itself, before any zero opens others.
    pub fn would_open(&self, next: Move) -> Vec<Coord> {
        let mut cells = match (next.kind, next.cell.filter(|&cell| self.size().contains(cell))) {
            (MoveKind::Reveal, Some(cell)) => vec![cell],
            (MoveKind::Chord, Some(cell)) if self.is_satisfied(cell) => {
                self.counted_by(cell).collect()
            }
            _ => Vec::new(),
        };
        cells.retain(|&cell| self.tiles[cell].can_open());
        cells
    }

    /// The flagged cells, row by row.
    pub fn flags(&self) -> impl Iterator<Item = Coord> {
        self.size().cells().filter(|&cell| self.tiles[cell] == Tile::Flag)
    }

    /// The mines, once they are dealt.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// The share of the safe cells that are open, from 0 to 1.
    pub fn share_cleared(&self) -> f64 {
        f64::from(self.opened) / self.safe_cells() as f64
    }

    fn safe_cells(&self) -> usize {
        self.puzzle().map_or(self.size().area() - usize::from(self.mines), Puzzle::safe_cells)
    }

    /// The first cell, if `next` would open it and there are no mines yet. Deal a layout for
    /// that cell and pass it to [`Game::lay`](crate::Game::lay) before playing the move.
    pub fn awaits_deal(&self, next: Move) -> Option<Coord> {
        let opens = |&cell: &Coord| self.size().contains(cell) && self.tile(cell).can_open();
        next.cell.filter(opens).filter(|_| next.kind == MoveKind::Reveal && self.layout.is_none())
    }

    /// How many safe cells have been opened, a puzzle's starting cells included.
    pub fn open_count(&self) -> u16 {
        self.opened
    }

    #[track_caller]
    pub(crate) fn lay(&mut self, layout: Layout) {
        let fits = layout.size() == self.size() && layout.mines() == self.mines;
        let is_undealt = self.layout.is_none() && self.status == Status::Ready;
        assert!(fits && is_undealt, "a game takes one layout, of its own level");
        self.layout = Some(layout);
    }

    pub(crate) fn move_mines(&mut self, layout: Layout) -> bool {
        let fits = |cell| match self.tiles[cell] {
            Tile::Open(number) => layout.number(cell) == Some(number),
            _ => true,
        };
        let can_move = self.layout.is_some()
            && !self.status.is_over()
            && (layout.size(), layout.mines()) == (self.size(), self.mines)
            && self.size().cells().all(fits);
        if can_move {
            self.layout = Some(layout);
        }
        can_move
    }

    /// Plays a move. A board that is won or lost takes none.
    pub fn play(&mut self, played: Move) -> Effect {
        let cell = played.cell.filter(|&cell| self.size().contains(cell) && !self.status.is_over());
        cell.map_or(Effect::Nothing, |cell| self.apply(played.kind, cell))
    }

    fn apply(&mut self, kind: MoveKind, cell: Coord) -> Effect {
        let around = self.counted_by(cell);
        match kind {
            MoveKind::Reveal | MoveKind::Chord => self.open(self.would_open(Move::new(kind, cell))),
            MoveKind::Flag => self.mark(&[cell], Tile::Flag),
            MoveKind::Question => self.mark(&[cell], Tile::Question),
            MoveKind::Unmark => self.mark(&[cell], Tile::Covered),
            MoveKind::FlagAround if self.certain_mines_around(cell) > 0 => {
                self.mark(&around.collect::<Vec<_>>(), Tile::Flag)
            }
            MoveKind::FlagAround | MoveKind::RefusedFlag => Effect::Nothing,
        }
    }

    fn count_around(&self, cell: Coord, test: fn(Tile) -> bool) -> u8 {
        self.counted_by(cell).filter(|&next| test(self.tiles[next])).count() as u8
    }

    /// A liar never does, and so it neither chords nor opens its neighbours.
    fn truly_shows(&self, cell: Coord, number: u8) -> bool {
        self.tiles[cell] == Tile::Open(number) && !self.has_rule(PuzzleRule::Liar)
    }

    /// Whether `cell` is a number with exactly that many flags around it.
    pub(crate) fn is_satisfied(&self, cell: Coord) -> bool {
        self.truly_shows(cell, self.count_around(cell, |tile| tile == Tile::Flag))
    }

    /// How many unflagged neighbours of `cell` its number alone proves to be mines.
    pub(crate) fn certain_mines_around(&self, cell: Coord) -> u8 {
        let all_mines = self.truly_shows(cell, self.count_around(cell, Tile::can_mark));
        if all_mines { self.count_around(cell, Tile::can_open) } else { 0 }
    }

    fn mark(&mut self, cells: &[Coord], mark: Tile) -> Effect {
        let mut changed = 0;
        for &cell in cells {
            let tile = &mut self.tiles[cell];
            if tile.can_mark() && *tile != mark {
                self.flags += u16::from(mark == Tile::Flag);
                self.flags -= u16::from(*tile == Tile::Flag);
                if self.status == Status::Ready {
                    self.early_marks += u16::from(*tile == Tile::Covered);
                    self.early_marks -= u16::from(mark == Tile::Covered);
                }
                *tile = mark;
                changed += 1;
            }
        }
        if changed > 0 { Effect::Marked(changed) } else { Effect::Nothing }
    }

    /// Opens `pending`, flooding outward from every zero.
    fn open(&mut self, mut pending: Vec<Coord>) -> Effect {
        let Some(layout) = &self.layout else { return Effect::Nothing };
        let (mut opened, mut exploded) = (0, false);
        while let Some(cell) = pending.pop() {
            if !self.tiles[cell].can_open() {
                continue;
            }
            let tile = match (layout.number(cell), &self.puzzle) {
                (None, _) => Tile::Exploded,
                (Some(number), None) => Tile::Open(number),
                (Some(_), Some(puzzle)) => puzzle.number(cell).map_or(Tile::Blank, Tile::Open),
            };
            self.tiles[cell] = tile;
            opened += u16::from(tile.is_open());
            exploded |= !tile.is_open();
            if self.truly_shows(cell, 0) {
                pending.extend(self.counted_by(cell).filter(|&next| self.tiles[next].can_open()));
            }
        }
        self.opened += opened;

        if exploded {
            self.finish(Status::Lost);
            return Effect::Exploded;
        }
        if opened == 0 {
            return Effect::Nothing;
        }
        self.status = Status::Playing;
        if usize::from(self.opened) == self.safe_cells() {
            self.finish(Status::Won);
            self.flags = self.mines;
        }
        Effect::Opened(opened)
    }

    fn finish(&mut self, status: Status) {
        self.status = status;
        let layout = self.layout.as_ref().expect("a game ends only after its deal");
        let shown = if status == Status::Won { Tile::Flag } else { Tile::Mine };
        for cell in layout.size().cells() {
            let tile = &mut self.tiles[cell];
            match layout.is_mine(cell) {
                true if tile.can_open() => *tile = shown,
                false if *tile == Tile::Flag => *tile = Tile::WrongFlag,
                _ => {}
            }
        }
    }
}

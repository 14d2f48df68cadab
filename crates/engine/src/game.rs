//! A game: its layout, its timed moves, and the position that they lead to.

use crate::{Click, Coord, Layout, Level, Move, MoveKind, Position, Size, TimedMove, grid::Grid};

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Not yet open, and unmarked.
    Covered,
    /// Flagged by the player, or by winning.
    Flag,
    /// Marked as doubtful. It opens like any covered cell.
    Question,
    /// Open, showing how many mines are adjacent. A [blank](Game::shows_blank) is `Open(0)`.
    Open(u8),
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

/// One game, from before the deal to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    mines: u16,
    layout: Option<Layout>,
    /// A puzzle's cells that show no number, whether or not they are open yet.
    blanks: Vec<Coord>,
    moves: Vec<TimedMove>,
    tiles: Grid<Tile>,
    status: Status,
    flags: u16,
    /// Flags and question marks, but only until the first reveal.
    early_marks: u16,
    opened: u16,
    progress: u32,
    clicks: u32,
}

impl Game {
    /// A game that is dealt at its first reveal: see [`Game::awaits_deal`].
    pub fn new(level: Level) -> Self {
        Self::covered(level.size(), level.mines(), None)
    }

    /// A game on a known layout. Nothing protects its first click.
    pub fn with_layout(layout: Layout) -> Self {
        Self::covered(layout.size(), layout.mines(), Some(layout))
    }

    /// A game that shows `position`, for analysis. It has no mines, so it takes marks and opens
    /// nothing. Its moves do not lead to the position, so rewinding it or saving it loses that.
    pub fn showing(position: &Position) -> Self {
        let tile = |cell| match position.number(cell) {
            Some(number) => Tile::Open(number),
            None if position.shows_blank(cell) => Tile::Open(0),
            None => Tile::Covered,
        };
        Self {
            blanks: position.size().cells().filter(|&cell| position.shows_blank(cell)).collect(),
            tiles: Grid::from_fn(position.size(), tile),
            status: Status::Playing,
            ..Self::covered(position.size(), position.mines(), None)
        }
    }

    /// A puzzle's game. As with [`Game::showing`], its moves do not lead to its start.
    pub(crate) fn partly_open(layout: Layout, open: Vec<Coord>, blanks: Vec<Coord>) -> Self {
        let mut game = Self { blanks, status: Status::Playing, ..Self::with_layout(layout) };
        game.open(open);
        game
    }

    fn covered(size: Size, mines: u16, layout: Option<Layout>) -> Self {
        Self {
            mines,
            layout,
            blanks: Vec::new(),
            moves: Vec::new(),
            tiles: Grid::filled(size, Tile::Covered),
            status: Status::Ready,
            flags: 0,
            early_marks: 0,
            opened: 0,
            progress: 0,
            clicks: 0,
        }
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

    /// Whether `cell` is open, but shows no number. Only a puzzle has such cells.
    pub fn shows_blank(&self, cell: Coord) -> bool {
        self.open_blanks().any(|blank| blank == cell)
    }

    pub(crate) fn open_blanks(&self) -> impl Iterator<Item = Coord> {
        self.blanks.iter().copied().filter(|&cell| self.tiles[cell] == Tile::Open(0))
    }

    /// The covered cells that `next` would open itself, before any zero opens others.
    pub fn would_open(&self, next: Move) -> Vec<Coord> {
        let mut cells = match (next.kind, next.cell.filter(|&cell| self.size().contains(cell))) {
            (MoveKind::Reveal, Some(cell)) => vec![cell],
            (MoveKind::Chord, Some(cell)) if self.is_satisfied(cell) => {
                self.size().neighbours(cell).collect()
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

    /// The game as it stood after its first `moves` moves, on the same mines.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut game = Self::covered(self.size(), self.mines, self.layout.clone());
        self.moves.iter().take(moves).for_each(|timed| _ = game.play(timed.played, timed.time_ms));
        game
    }

    /// The mines, once they are dealt.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// Every move so far, those that changed nothing included.
    pub fn moves(&self) -> &[TimedMove] {
        &self.moves
    }

    /// How many moves have changed the board since the first reveal.
    pub fn moves_since_start(&self) -> u32 {
        self.progress
    }

    /// How many safe cells are open, a puzzle's starting cells included. It is 0 for a game that
    /// is only [showing](Self::showing) a position.
    pub fn open_count(&self) -> u16 {
        self.opened
    }

    /// The share of the safe cells that are open, from 0 to 1.
    pub fn share_cleared(&self) -> f64 {
        f64::from(self.opened) / (self.size().area() - usize::from(self.mines)) as f64
    }

    /// The clicks so far, useful or not. Before the first reveal, chords do not count, and taking
    /// the last mark away starts the count again.
    pub fn clicks(&self) -> u32 {
        self.clicks
    }

    /// The time of the last move, which for a finished game is the game's time.
    pub fn time_ms(&self) -> u32 {
        self.moves.last().map_or(0, |last| last.time_ms)
    }

    /// The first cell, if `next` would open it and there are no mines yet. Deal a layout for
    /// that cell and pass it to [`Game::lay`] before playing the move.
    pub fn awaits_deal(&self, next: Move) -> Option<Coord> {
        let opens = |&cell: &Coord| self.size().contains(cell) && self.tile(cell).can_open();
        next.cell.filter(opens).filter(|_| next.kind == MoveKind::Reveal && self.layout.is_none())
    }

    /// Lays the mines under whatever flags are already there.
    ///
    /// # Panics
    ///
    /// If the game has mines or open cells already, or the layout is for another level.
    #[track_caller]
    pub fn lay(&mut self, layout: Layout) {
        let fits = layout.size() == self.size() && layout.mines() == self.mines;
        let is_undealt = self.layout.is_none() && self.status == Status::Ready;
        assert!(fits && is_undealt, "a game takes one layout, of its own level");
        self.layout = Some(layout);
    }

    /// Moves the mines of an unfinished game, for [fair play](crate::Solver::rule_fairly). Every
    /// move so far replays the same on the new layout, so the record needs nothing more.
    ///
    /// Returns `false`, and changes nothing, unless the layout fits all that is open.
    pub fn move_mines(&mut self, layout: Layout) -> bool {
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

    /// Plays and records a move, `time_ms` after the first reveal. Time never runs backwards in
    /// the record. A finished game takes no moves, nor does one that [awaits its
    /// deal](Game::awaits_deal) for this move.
    pub fn play(&mut self, played: Move, time_ms: u32) -> Effect {
        if self.status.is_over() || self.awaits_deal(played).is_some() {
            return Effect::Nothing;
        }
        let started = self.status == Status::Playing;
        let time_ms = if started { time_ms.max(self.time_ms()) } else { 0 };
        let played = Move { cell: played.cell.filter(|&c| self.size().contains(c)), ..played };
        self.moves.push(TimedMove { played, time_ms });

        let effect = played.cell.map_or(Effect::Nothing, |cell| self.apply(played.kind, cell));
        self.progress += u32::from(started && effect != Effect::Nothing);
        self.clicks = match self.status {
            Status::Ready if self.early_marks == 0 => 0,
            Status::Ready if played.kind.click() == Click::Chord => self.clicks,
            _ => self.clicks + 1,
        };
        effect
    }

    fn apply(&mut self, kind: MoveKind, cell: Coord) -> Effect {
        let around = self.size().neighbours(cell);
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
        self.size().neighbours(cell).filter(|&next| test(self.tiles[next])).count() as u8
    }

    /// Whether `cell` is a number with exactly that many flags around it.
    pub(crate) fn is_satisfied(&self, cell: Coord) -> bool {
        self.tiles[cell] == Tile::Open(self.count_around(cell, |tile| tile == Tile::Flag))
            && !self.shows_blank(cell)
    }

    /// How many unflagged neighbours of `cell` its number alone proves to be mines.
    pub(crate) fn certain_mines_around(&self, cell: Coord) -> u8 {
        let all_mines = self.tiles[cell] == Tile::Open(self.count_around(cell, Tile::can_mark));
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
        let size = layout.size();
        let (mut opened, mut exploded) = (0, false);
        while let Some(cell) = pending.pop() {
            if !self.tiles[cell].can_open() {
                continue;
            }
            let is_blank = self.blanks.contains(&cell);
            let number = if is_blank { Some(0) } else { layout.number(cell) };
            self.tiles[cell] = number.map_or(Tile::Exploded, Tile::Open);
            opened += u16::from(number.is_some());
            exploded |= number.is_none();
            if number == Some(0) && !is_blank {
                pending.extend(size.neighbours(cell).filter(|&next| self.tiles[next].can_open()));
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
        if usize::from(self.opened + self.mines) == size.area() {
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

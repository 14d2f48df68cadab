//! One go at one board: the engine's game, with its clock and what it counts for.

use std::{fmt, rc::Rc, str::FromStr};

use minesweeper_engine::{Coord, Effect, Game, Grade, Layout, Level, Move, Status, TimedMove};

use super::{Best, Clock, Day, Dealing, Moment, Outcome};

/// Random, so that games from different tabs and devices can be merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub u64);

/// Only ranked games set records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Ranked,
    /// The layout was given, so it may have been known.
    Practice,
    /// The player had help.
    Assisted,
    AssistedPractice,
    /// The first go at a daily board, which counts in the calendar alone.
    Daily,
}

impl Standing {
    /// The index stores a place in this list, so add to the end only.
    pub const ALL: [Self; 5] =
        [Self::Ranked, Self::Practice, Self::Assisted, Self::AssistedPractice, Self::Daily];

    /// Its name in storage and exports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ranked => "ranked",
            Self::Practice => "practice",
            Self::Assisted => "assisted",
            Self::AssistedPractice => "assisted-practice",
            Self::Daily => "daily",
        }
    }

    pub fn is_practice(self) -> bool {
        matches!(self, Self::Practice | Self::AssistedPractice)
    }

    pub fn is_assisted(self) -> bool {
        self == self.assisted()
    }

    /// What it becomes with help.
    pub fn assisted(self) -> Self {
        if self.is_practice() { Self::AssistedPractice } else { Self::Assisted }
    }
}

/// Whose board it is. On any but their own, players all start from the same cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Own,
    Daily(Day),
    /// With the sender's time, if they won.
    Challenge(Option<u32>),
}

impl Origin {
    /// Links and storage write no time as 0.
    pub fn challenge(time_ms: u32) -> Self {
        Self::Challenge((time_ms > 0).then_some(time_ms))
    }

    pub fn day(self) -> Option<Day> {
        if let Self::Daily(day) = self { Some(day) } else { None }
    }
}

/// Games that can be compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    pub level: Level,
    pub dealing: Dealing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub id: GameId,
    pub game: Rc<Game>,
    pub clock: Clock,
    pub dealing: Dealing,
    /// Of a no-guess board.
    pub grade: Option<Grade>,
    /// Where a given board is known to open safely.
    pub start: Option<Coord>,
    pub origin: Origin,
    pub standing: Standing,
    /// It was left for another game.
    pub abandoned: bool,
    /// When it was last played, in milliseconds since 1970.
    pub date: u64,
}

impl Attempt {
    pub fn new(level: Level, dealing: Dealing, moment: Moment) -> Self {
        Self { dealing, ..Self::of(Game::new(level), Standing::Ranked, moment) }
    }

    pub fn practice(layout: Layout, start: Option<Coord>, moment: Moment) -> Self {
        Self { start, ..Self::of(Game::with_layout(layout), Standing::Practice, moment) }
    }

    /// Like any no-guess board, it is dealt at the first click.
    pub fn daily(day: Day, moment: Moment) -> Self {
        Self {
            dealing: Dealing::NoGuess,
            start: Some(day.start()),
            origin: Origin::Daily(day),
            ..Self::of(Game::new(day.level()), Standing::Daily, moment)
        }
    }

    /// A game from a link or a file: a replay to review, or with no moves a board to play.
    pub fn received(game: Game, moment: Moment) -> Self {
        Self {
            abandoned: game.status() == Status::Playing,
            ..Self::of(game, Standing::Practice, moment)
        }
    }

    /// The same board, from its start, as practice.
    pub fn again(&self, moment: Moment) -> Option<Self> {
        let again = Self::practice(self.game.layout()?.clone(), self.start, moment);
        // A second go at a challenge beats nobody, as its mines have been seen.
        Some(Self { origin: self.origin.day().map_or(Origin::Own, Origin::Daily), ..again })
    }

    pub(super) fn of(game: Game, standing: Standing, moment: Moment) -> Self {
        Self {
            id: GameId(moment.entropy),
            clock: Clock::stopped_at(game.time_ms()),
            game: Rc::new(game),
            dealing: Dealing::Random,
            grade: None,
            start: None,
            origin: Origin::Own,
            standing,
            abandoned: false,
            date: moment.date,
        }
    }

    pub fn lay(&mut self, layout: Layout, grade: Option<Grade>) {
        Rc::make_mut(&mut self.game).lay(layout);
        self.grade = grade;
    }

    pub fn play(&mut self, played: Move, moment: Moment) -> Effect {
        let game = Rc::make_mut(&mut self.game);
        let effect = game.play(played, self.clock.elapsed_ms(moment.now));
        self.date = moment.date;
        if game.status().is_over() {
            self.clock = Clock::stopped_at(game.time_ms());
        }
        effect
    }

    /// The cell that it was opened at, unless that was a mine, or else the one that is marked.
    pub fn first_cell(&self) -> Option<Coord> {
        let mut game = self.game.rewound(0);
        let opens = |timed: &&TimedMove| matches!(game.play(timed.played, 0), Effect::Opened(_));
        self.game.moves().iter().find(opens).and_then(|first| first.played.cell).or(self.start)
    }

    /// Whether leaving now would throw real play away. A first click alone is not that, unless it
    /// has used up the day's attempt.
    pub fn has_progress(&self) -> bool {
        self.game.status() == Status::Playing
            && (self.game.moves_since_start() > 0 || self.counted_day().is_some())
    }

    /// The day whose first attempt this is.
    pub fn counted_day(&self) -> Option<Day> {
        self.origin.day().filter(|_| !self.standing.is_practice())
    }

    /// Whether this copy of a game has gone further than `other`, to its end, in moves or else in time.
    pub fn is_ahead_of(&self, other: &Self, by_time_too: bool, now: f64) -> bool {
        let reach = |copy: &Self| {
            (
                copy.game.status().is_over(),
                copy.game.moves().len(),
                by_time_too.then(|| copy.clock.elapsed_ms(now)),
            )
        };
        !other.game.status().is_over() && reach(self) > reach(other)
    }

    /// The records that it competes for, if any.
    pub fn category(&self) -> Option<Category> {
        let level = self.game.level().filter(|_| self.standing == Standing::Ranked)?;
        Some(Category { level, dealing: self.dealing })
    }

    /// Its time as a candidate for the best times. A win by the first click is only luck.
    pub fn as_best(&self) -> Option<Best> {
        let category = self.category().filter(|_| self.outcome() == Some(Outcome::Won))?;
        Some(Best { category, time_ms: self.game.time_ms(), date: self.date, id: self.id })
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

//! A calendar date, and its board.

use std::{fmt, str::FromStr};

use datealgo::{date_to_rd, days_in_month, rd_to_date, rd_to_weekday};
use minesweeper_engine::{
    Coord, Figure, Grade, Layout, Level, Puzzle, PuzzleRequest,
    PuzzleRule::{Colours, Cross, Liar, Lines, Quad},
    PuzzleRules, Size, Tier,
};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::Timestamp;

/// Width, height, mines and grade, from Monday. Each fits a phone 320 by 568 without panning.
const WEEK: [(u32, u32, u32, Grade); 7] = [
    (9, 11, 14, Grade::OneNumber),
    (9, 12, 17, Grade::TwoNumbers),
    (10, 13, 22, Grade::TwoNumbers),
    (10, 14, 26, Grade::TwoNumbers),
    (11, 15, 33, Grade::TwoNumbers),
    (11, 16, 37, Grade::Chain),
    (12, 17, 45, Grade::Chain),
];

/// The side, the tier and the rules of each day's puzzle, from Monday.
const PUZZLE_WEEK: [(u8, Tier, PuzzleRules); 7] = [
    (6, Tier::Pairs, PuzzleRules::only(Lines)),
    (6, Tier::ManyPairs, PuzzleRules::only(Colours)),
    (7, Tier::ManyPairs, PuzzleRules::only(Quad)),
    (7, Tier::Chains, PuzzleRules::only(Cross)),
    (8, Tier::Chains, PuzzleRules::only(Liar)),
    (8, Tier::Counting, PuzzleRules::pair(Lines, Quad)),
    (8, Tier::Everything, PuzzleRules::pair(Colours, Cross)),
];

/// Days since 1970-01-01, in no time zone. As text it is `2026-12-25`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    SerializeDisplay,
    DeserializeFromStr,
)]
pub struct Day(pub i32);

impl Day {
    pub const MS: u64 = 24 * 60 * 60 * 1000;
    /// The calendar goes back no further.
    pub const FIRST: Self = Self(date_to_rd((2026, 1, 1)));

    /// The latest date that has begun anywhere on Earth, where clocks run up to 14 hours ahead of UTC.
    pub fn latest_on_earth(now: Timestamp) -> Self {
        Self(((now.ms() + 14 * Self::MS / 24) / Self::MS) as i32)
    }

    /// The days up to this one whose boards have this level and start, the latest first.
    pub fn with_start(self, level: Level, start: Coord) -> Vec<Self> {
        let days = (Self::FIRST.0..=self.0).rev().map(Self);
        days.filter(|day| day.start() == start && day.level() == level).collect()
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0 + days)
    }

    /// The day of the week, from 0 for Monday.
    pub fn weekday(self) -> usize {
        usize::from(rd_to_weekday(self.0) - 1)
    }

    /// The first day of this day's week, where weeks begin on the [`weekday`](Self::weekday) `first`.
    pub fn start_of_week(self, first: usize) -> Self {
        self.plus(-(self.weekday() as i32 - first as i32).rem_euclid(7))
    }

    pub fn of_month(self) -> u8 {
        rd_to_date(self.0).2
    }

    /// The first and the last day of its month.
    pub fn month(self) -> [Self; 2] {
        let (year, month, _) = rd_to_date(self.0);
        [1, days_in_month(year, month)].map(|day| Self(date_to_rd((year, month, day))))
    }

    pub fn level(self) -> Level {
        let (width, height, mines, _) = WEEK[self.weekday()];
        Level::new(width, height, mines).expect("the week's levels are within the limits")
    }

    pub fn grade(self) -> Grade {
        WEEK[self.weekday()].3
    }

    /// The cell at which everyone starts. It is away from the edge, so that it opens all round.
    pub fn start(self) -> Coord {
        let (width, height, ..) = WEEK[self.weekday()];
        let mixed = (self.0 as u32).wrapping_mul(0x9e37_79b9) >> 16;
        Coord::new((1 + mixed % (width - 2)) as u8, (1 + mixed / 16 % (height - 2)) as u8)
    }

    /// The first of the day's random deals that has the day's grade. It leaves the no-guess dealer
    /// out, so that no change to that can change a daily board.
    pub fn layout(self) -> Layout {
        (u64::from(self.0 as u32) << 32..)
            .map(|seed| Layout::deal(self.level(), self.start(), seed))
            .find(|layout| layout.grade(self.start()) == Some(self.grade()))
            .expect("the seeds do not end")
    }

    /// The seed of the day's run is its date, as in 20261225.
    pub fn run_seed(self) -> u64 {
        let (year, month, day) = rd_to_date(self.0);
        year as u64 * 10_000 + u64::from(month) * 100 + u64::from(day)
    }

    /// The day whose run has this seed, if there is one.
    pub fn of_run_seed(seed: u64) -> Option<Self> {
        let day = format!("{}-{}-{}", seed / 10_000, seed / 100 % 100, seed % 100).parse().ok()?;
        (day >= Self::FIRST).then_some(day)
    }

    pub fn puzzle_size(self) -> Size {
        let (side, ..) = PUZZLE_WEEK[self.weekday()];
        Size::new(side, side).expect("no side is 0")
    }

    pub fn puzzle_tier(self) -> Tier {
        PUZZLE_WEEK[self.weekday()].1
    }

    pub fn puzzle_rules(self) -> PuzzleRules {
        PUZZLE_WEEK[self.weekday()].2
    }

    /// It takes up to some tenths of a second to make. `tests/frozen/daily-puzzles-with-rules.txt` holds
    /// the maker to these puzzles.
    pub fn puzzle(self) -> Puzzle {
        let (figure, rules) =
            (Figure::symmetric(self.puzzle_size(), self.0 as u64), self.puzzle_rules());
        (u64::from(self.0 as u32) << 32..)
            .map(|seed| PuzzleRequest {
                rules,
                ..PuzzleRequest::new(figure, self.puzzle_tier(), seed)
            })
            .find_map(|request| request.make().ok())
            .expect("the seeds do not end")
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = rd_to_date(self.0);
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let mut parts = text.trim().splitn(3, '-');
            let year = parts.next()?.parse().ok().filter(|year| (1000..=9999).contains(year))?;
            let month = parts.next()?.parse().ok().filter(|month| (1..=12).contains(month))?;
            let day = parts.next()?.parse().ok()?;
            let exists = (1..=days_in_month(year, month)).contains(&day);
            exists.then(|| Self(date_to_rd((year, month, day))))
        };
        read().ok_or("there is no such date")
    }
}

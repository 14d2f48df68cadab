//! The rules that a puzzle may add to Minesweeper's own.

use std::{error::Error, fmt, str::FromStr};

use crate::Place;

/// A rule of a puzzle on squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleRule {
    /// Some rows and columns show how many mines they hold.
    Lines,
    /// Some cells are coloured, and each colour shows how many mines it holds.
    Colours,
    /// Every 2x2 block that has no hole holds a mine.
    Quad,
    /// A number counts the two cells on each of its four sides.
    Cross,
    /// Every number is one more or one less than the truth.
    Liar,
}

/// No rule, one, or a pair. As text, it is their names with `+` or a comma between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRules(u8);

/// Why some rules cannot be a puzzle's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    /// No rule has that name.
    Unknown,
    /// A rule is given twice.
    Twice(PuzzleRule),
    /// There are more than two.
    TooMany,
}

impl PuzzleRule {
    /// Every rule.
    pub const ALL: [Self; 5] = [Self::Lines, Self::Colours, Self::Quad, Self::Cross, Self::Liar];

    /// Its name in links, in files and on the command line, such as `lines`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lines => "lines",
            Self::Colours => "colours",
            Self::Quad => "quad",
            Self::Cross => "cross",
            Self::Liar => "liar",
        }
    }

    /// The rule that gives a clue at `place`.
    pub(super) fn behind(place: Place) -> Option<Self> {
        match place {
            Place::Row(_) | Place::Column(_) => Some(Self::Lines),
            Place::Colour(_) => Some(Self::Colours),
            Place::Block(_) => Some(Self::Quad),
            Place::Cell(_) | Place::Board => None,
        }
    }

    /// Whether it gives clues of its own, and does not change what the numbers mean.
    pub(super) fn adds_clues(self) -> bool {
        matches!(self, Self::Lines | Self::Colours | Self::Quad)
    }
}

impl PuzzleRules {
    /// The rules of a plain puzzle.
    pub const NONE: Self = Self(0);

    /// A pair of rules, or one rule if both are the same.
    pub const fn pair(one: PuzzleRule, other: PuzzleRule) -> Self {
        Self(1 << one as u8 | 1 << other as u8)
    }

    /// Just this rule.
    pub const fn only(rule: PuzzleRule) -> Self {
        Self::pair(rule, rule)
    }

    /// These rules and one more.
    ///
    /// # Errors
    ///
    /// If it is among them already, or they are a pair.
    pub fn with(self, rule: PuzzleRule) -> Result<Self, RulesError> {
        match self.0.count_ones() {
            _ if self.has(rule) => Err(RulesError::Twice(rule)),
            2 => Err(RulesError::TooMany),
            _ => Ok(Self(self.0 | Self::only(rule).0)),
        }
    }

    /// Whether `rule` is among them.
    pub fn has(self, rule: PuzzleRule) -> bool {
        self.0 & Self::only(rule).0 != 0
    }

    /// Whether there is none.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// In the order of [`PuzzleRule::ALL`].
    pub fn iter(self) -> impl Iterator<Item = PuzzleRule> {
        PuzzleRule::ALL.into_iter().filter(move |&rule| self.has(rule))
    }

    /// Their names, with `separator` between.
    pub fn joined(self, separator: &str) -> String {
        Vec::from_iter(self.iter().map(PuzzleRule::name)).join(separator)
    }
}

impl fmt::Display for PuzzleRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.joined("+"))
    }
}

impl FromStr for PuzzleRules {
    type Err = RulesError;

    /// Any letter case will do, and so will `colors`.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut names = text.split(['+', ',', ' ']).filter(|name| !name.is_empty());
        names.try_fold(Self::NONE, |rules, name| {
            let name = if name.eq_ignore_ascii_case("colors") { "colours" } else { name };
            let is_named = |rule: &PuzzleRule| rule.name().eq_ignore_ascii_case(name);
            rules.with(PuzzleRule::ALL.into_iter().find(is_named).ok_or(RulesError::Unknown)?)
        })
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => f.write_str("a rule must be lines, colours, quad, cross or liar"),
            Self::Twice(rule) => write!(f, "{} cannot be paired with itself", rule.name()),
            Self::TooMany => f.write_str("a puzzle has at most two rules"),
        }
    }
}

impl Error for RulesError {}

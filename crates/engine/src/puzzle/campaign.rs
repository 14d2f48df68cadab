//! The campaign. `examples/campaign/` makes its data.

use std::{fmt, str::FromStr};

use super::{NotAPuzzle, Puzzle};
use crate::Shape;

/// A line for each puzzle: its id, a space, and its text.
const CAMPAIGN: &str = include_str!("../../campaign.txt");

const PATH: [u8; 16] = [1, 2, 10, 7, 11, 3, 12, 8, 13, 9, 4, 14, 5, 15, 6, 16];

/// A puzzle's place in the campaign. As text it is `CHAPTER-NUMBER`, both from 1.
///
/// Callers build it from its two fields, so it will never gain another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CampaignId {
    /// The chapter, from 1.
    pub chapter: u8,
    /// The place in that chapter, from 1.
    pub number: u8,
}

impl CampaignId {
    /// Every place in the campaign, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        lines().map(|(id, _)| id)
    }

    /// Every place, in the order in which they are best played, which rises to the last chapter.
    pub fn path() -> impl Iterator<Item = Self> {
        PATH.into_iter().flat_map(|chapter| Self::all().filter(move |id| id.chapter == chapter))
    }

    /// The shape of its chapter's boards.
    pub fn shape(self) -> Shape {
        let first = lines().find(|(id, _)| id.chapter == self.chapter);
        first.map_or(Shape::Square, |(_, text)| Shape::split_prefix(text).0)
    }

    /// Whether it is one of the small puzzles that open the chapter of a rule.
    pub fn teaches_a_trick(self) -> bool {
        matches!((self.chapter, self.number), (10..=14, 1..=3))
    }

    /// The puzzle at this place, if there is one.
    pub fn puzzle(self) -> Option<Puzzle> {
        lines().find(|&(id, _)| id == self)?.1.parse().ok()
    }
}

impl Puzzle {
    /// The campaign's puzzles, in order.
    pub fn campaign() -> impl Iterator<Item = (CampaignId, Self)> {
        lines().map(|(id, text)| (id, text.parse().expect("the campaign is tested")))
    }
}

fn lines() -> impl Iterator<Item = (CampaignId, &'static str)> {
    let lines = CAMPAIGN.lines().filter_map(|line| line.split_once(' '));
    lines.map(|(id, text)| (id.parse().expect("the campaign is tested"), text))
}

impl fmt::Display for CampaignId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.chapter, self.number)
    }
}

impl FromStr for CampaignId {
    type Err = NotAPuzzle;

    fn from_str(text: &str) -> Result<Self, NotAPuzzle> {
        let (chapter, number) = text.split_once('-').ok_or(NotAPuzzle)?;
        let [chapter, number] = [chapter, number].map(|part| part.parse().map_err(|_| NotAPuzzle));
        Ok(Self { chapter: chapter?, number: number? })
    }
}

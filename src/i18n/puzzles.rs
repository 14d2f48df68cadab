//! The campaign's chapters, the tiers and the rules, put into words.

use minesweeper_engine::{CampaignId, Place, PuzzleRule, PuzzleRules, Tier};
use minesweeper_model::{PuzzleAttempt, PuzzleId};

use super::{Translator, dotted};

/// From here on, each rule has a chapter.
const FIRST_CHAPTER_OF_A_RULE: u8 = 10;

impl Translator {
    pub fn chapter(&self, chapter: u8) -> String {
        self.text(match chapter {
            1 => "chapter-pairs",
            2 => "chapter-blanks",
            3 => "chapter-many-pairs",
            4 => "chapter-chains",
            5 => "chapter-counting",
            6 => "chapter-everything",
            7 => "chapter-hex",
            8 => "chapter-torus",
            9 => "chapter-knight",
            10..15 => {
                return self.rule(PuzzleRule::ALL[usize::from(chapter - FIRST_CHAPTER_OF_A_RULE)]);
            }
            15 => "chapter-two-rules",
            _ => "chapter-summit",
        })
    }

    pub fn tier(&self, tier: Tier) -> String {
        self.chapter(chapter_like(tier))
    }

    pub fn rule(&self, rule: PuzzleRule) -> String {
        self.text(match rule {
            PuzzleRule::Lines => "rule-lines",
            PuzzleRule::Colours => "rule-colours",
            PuzzleRule::Quad => "rule-quad",
            PuzzleRule::Cross => "rule-cross",
            PuzzleRule::Liar => "rule-liar",
        })
    }

    pub fn rules(&self, rules: PuzzleRules) -> String {
        Vec::from_iter(rules.iter().map(|rule| self.rule(rule))).join(" + ")
    }

    pub fn rule_says(&self, rule: PuzzleRule) -> String {
        self.text(match rule {
            PuzzleRule::Lines => "rule-lines-says",
            PuzzleRule::Colours => "rule-colours-says",
            PuzzleRule::Quad => "rule-quad-says",
            PuzzleRule::Cross => "rule-cross-says",
            PuzzleRule::Liar => "rule-liar-says",
        })
    }

    /// The name of a cell, a row, a column, a colour or a block.
    pub fn area(&self, place: Place) -> String {
        match place {
            Place::Row(y) => self.format("place-row", [("number", (y + 1).into())]),
            Place::Column(x) => self.format("place-column", [("number", (x + 1).into())]),
            Place::Colour(colour) => self.format("place-colour", [("colour", colour.into())]),
            Place::Block(corner) => self.format(
                "place-block",
                [("row", (corner.y + 1).into()), ("column", (corner.x + 1).into())],
            ),
            Place::Cell(cell) => self.row_and_column(cell),
            Place::Board => String::new(),
        }
    }

    pub fn pencil_group(&self, group: u8) -> String {
        self.format("pencil-group", [("number", (group + 1).into())])
    }

    pub fn puzzle_title(&self, id: PuzzleId) -> String {
        match id {
            PuzzleId::Campaign(id) => {
                dotted([Some(id.to_string()), Some(self.chapter(id.chapter))])
            }
            PuzzleId::Daily(day) => {
                dotted([Some(self.text("daily-puzzle")), Some(self.tier(day.puzzle_tier()))])
            }
            PuzzleId::Endless(tier) => {
                dotted([Some(self.tier_number(tier)), Some(self.tier(tier))])
            }
        }
    }

    pub fn tier_number(&self, tier: Tier) -> String {
        self.format("tier-number", [("tier", tier.number().into())])
    }

    /// The trick that a puzzle teaches. The engine's campaign maker sees to it that the puzzle turns on that.
    pub fn puzzle_trick(&self, id: PuzzleId) -> Option<String> {
        let PuzzleId::Campaign(CampaignId { chapter, number }) = id else { return None };
        Some(self.text(match (chapter, number) {
            (10, 1) => "trick-whole-line",
            (10, 2) => "trick-line-used-up",
            (10, 3) => "trick-line-too-poor",
            (11, 1) => "trick-whole-colour",
            (11, 2) => "trick-colour-used-up",
            (11, 3) => "trick-colour-fills",
            (12, 1) => "trick-last-of-block",
            (12, 2) => "trick-block-fills",
            (12, 3) => "trick-two-blocks",
            (13, 1) => "trick-long-arms",
            (13, 2) => "trick-same-line",
            (13, 3) => "trick-corners",
            (14, 1) => "trick-zero",
            (14, 2) => "trick-last-cell",
            (14, 3) => "trick-two-liars",
            _ => return None,
        }))
    }

    /// The kind of thinking that a puzzle takes.
    pub fn puzzle_idea(&self, attempt: &PuzzleAttempt) -> String {
        let chapter = match attempt.id() {
            _ if !attempt.puzzle().rules().is_empty() => return self.text("idea-of-a-rule"),
            PuzzleId::Campaign(id) => id.chapter,
            PuzzleId::Daily(day) => chapter_like(day.puzzle_tier()),
            PuzzleId::Endless(tier) => chapter_like(tier),
        };
        self.text(match chapter {
            1 => "idea-pairs",
            2 => "idea-blanks",
            3 => "idea-many-pairs",
            4 => "idea-chains",
            5 => "idea-counting",
            7 => "shape-hex-rule",
            8 => "shape-torus-rule",
            9 => "shape-knight-rule",
            _ => "idea-everything",
        })
    }
}

/// Each tier has a chapter, and the second chapter brings in the blanks.
fn chapter_like(tier: Tier) -> u8 {
    tier.number() + u8::from(tier > Tier::Pairs)
}

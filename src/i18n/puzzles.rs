//! The campaign's chapters and the tiers, put into words.

use minesweeper_engine::Tier;
use minesweeper_model::PuzzleId;

use super::{Translator, dotted};

impl Translator {
    pub fn chapter(&self, chapter: u8) -> String {
        self.text(match chapter {
            1 => "chapter-pairs",
            2 => "chapter-blanks",
            3 => "chapter-many-pairs",
            4 => "chapter-chains",
            5 => "chapter-counting",
            7 => "chapter-hex",
            8 => "chapter-torus",
            9 => "chapter-knight",
            _ => "chapter-everything",
        })
    }

    pub fn tier(&self, tier: Tier) -> String {
        self.chapter(chapter_like(tier))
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

    /// The kind of thinking that a puzzle takes.
    pub fn puzzle_idea(&self, id: PuzzleId) -> String {
        let chapter = match id {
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

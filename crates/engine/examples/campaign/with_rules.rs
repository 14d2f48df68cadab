//! The chapters that have rules and figures. Each puzzle is the best of several for its place.

use std::cmp::Reverse;

use minesweeper_engine::{
    CampaignId, Figure, Puzzle, PuzzleRequest,
    PuzzleRule::{Colours, Cross, Liar, Lines, Quad},
    PuzzleRules, Step, Tier,
};

use crate::{
    figures::*,
    trick::{Trick, hardest, is_untold, says, steps_of},
};

const FIRST_CHAPTER: u8 = 10;
/// A puzzle is chosen from this many that are fit.
const CANDIDATES: usize = 6;
/// No step may take more pages than this to explain.
const MOST_PAGES: usize = 9;

/// The tiers of a rule's puzzles, after the three that teach it.
const RISING: [u8; 13] = [1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4];
const RULE_FIGURES: [[&str; 13]; 5] = [
    [COIN, GEM, HOUSE, TREE, HEART, BOAT, CASTLE, ARROW, CUP, ROCKET, FLAG, DIAMOND, ANCHOR],
    [GEM, HEART, MUSHROOM, CAT, FISH, BUTTERFLY, APPLE, CROWN, WHEEL, TURTLE, OWL, GHOST, STAR],
    [COIN, SHIELD, BELL, HOURGLASS, HOUSE, PLUS, RING, GEM, TURTLE, CUP, APPLE, CASTLE, WINDMILL],
    [COIN, ARROW, WHEEL, CROWN, GHOST, SKULL, PLUS, TREE, CAT, FISH, ROBOT, ROCKET, MINE],
    [COIN, GEM, SHIELD, MUSHROOM, HEART, WHEEL, OWL, BELL, HOURGLASS, BOAT, RING, SKULL, BUTTERFLY],
];
const PAIRS: [PuzzleRules; 10] = [
    PuzzleRules::pair(Lines, Colours),
    PuzzleRules::pair(Quad, Cross),
    PuzzleRules::pair(Colours, Liar),
    PuzzleRules::pair(Lines, Quad),
    PuzzleRules::pair(Colours, Cross),
    PuzzleRules::pair(Lines, Liar),
    PuzzleRules::pair(Colours, Quad),
    PuzzleRules::pair(Lines, Cross),
    PuzzleRules::pair(Quad, Liar),
    PuzzleRules::pair(Cross, Liar),
];
/// Each pair comes once in each row. The first two rows are a chapter, and the third is the last.
const PAIR_FIGURES: [(u8, [&str; 10]); 3] = [
    (2, [HEART, SHIELD, CAT, HOUSE, GHOST, TREE, MUSHROOM, BOAT, BELL, WHEEL]),
    (3, [CROWN, PLUS, FISH, CASTLE, APPLE, ROCKET, TURTLE, FLAG, HOURGLASS, DIAMOND]),
    (5, [BUTTERFLY, RING, OWL, WINDMILL, STAR, ANCHOR, FLOWER, ROBOT, WINDOW, TROPHY]),
];

/// What is wanted at one place in the campaign.
struct Slot {
    request: PuzzleRequest,
    /// A puzzle that teaches must have a step like this. `src/i18n/puzzles.rs` has the words for each.
    teaches: Option<fn(&Step) -> bool>,
}

pub fn print(is_wanted: impl Fn(u8) -> bool) {
    for (chapter, slots) in
        (FIRST_CHAPTER..).zip(chapters()).filter(|&(chapter, _)| is_wanted(chapter))
    {
        let mut tricks = Vec::new();
        for (number, slot) in (1..).zip(slots) {
            let first_seed = u64::from(chapter) << 32 | u64::from(number) << 16;
            let (puzzle, trick) = slot.best(first_seed, &tricks);
            println!("{} {puzzle}", CampaignId { chapter, number });
            tricks.push(trick);
        }
    }
}

fn chapters() -> Vec<Vec<Slot>> {
    let rules = [Lines, Colours, Quad, Cross, Liar].map(PuzzleRules::only);
    let mut chapters = Vec::new();
    for ((rules, lessons), figures) in rules.into_iter().zip(lessons()).zip(RULE_FIGURES) {
        let lesson = |(figure, (tier, stalls, teaches))| {
            let request = PuzzleRequest {
                stalls: Some(stalls),
                allows_blanks: false,
                ..request(figure, tier, rules)
            };
            Slot { request, teaches: Some(teaches) }
        };
        let lessons = [PEBBLE, BOW, WASHER].into_iter().zip(lessons).map(lesson);
        let rest = figures.into_iter().zip(RISING).map(|(figure, tier)| slot(figure, tier, rules));
        chapters.push(lessons.chain(rest).collect());
    }
    let [first, second, last] = PAIR_FIGURES.map(|(tier, figures)| {
        Vec::from_iter(
            figures.into_iter().zip(PAIRS).map(|(figure, rules)| slot(figure, tier, rules)),
        )
    });
    chapters.extend([first.into_iter().chain(second).collect(), last]);
    chapters
}

/// A tier, the number of stalls, and the step that is taught.
type Lesson = (u8, u8, fn(&Step) -> bool);

fn lessons() -> [[Lesson; 3]; 5] {
    fn uses(step: &Step, clues: &[&str]) -> bool {
        Trick::of(step).clues == clues
    }
    [
        [
            (1, 0, |step| uses(step, &["lines"]) && !step.safe.is_empty()),
            (1, 1, |step| uses(step, &["lines", "number"]) && !step.safe.is_empty()),
            (1, 1, |step| uses(step, &["number", "lines"]) && !step.mines.is_empty()),
        ],
        [
            (1, 0, |step| uses(step, &["colours"]) && !step.safe.is_empty()),
            (1, 1, |step| uses(step, &["colours", "number"]) && !step.safe.is_empty()),
            (1, 1, |step| uses(step, &["number", "colours"]) && !step.safe.is_empty()),
        ],
        [
            (1, 0, |step| uses(step, &["quad"])),
            (1, 1, |step| uses(step, &["number", "quad"]) && !step.safe.is_empty()),
            (3, 1, |step| Trick::of(step).form.ends_with("adding-up") && step.clues.len() == 1),
        ],
        [
            (1, 0, |step| !step.safe.is_empty()),
            (1, 1, |step| Trick::of(step).numbers_lie == Some("in line")),
            (1, 1, |step| Trick::of(step).numbers_lie == Some("corner to corner")),
        ],
        [
            (1, 0, |step| Trick::of(step).has_lying_zero),
            (1, 0, |step| says(step, "coach-still-needs", ("room", 1))),
            (1, 1, |step| uses(step, &["number", "number"])),
        ],
    ]
}

fn request(figure: &str, tier: u8, rules: PuzzleRules) -> PuzzleRequest {
    let (figure, tier) =
        Figure::drawn(figure).zip(Tier::from_number(tier)).expect("it is a puzzle's");
    PuzzleRequest { rules, ..PuzzleRequest::new(figure, tier, 0) }
}

fn slot(figure: &str, tier: u8, rules: PuzzleRules) -> Slot {
    Slot { request: request(figure, tier, rules), teaches: None }
}

impl Slot {
    /// The best candidate turns on the clues of its rules, by a trick that the chapter has used least.
    fn best(&self, first_seed: u64, earlier: &[Trick]) -> (Puzzle, Trick) {
        let puzzles =
            (first_seed..).filter_map(|seed| PuzzleRequest { seed, ..self.request }.make().ok());
        let candidates = puzzles.filter_map(|puzzle| {
            let steps = steps_of(&puzzle);
            let trick = Trick::of(hardest(&steps));
            let is_fit =
                steps.iter().all(|step| !is_untold(step) && step.pages.len() <= MOST_PAGES)
                    && earlier.last() != Some(&trick)
                    && self.teaches.is_none_or(|is_taught| is_taught(hardest(&steps)));
            let uses_of_rules = steps.iter().filter(|step| !step.areas.is_empty()).count();
            is_fit.then_some((puzzle, trick, uses_of_rules))
        });
        let best = candidates.take(CANDIDATES).min_by_key(|(puzzle, trick, uses_of_rules)| {
            let rules_at_work =
                puzzle.rules().iter().filter(|rule| trick.clues.contains(&rule.name())).count();
            let repeats = earlier.iter().filter(|&other| other == trick).count();
            (
                Reverse(rules_at_work),
                repeats,
                Reverse(*uses_of_rules),
                puzzle.starting_cells().count(),
            )
        });
        best.map(|(puzzle, trick, _)| (puzzle, trick)).expect("the seeds do not end")
    }
}

//! What a puzzle turns on, by the hardest step that its hints take.

use minesweeper_engine::{Coach, Pattern, PhraseValue, Place, Puzzle, Step};

/// Two steps that have all of this in common are the same trick.
#[derive(Clone, Debug, PartialEq)]
pub struct Trick {
    /// The id of the step's title, which says how its clues are combined.
    pub form: String,
    /// The kinds of its clues. Of a pair, the one that is settled comes first.
    pub clues: Vec<&'static str>,
    /// How two numbers lie.
    pub numbers_lie: Option<&'static str>,
    pub has_lying_zero: bool,
    pub finds_safe: bool,
}

/// Every step of a solve by hints alone.
pub fn steps_of(puzzle: &Puzzle) -> Vec<Step> {
    let (mut board, mut steps) = (puzzle.board(), Vec::new());
    while let Some(hint) = Coach::hint_in_puzzle(&board, None) {
        hint.moves.iter().for_each(|&played| _ = board.play(played));
        steps.extend(hint.steps);
    }
    assert!(board.status().is_over(), "hints do not solve {puzzle}");
    steps
}

pub fn hardest(steps: &[Step]) -> &Step {
    let hardness = |step: &&Step| {
        let is_deep = matches!(step.pattern, Pattern::Chain | Pattern::Counting);
        (is_deep, step.places().count(), step.areas.len(), step.pages.len())
    };
    steps.iter().max_by_key(hardness).expect("a puzzle takes a step")
}

/// Whether a step sums up where it should tell.
pub fn is_untold(step: &Step) -> bool {
    step.pages
        .iter()
        .flat_map(|page| &page.lines)
        .any(|line| line.id.starts_with("coach-every-way"))
}

/// Whether `step` has the message `id`, with this value for one of its variables.
pub fn says(step: &Step, id: &str, (name, value): (&str, u8)) -> bool {
    let lines = step.pages.iter().flat_map(|page| &page.lines).filter(|line| line.id == id);
    lines
        .flat_map(|line| &line.arguments)
        .any(|own| own.0 == name && own.1 == PhraseValue::from(value))
}

impl Trick {
    pub fn of(step: &Step) -> Self {
        let last = step.pages.last().expect("a step has a page");
        let mut clues = Vec::from_iter(step.places().map(kind));
        if step.pattern == Pattern::TwoNumbers {
            clues = last.named.iter().map(|label| kind(label.place)).collect();
        } else if clues.len() > 2 {
            clues.sort_unstable();
            clues.dedup();
        }
        let numbers_lie = match step.clues[..] {
            [one, other] if one.x == other.x || one.y == other.y => Some("in line"),
            [one, other] if one.touches(other) => Some("corner to corner"),
            _ => None,
        };
        let form = last.title.as_ref().map_or("one", |title| &title.id).to_string();
        let has_lying_zero = says(step, "coach-liar-means", ("number", 0));
        Self { form, clues, numbers_lie, has_lying_zero, finds_safe: !step.safe.is_empty() }
    }
}

fn kind(place: Place) -> &'static str {
    match place {
        Place::Cell(_) => "number",
        Place::Row(_) | Place::Column(_) => "lines",
        Place::Colour(_) => "colours",
        Place::Block(_) => "quad",
        Place::Board => "total",
    }
}

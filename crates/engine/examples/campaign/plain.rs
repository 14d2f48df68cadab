//! The first nine chapters, which have no rules of their own.

use minesweeper_engine::{
    CampaignId, Coord, Puzzle, PuzzleRequest, Shape,
    Shape::{Hex, Knight, Square, Torus},
    Size, Tier,
};

/// Each of a chapter's stages has this many puzzles, from 30% mines up to 40%.
const PUZZLES_OF_A_STAGE: u16 = 5;

struct Chapter {
    shape: Shape,
    has_blanks: bool,
    /// Each stage's side and tier.
    stages: [(u8, u8); 4],
}

const CHAPTERS: [Chapter; 9] = [
    Chapter { shape: Square, has_blanks: false, stages: [(5, 1), (6, 1), (7, 1), (8, 1)] },
    Chapter { shape: Square, has_blanks: true, stages: [(5, 1), (6, 1), (7, 1), (8, 1)] },
    Chapter { shape: Square, has_blanks: true, stages: [(6, 2), (7, 2), (8, 2), (9, 2)] },
    Chapter { shape: Square, has_blanks: true, stages: [(5, 3), (6, 3), (7, 3), (8, 3)] },
    Chapter { shape: Square, has_blanks: true, stages: [(5, 4), (6, 4), (7, 4), (8, 4)] },
    Chapter { shape: Square, has_blanks: true, stages: [(7, 5), (8, 5), (9, 5), (10, 5)] },
    Chapter { shape: Hex, has_blanks: true, stages: [(5, 1), (6, 2), (7, 3), (8, 4)] },
    Chapter { shape: Torus, has_blanks: true, stages: [(6, 1), (6, 2), (7, 3), (7, 4)] },
    Chapter { shape: Knight, has_blanks: true, stages: [(5, 1), (6, 1), (6, 2), (6, 3)] },
];

pub fn print() {
    let (mut all, mut seeds) = (Vec::<Puzzle>::new(), 0..);
    for (chapter, &Chapter { shape, has_blanks, stages }) in (1..).zip(&CHAPTERS) {
        let first = all.len();
        for (side, tier) in stages {
            let size = Size::new(side, side).and_then(|size| size.with_shape(shape).ok());
            let (size, tier) = size.zip(Tier::from_number(tier)).expect("a stage is a puzzle's");
            let (fewest, most) = PuzzleRequest::new(size, tier, 0).mine_counts().into_inner();
            // The limits are rounded outward, and the campaign keeps within them.
            let (fewest, most) = (fewest + 1, most - 1);
            for step in 0..PUZZLES_OF_A_STAGE {
                let mines = fewest + (most - fewest) * step / (PUZZLES_OF_A_STAGE - 1);
                let make = |seed| {
                    let request = PuzzleRequest::new(size, tier, seed);
                    PuzzleRequest { mines, allows_blanks: has_blanks, ..request }.make().ok()
                };
                let is_fit = |puzzle: &Puzzle| {
                    has_blanks == (puzzle.blanks().count() >= 2)
                        && !all.iter().any(|other| are_near_twins(puzzle, other))
                };
                let puzzle = seeds.by_ref().filter_map(make).find(is_fit);
                all.extend(puzzle);
            }
        }
        all[first..].sort_by_key(effort);
        for (number, puzzle) in (1..).zip(&all[first..]) {
            println!("{} {puzzle}", CampaignId { chapter, number });
        }
    }
}

/// A deep stall counts as three plain ones, and of two puzzles alike the smaller comes first.
fn effort(puzzle: &Puzzle) -> impl Ord + use<> {
    let reasoning = puzzle.reasoning().expect("logic solves every puzzle that is made");
    (reasoning.stalls + 2 * reasoning.deep_stalls, puzzle.figure().area())
}

/// Whether some turn or mirror image of one has over three quarters of the other's mines.
fn are_near_twins(one: &Puzzle, other: &Puzzle) -> bool {
    let (one, other, size) = (one.layout(), other.layout(), one.layout().size());
    let shared_mines = |symmetry: u8| {
        let image = |Coord { x, y }| {
            let x = if symmetry & 1 == 0 { x } else { size.width() - 1 - x };
            let y = if symmetry & 2 == 0 { y } else { size.height() - 1 - y };
            if symmetry & 4 == 0 { Coord::new(x, y) } else { Coord::new(y, x) }
        };
        size.cells().filter(|&cell| one.is_mine(cell) && other.is_mine(image(cell))).count()
    };
    let fewer = usize::from(one.mines().min(other.mines()));
    size == other.size() && (0..8).any(|symmetry| 4 * shared_mines(symmetry) > 3 * fewer)
}

//! Puzzles, checked against a plain solver.

use minesweeper_engine::{
    Board, Coord, Effect, Move, MoveKind, NoPuzzle, Position, PositionError, Puzzle, PuzzleRequest,
    PuzzleRule, PuzzleRules, RulesError, Shape, Size, Status, Tier, Tile,
};

use crate::plain_puzzles::{PlainPuzzle, Stalls};

fn request(side: u8, mines: u16, tier: Tier, seed: u64) -> PuzzleRequest {
    PuzzleRequest { mines, ..PuzzleRequest::new(Size::new(side, side).unwrap(), tier, seed) }
}

/// Each rule alone, and each pair.
pub fn all_rules() -> Vec<PuzzleRules> {
    let with_later = |nth: usize| {
        PuzzleRule::ALL[nth..]
            .iter()
            .map(move |&other| PuzzleRules::pair(PuzzleRule::ALL[nth], other))
    };
    (0..5).flat_map(with_later).collect()
}

/// Proves the puzzle, and checks the engine's account of it. Returns its tier.
pub fn prove(puzzle: &Puzzle) -> Tier {
    let (text, reasoning) = (puzzle.to_string(), puzzle.reasoning().unwrap());
    let (plain, stalls) =
        (PlainPuzzle::read(&text), Stalls { all: reasoning.stalls, deep: reasoning.deep_stalls });
    assert_eq!(plain.solve(""), Some(stalls), "{text}");
    assert_eq!(
        reasoning.deep_stalls > 0 && plain.solve("total").is_none(),
        reasoning.needs_counting,
        "{text}"
    );
    for rule in
        puzzle.rules().iter().map(PuzzleRule::name).filter(|rule| !["cross", "liar"].contains(rule))
    {
        assert_eq!(plain.solve(rule), None, "{text} does not need {rule}");
    }
    assert_eq!(text.parse().as_ref(), Ok(puzzle));
    puzzle.tier().unwrap()
}

#[test]
fn a_blank_hides_its_number_and_opens_nothing() {
    let puzzle: Puzzle = "b.*/?o.".parse().unwrap();
    assert_eq!(Vec::from_iter(puzzle.starting_cells()), [Coord::new(0, 0), Coord::new(1, 1)]);
    assert_eq!([0, 1].map(|x| puzzle.number(Coord::new(x, 1))), [None, Some(1)]);
    assert_eq!(puzzle.to_string(), "b.*/?o.");
    let is_solvable = |text: &str| text.parse::<Puzzle>().unwrap().reasoning().is_some();
    assert_eq!(["o..*", "b..*", "o.?.*"].map(is_solvable), [true, false, false]);

    let mut game = "b?.*".parse::<Puzzle>().unwrap().board();
    assert_eq!(game.play(Move::new(MoveKind::Chord, Coord::new(0, 0))), Effect::Nothing);
    assert!(
        game.tile(Coord::new(1, 0)) == Tile::Covered,
        "a covered blank looks like any other cell"
    );
    game.play(Move::new(MoveKind::Reveal, Coord::new(1, 0)));
    assert_eq!(Position::of(&game).to_string(), "@@..");
}

#[test]
fn a_position_keeps_its_blanks_until_they_are_given_a_number() {
    let (blank, game) = (Coord::new(0, 0), "b.*/?o.".parse::<Puzzle>().unwrap().board());
    let mut position = Position::of(&game);
    assert_eq!(Position::of(&Board::showing(&position)), position);
    let refusal = PositionError::Symbol { line: 1, symbol: '@' };
    assert_eq!(Position::read(&position.to_string(), Some(1), None), Err(refusal));
    assert!(position.shows_blank(blank));
    position.open(blank, 0);
    assert!(!position.shows_blank(blank));
}

#[test]
fn each_tier_is_made_at_each_size_and_takes_its_reasoning() {
    for (side, mines) in [(5, 7), (5, 10), (7, 17), (10, 35)] {
        for &tier in Tier::ALL {
            let puzzle = request(side, mines, tier, 1).make().unwrap();
            assert_eq!((prove(&puzzle), puzzle.layout().mines()), (tier, mines));
        }
    }
}

#[test]
fn the_hardest_tier_stalls_ten_times_on_8x8_and_three_times_deeply() {
    for seed in 0..5 {
        let puzzle = request(8, 26, Tier::Everything, seed).make().unwrap();
        let stalls = PlainPuzzle::read(&puzzle.to_string()).solve("").unwrap();
        assert!(stalls.all >= 10 && stalls.deep >= 3, "{stalls:?}");
    }
}

#[test]
fn a_request_outside_the_limits_is_refused() {
    let refusal = |side, mines| request(side, mines, Tier::Pairs, 1).make().unwrap_err();
    assert_eq!([refusal(4, 5), refusal(11, 40)], [NoPuzzle::Size; 2]);
    assert_eq!([refusal(8, 18), refusal(8, 27)], [NoPuzzle::Mines { fewest: 19, most: 26 }; 2]);
}

#[test]
fn every_rule_and_pair_is_made_at_each_tier_and_is_needed() {
    for (rules, seed) in all_rules().into_iter().zip(0..) {
        for &tier in Tier::ALL {
            let puzzle = PuzzleRequest { rules, ..request(6, 13, tier, seed) }.make().unwrap();
            assert_eq!((prove(&puzzle), puzzle.rules()), (tier, rules));
        }
    }
}

#[test]
fn rules_that_make_no_sense_are_refused() {
    let read = |text: &str| text.parse::<PuzzleRules>();
    assert_eq!(read("Liar, colors"), Ok(PuzzleRules::pair(PuzzleRule::Colours, PuzzleRule::Liar)));
    assert_eq!(read("liar,liar"), Err(RulesError::Twice(PuzzleRule::Liar)));
    assert_eq!(read("lines,quad,cross"), Err(RulesError::TooMany));
    assert_eq!(read("hex"), Err(RulesError::Unknown));
    let hexes = Size::new(6, 6).unwrap().with_shape(Shape::Hex).unwrap();
    let request =
        PuzzleRequest { rules: read("quad").unwrap(), ..PuzzleRequest::new(hexes, Tier::Pairs, 1) };
    assert_eq!(request.make(), Err(NoPuzzle::Shape));
}

#[test]
fn text_that_breaks_its_own_rules_is_no_puzzle() {
    for text in [
        "quad:o../..*",
        "lines:o*/..",
        "lines:o*/..:r5",
        "colours:o*/..:ad/..",
        "O*/..",
        "hex:o*/._",
        "o*/.",
        "**/_*",
        "é*/..",
    ] {
        assert!(text.parse::<Puzzle>().is_err(), "{text}");
    }
    assert!("quad:o._/..*".parse::<Puzzle>().is_err() && "quad:o_./..*".parse::<Puzzle>().is_ok());
}

#[test]
fn a_cross_counts_over_a_hole_and_a_hole_is_never_played() {
    let mut board = "cross:o_*./.*../*...".parse::<Puzzle>().unwrap().board();
    assert_eq!([0, 1].map(|x| board.tile(Coord::new(x, 0))), [Tile::Open(2), Tile::Hole]);
    for kind in [MoveKind::Flag, MoveKind::Reveal] {
        assert_eq!(board.play(Move::new(kind, Coord::new(1, 0))), Effect::Nothing);
    }
    for (x, y) in [(2, 0), (0, 2)] {
        board.play(Move::new(MoveKind::Flag, Coord::new(x, y)));
    }
    assert_eq!(board.would_open(Move::new(MoveKind::Chord, Coord::new(0, 0))), [Coord::new(0, 1)]);
    for cell in board.size().cells().filter(|&cell| cell != Coord::new(1, 1)) {
        board.play(Move::new(MoveKind::Reveal, cell));
    }
    assert_eq!(board.status(), Status::Won);
}

#[test]
fn a_liar_neither_opens_its_neighbours_nor_chords_and_may_show_nine() {
    let mut board = "liar:o*.../.....".parse::<Puzzle>().unwrap().board();
    assert_eq!((board.tile(Coord::new(0, 0)), board.open_count()), (Tile::Open(0), 1));
    assert_eq!(board.play(Move::new(MoveKind::Chord, Coord::new(0, 0))), Effect::Nothing);
    assert_eq!(board.play(Move::new(MoveKind::Reveal, Coord::new(4, 0))), Effect::Opened(1));
    assert_eq!(board.tile(Coord::new(4, 0)), Tile::Open(1));
    assert_eq!("liar:***/*O*/***".parse::<Puzzle>().unwrap().number(Coord::new(1, 1)), Some(9));
}

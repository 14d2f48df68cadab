//! Puzzles, checked against a plain solver.

use minesweeper_engine::{
    Board, Coach, Coord, Effect, Layout, Mark, Move, MoveKind, NoPuzzle, Position, PositionError,
    Puzzle, PuzzleRequest, Size, Solver, Status, Tier, Tile,
};

use crate::plain_puzzles::{Stalls, solve};

fn request(side: u8, mines: u16, tier: Tier, seed: u64) -> PuzzleRequest {
    PuzzleRequest::new(Size::new(side, side).unwrap(), mines, tier, seed)
}

/// Proves the puzzle, and checks the engine's account of it. Returns its tier.
fn prove(puzzle: &Puzzle) -> Tier {
    let (text, reasoning) = (puzzle.to_string(), puzzle.reasoning().unwrap());
    let stalls = Stalls { all: reasoning.stalls, deep: reasoning.deep_stalls };
    assert_eq!(solve(&text, true), Some(stalls), "{text}");
    assert_eq!(solve(&text, false).is_none(), reasoning.needs_counting, "{text}");
    Tier::of(puzzle.layout().size(), reasoning)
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
        let stalls = solve(&puzzle.to_string(), true).unwrap();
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
fn every_puzzle_of_the_campaign_is_proved_and_each_chapter_rises() {
    let campaign: Vec<_> = Puzzle::campaign().collect();
    let chapters: Vec<_> =
        campaign.chunk_by(|(one, _), (next, _)| one.chapter == next.chapter).collect();
    assert_eq!(Vec::from_iter(chapters.iter().map(|chapter| chapter.len())), [20; 9]);
    let tiers = [1..=1, 1..=1, 2..=2, 3..=3, 4..=4, 5..=5, 1..=4, 1..=4, 1..=3];
    for (chapter, tiers) in chapters.into_iter().zip(tiers) {
        for (number, (id, puzzle)) in (1..).zip(chapter) {
            let (mines, area) =
                (usize::from(puzzle.layout().mines()), puzzle.layout().size().area());
            assert!(id.number == number && tiers.contains(&prove(puzzle).number()), "{id}");
            assert!((30 * area..=40 * area).contains(&(100 * mines)), "{id}");
            assert_eq!(puzzle.blanks().next().is_some(), id.chapter > 1, "{id}");
        }
        let reasonings = chapter.iter().filter_map(|(_, puzzle)| puzzle.reasoning());
        assert!(reasonings.is_sorted_by_key(|one| one.stalls + 2 * one.deep_stalls));
    }
}

#[test]
fn no_two_puzzles_of_the_campaign_are_near_twins() {
    let mines_of = |puzzle: &Puzzle| {
        let layout = puzzle.layout();
        Vec::from_iter(layout.size().cells().filter(|&cell| layout.is_mine(cell)))
    };
    let campaign: Vec<_> = Puzzle::campaign().collect();
    for (index, (id, puzzle)) in campaign.iter().enumerate() {
        let (size, mut mines) = (puzzle.layout().size(), mines_of(puzzle));
        // Mirroring and transposing in turn goes through all eight symmetries of a square.
        for turn in 0..8 {
            for Coord { x, y } in &mut mines {
                (*x, *y) = if turn % 2 == 0 { (size.width() - 1 - *x, *y) } else { (*y, *x) };
            }
            for (_, other) in
                campaign[..index].iter().filter(|(_, other)| other.layout().size() == size)
            {
                let theirs = mines_of(other);
                let shared = mines.iter().filter(|mine| theirs.contains(mine)).count();
                assert!(4 * shared <= 3 * mines.len().min(theirs.len()), "{id}");
            }
        }
    }
}

#[test]
fn hints_alone_solve_the_campaign_and_never_guess() {
    for (id, puzzle) in Puzzle::campaign().step_by(3) {
        let (mut game, mut coach) = (puzzle.board(), Coach::default());
        while game.status() == Status::Playing {
            let (position, flags) = (Position::of(&game), Vec::from_iter(game.flags()));
            let odds = Solver::new().solve(&position).unwrap();
            let hint = coach.hint(&position, &flags, None).unwrap().unwrap();
            assert!(hint.pages[0].lines[0].id.starts_with("coach-look"), "{id}: {position}");
            let mut marked = hint.pages.iter().flat_map(|page| &page.marks);
            assert!(marked.all(|&(cell, _)| !position.shows_blank(cell)), "{id}: {position}");
            for played in hint.moves {
                let chance = if played.kind == MoveKind::Flag { 1.0 } else { 0.0 };
                assert_eq!(odds.chance(played.cell.unwrap()), Some(chance), "{id}: {position}");
                game.play(played);
            }
        }
        assert_eq!(game.status(), Status::Won, "{id}");
    }
}

#[test]
fn a_cell_that_is_not_proved_is_refuted_by_a_layout_that_fits() {
    for (id, puzzle) in Puzzle::campaign().step_by(7) {
        let (position, size) = (Position::of(&puzzle.board()), puzzle.layout().size());
        let odds = Solver::new().solve(&position).unwrap();
        let covered = size.cells().filter_map(|cell| Some((cell, odds.chance(cell)?)));
        for (cell, chance) in covered {
            let flags = [Coord::new(2, 2)];
            let Some(page) = Coach::default().refute(&position, &flags, cell, false) else {
                assert_eq!(chance, 0.0, "{id} at {cell}");
                continue;
            };
            let is_mine = |x, y| page.marks.contains(&(Coord::new(x, y), Mark::SupposedMine));
            let row = |y| {
                String::from_iter((0..size.width()).map(|x| if is_mine(x, y) { '*' } else { '.' }))
            };
            let layout: Layout =
                Vec::from_iter((0..size.height()).map(row)).join("/").parse().unwrap();
            let layout = layout.with_shape(size.shape()).unwrap();
            assert!(
                layout.is_mine(cell) && Some(layout.mines()) == position.mines(),
                "{id} at {cell}"
            );
            for open in size.cells().filter(|&open| odds.chance(open).is_none()) {
                assert!(!layout.is_mine(open));
                assert!(position.shows_blank(open) || layout.number(open) == position.number(open));
            }
        }
    }
}

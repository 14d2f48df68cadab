//! Hexagons, the torus and knight's moves, checked against the plain solver.

use minesweeper_engine::{
    Coach, Coord, Difficulty, Document, EvfMode, FileError, Game, Hint, Layout, Lesson, Level,
    Move, MoveKind, NoGuess, Pattern, Position, PositionError, Preset, Replay, Shape, ShapeError,
    Size, Solver, Start, Status, Verdict,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::{
    boards::scattered,
    checks::{assert_chances, assert_proves},
    plain,
};

const OTHERS: [Shape; 3] = [Shape::Hex, Shape::Torus, Shape::Knight];

fn size(width: u8, height: u8, shape: Shape) -> Size {
    Size::new(width, height).unwrap().with_shape(shape).unwrap()
}

fn neighbours(size: Size, x: u8, y: u8) -> String {
    Vec::from_iter(size.neighbours(Coord::new(x, y)).map(|cell| cell.to_string())).join(" ")
}

#[test]
fn each_shape_has_its_own_neighbours() {
    assert_eq!(neighbours(size(5, 5, Shape::Hex), 1, 1), "1,0 2,0 0,1 2,1 1,2 2,2");
    assert_eq!(neighbours(size(5, 5, Shape::Hex), 0, 2), "0,1 1,2 0,3");
    assert_eq!(neighbours(size(6, 5, Shape::Torus), 0, 0), "5,4 0,4 1,4 5,0 1,0 5,1 0,1 1,1");
    assert_eq!(neighbours(size(5, 5, Shape::Knight), 2, 2), "1,0 3,0 0,1 4,1 0,3 4,3 1,4 3,4");
    assert_eq!(neighbours(size(255, 255, Shape::Knight), 0, 254), "1,252 2,253");
    assert_eq!(Size::new(4, 9).unwrap().with_shape(Shape::Torus), Err(ShapeError::TorusTooSmall));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn the_odds_are_those_of_brute_force(shape in select(&OTHERS), mines in 3..9_u32, seed: u64) {
        let (position, _) = scattered(&format!("{shape}:5x5x{mines}"), 65, seed);
        let covered = position.size().cells().filter(|&cell| position.number(cell).is_none());
        prop_assume!(covered.count() <= 15);
        let odds = Solver::new().solve(&position).unwrap();
        assert_chances(&position, &odds, &plain::brute_force(&position).unwrap());
    }

    #[test]
    fn every_hint_is_a_sound_and_minimal_proof(shape in select(&OTHERS), percent in 20..50_u64, seed: u64) {
        let (mut position, layout) = scattered(&format!("{shape}:6x5x10"), percent, seed);
        while let Some(Hint { steps, guess: None, .. }) = Coach::default().hint(&position, &[], None).unwrap() {
            assert_proves(&position, &steps);
            let is_wall = |pattern| matches!(pattern, Pattern::OneTwoOne | Pattern::OneTwoTwoOne);
            prop_assert!(shape == Shape::Torus || !steps.iter().any(|step| is_wall(step.pattern)));
            for &cell in &steps.last().unwrap().safe {
                position.open(cell, layout.number(cell).unwrap());
            }
        }
        prop_assert_eq!(Solver::new().solve(&position).unwrap().safe().count(), 0);
    }

    #[test]
    fn boards_are_graded_as_the_plain_solver_grades_them(shape in select(&OTHERS), seed: u64) {
        let first = Coord::new(2, 2);
        let layout = Layout::deal(format!("{shape}:6x6x8").parse().unwrap(), first, seed);
        prop_assert_eq!(layout.grade(first), plain::grade(&layout, first));
    }

    #[test]
    fn clicking_what_3bv_counts_clears_the_board(shape in select(&OTHERS), seed: u64) {
        let layout = Layout::deal(format!("{shape}:9x8x12").parse().unwrap(), Coord::new(0, 0), seed);
        let mut game = Game::with_layout(layout.clone());
        for numbers in [0..=0, 1..=8] {
            for cell in layout.size().cells() {
                if layout.number(cell).is_some_and(|number| numbers.contains(&number)) && game.tile(cell).can_open() {
                    game.play(Move::new(MoveKind::Reveal, cell), 0);
                }
            }
        }
        let bbbv = u32::from(game.stats().unwrap().bbbv);
        prop_assert_eq!((game.status(), game.clicks()), (Status::Won, bbbv));
        prop_assert!(layout.zini() <= bbbv);
        prop_assert_eq!(Game::from_bytes(&game.to_bytes()), Ok(game));
    }
}

#[test]
fn every_named_level_and_a_repaired_one_are_dealt_without_a_guess() {
    for shape in OTHERS {
        let repaired: Level = format!("{shape}:9x7x20").parse().unwrap();
        let named = Preset::of_shape(shape).iter().map(|preset| preset.level());
        for (level, difficulty) in
            named.chain([repaired]).zip(Difficulty::ALL.into_iter().rev().cycle())
        {
            let first = Coord::new(0, 0);
            let (layout, grade) = NoGuess { level, first, difficulty, seed: 1 }.deal().unwrap();
            assert_eq!((layout.size(), layout.number(first)), (level.size(), Some(0)));
            assert_eq!(plain::grade(&layout, first), Some(grade), "{level}");
        }
    }
}

#[test]
fn the_best_guess_wins_at_least_the_boards_that_need_none() {
    for shape in OTHERS {
        let (level, first) = (Preset::of_shape(shape)[0].level(), Coord::new(3, 3));
        let mut lucky = 0;
        for seed in 0..200 {
            let is_won = Solver::new().play(level, Start::Opening, seed);
            let needs_guess = Layout::deal(level, first, seed).grade(first).is_none();
            assert!(is_won || needs_guess, "{level}, seed {seed}");
            lucky += usize::from(is_won && needs_guess);
        }
        assert!(lucky > 10, "{level}: {lucky}");
    }
}

#[test]
fn each_lesson_is_cleared_by_single_numbers_and_reviewed_as_proved() {
    for &lesson in OTHERS.into_iter().flat_map(Lesson::of_shape) {
        let (mut game, pages) = lesson.pages();
        let (layout, number) =
            (game.layout().unwrap().clone(), pages[0].named[0].place.cell().unwrap());
        let covered = layout.size().neighbours(number).filter(|&cell| game.tile(cell).can_open());
        assert_eq!(Some(covered.count() as u8), layout.number(number), "{lesson:?}");
        let given = game.moves().len();
        while game.status() == Status::Playing {
            let settled = Position::of(&game).settled_by_one_number(&[]).unwrap();
            let (safe, _) = settled.into_iter().find(|(_, is_mine)| !is_mine).unwrap();
            game.play(Move::new(MoveKind::Reveal, safe), 0);
        }
        let verdicts = Coach::default().review(&game, &mut |_| {}).verdicts;
        assert!(
            verdicts.len() > given
                && verdicts[given..].iter().all(|&verdict| verdict == Verdict::Proved)
        );
    }
}

#[test]
fn text_keeps_a_shape_and_a_replay_file_refuses_it() {
    let read = |text: &str| Document::read(text.as_bytes(), None, None).map(|read| read.document);
    for shape in OTHERS {
        let layout = Layout::deal(Preset::of_shape(shape)[0].level(), Coord::new(0, 0), 1);
        assert_eq!(read(&layout.to_text(None)).unwrap().layout(), Some(&layout));
        let replay = Replay::from(Game::with_layout(layout));
        assert_eq!((replay.to_evf("", EvfMode::Standard, None), replay.to_rawvf("")), (None, None));
    }
    let position = Position::read("Mines: 1\r\nSHAPE = Hex\r\n1..\r\n...", None, None).unwrap();
    assert_eq!(position.size(), size(3, 2, Shape::Hex));
    for (name, error) in [("cube", ShapeError::Unknown), ("torus", ShapeError::TorusTooSmall)] {
        let refusal = read(&format!("shape: {name}\n*...\n...*"));
        assert_eq!(refusal, Err(FileError::Position(PositionError::Shape(error))));
    }
}

#[test]
fn a_title_that_holds_the_word_shape_is_passed_over() {
    let shape_under = |title: &str| {
        Position::read(&format!("{title}\n1..\n..."), Some(1), None).map(|read| read.size().shape())
    };
    for title in ["Odd shape: what now?", "reshape=1", "reshape: hex"] {
        assert_eq!(shape_under(title), Ok(Shape::Square), "{title}");
    }
    for title in ["Board shape: hex", "Odd shape: what now?\nshape: hex"] {
        assert_eq!(shape_under(title), Ok(Shape::Hex), "{title}");
    }
    for title in ["Stuck\n  shape: cube", "Stuck, shape: cube"] {
        assert_eq!(shape_under(title), Err(PositionError::Shape(ShapeError::Unknown)), "{title}");
    }
}

#[test]
fn each_shape_lists_its_own_levels_from_easy_medium_and_hard() {
    use Preset::*;
    for (shape, first_three) in [
        (Shape::Square, [Easy, Medium, Hard]),
        (Shape::Hex, [HexEasy, HexMedium, HexHard]),
        (Shape::Torus, [TorusEasy, TorusMedium, TorusHard]),
        (Shape::Knight, [KnightEasy, KnightMedium, KnightHard]),
    ] {
        let presets = Preset::of_shape(shape);
        assert_eq!(presets[..3], first_three);
        assert!(presets.iter().all(|preset| preset.level().size().shape() == shape));
    }
}

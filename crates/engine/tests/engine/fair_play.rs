//! Fair play, checked against a list of every layout that fits.

use std::collections::BTreeMap;

use minesweeper_engine::{
    Budget, Coord, Game, Layout, Level, Move, MoveKind, Position, Preset, Solver, Status,
};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

fn every_layout(position: &Position) -> Vec<Layout> {
    let size = position.size();
    let covered = Vec::from_iter(size.cells().filter(|&cell| position.number(cell).is_none()));
    let mines_by = |bits: u32| {
        Vec::from_iter(
            (0..covered.len()).filter(|bit| bits >> bit & 1 == 1).map(|bit| covered[bit]),
        )
    };
    let fits = |mines: &Vec<Coord>| {
        let around = |cell: Coord| mines.iter().filter(|mine| mine.touches(cell)).count() as u8;
        size.cells().all(|cell| position.number(cell).is_none_or(|number| number == around(cell)))
    };
    let layout = |mines: Vec<Coord>| {
        let symbol = |x, y| if mines.contains(&Coord::new(x, y)) { '*' } else { '.' };
        let row = |y| String::from_iter((0..size.width()).map(|x| symbol(x, y)));
        Vec::from_iter((0..size.height()).map(row)).join("/").parse().unwrap()
    };
    let choices = (0..1_u32 << covered.len())
        .filter(|bits| bits.count_ones() == u32::from(position.mines().unwrap()));
    choices.map(mines_by).filter(fits).map(layout).collect()
}

fn begun(level: Level, seed: u64) -> Game {
    let mut game = Game::with_layout(Layout::deal_classic(level, Coord::new(0, 0), seed));
    game.play(Move::new(MoveKind::Reveal, Coord::new(0, 0)), 0);
    game
}

fn open_fairly(solver: &mut Solver, game: &mut Game, cell: Coord, seed: u64) {
    let moved =
        solver.rule_fairly(&Position::of(game), game.layout().unwrap(), &[cell], seed).layout;
    assert!(moved.is_none_or(|layout| game.move_mines(layout)));
    game.play(Move::new(MoveKind::Reveal, cell), 0);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_guess_is_safe_exactly_when_it_is_forced_and_can_be(
        mines in 3..6_u32,
        seed: u64,
        clicks in prop::collection::vec((any::<Index>(), prop::bool::weighted(0.8)), 12),
    ) {
        let mut game = begun(Level::new(4, 4, mines).unwrap(), seed);
        for (index, plays_well) in clicks {
            if game.status().is_over() {
                break;
            }
            let layouts = every_layout(&Position::of(&game));
            let can_be = |cell, is_mine| layouts.iter().any(|layout| layout.is_mine(cell) == is_mine);
            let covered = Vec::from_iter(game.size().cells().filter(|&cell| game.tile(cell).can_open()));
            let safe = Vec::from_iter(covered.iter().copied().filter(|&cell| !can_be(cell, true)));
            let cell = *index.get(if plays_well && !safe.is_empty() { &safe } else { &covered });

            open_fairly(&mut Solver::new(), &mut game, cell, seed);
            let survives = if safe.is_empty() { can_be(cell, false) } else { safe.contains(&cell) };
            prop_assert_eq!(game.status() != Status::Lost, survives);
            prop_assert_eq!(&Game::from_bytes(&game.to_bytes()).unwrap(), &game);
        }
    }
}

/// The position has two regions, blocks of several cells, and cells that no number touches.
#[test]
fn the_mines_move_to_each_layout_that_fits_equally_often() {
    let position = Position::read("1....2/....../1....2", Some(6), None).unwrap();
    let guess = Coord::new(2, 0);
    let (with_mine, without): (Vec<_>, Vec<_>) =
        every_layout(&position).into_iter().partition(|layout| layout.is_mine(guess));
    let (mut solver, mut counts) = (Solver::new(), BTreeMap::<String, f64>::new());
    for seed in 0..200 * without.len() as u64 {
        let layout = solver.rule_fairly(&position, &with_mine[0], &[guess], seed).layout.unwrap();
        *counts.entry(layout.to_string()).or_default() += 1.0;
    }
    assert!(without.len() > 30 && counts.len() == without.len());
    let deviation = |layout: &Layout| (counts[&layout.to_string()] - 200.0).powi(2) / 200.0;
    let (chi_squared, freedom) = (without.iter().map(deviation).sum::<f64>(), without.len() as f64);
    assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared} of {freedom}");
}

#[test]
fn sound_play_always_wins_on_expert() {
    for seed in 0..20 {
        let (mut game, mut solver) = (begun(Preset::Expert.level(), seed), Solver::new());
        while game.status() == Status::Playing {
            let odds = solver.solve(&Position::of(&game)).unwrap();
            // With nothing safe it opens a real mine, if any is not a proved one.
            let unproved = game
                .size()
                .cells()
                .filter(|&cell| odds.chance(cell).is_some_and(|risk| risk < 1.0));
            let reckless = unproved.max_by_key(|&cell| game.layout().unwrap().is_mine(cell));
            let cell = odds.safe().next().or(reckless).unwrap();
            open_fairly(&mut solver, &mut game, cell, seed);
        }
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn past_the_budget_the_player_gets_the_benefit_of_the_doubt() {
    let layout = Layout::deal(Level::new(41, 41, 600).unwrap(), Coord::new(0, 0), 1);
    let mut position = Position::covered(layout.size(), layout.mines());
    for cell in layout.size().cells().filter(|cell| cell.x % 2 == 0 && cell.y % 2 == 0) {
        layout.number(cell).into_iter().for_each(|number| position.open(cell, number));
    }
    let mut solver = Solver::with_budget(Budget::new(200_000, 256));
    let odds = solver.solve(&position).unwrap();
    assert!(!odds.is_exact() && odds.safe().next().is_some());

    let is_doubtful = |&cell: &Coord| layout.is_mine(cell) && odds.chance(cell) < Some(0.5);
    let (mut spared, closer_look) = (0, Solver::new().solve(&position).unwrap());
    for cell in layout.size().cells().filter(is_doubtful).step_by(10).take(20) {
        let ruling = solver.rule_fairly(&position, &layout, &[cell], 1);
        assert_eq!(ruling.is_refused, ruling.layout.is_none());
        let Some(moved) = ruling.layout else {
            assert_eq!(closer_look.chance(cell), Some(1.0), "{cell} could have been spared");
            continue;
        };
        let fits =
            |cell| position.number(cell).is_none_or(|number| moved.number(cell) == Some(number));
        assert!(!moved.is_mine(cell) && moved.mines() == 600 && layout.size().cells().all(fits));
        spared += 1;
    }
    assert!(spared > 10);

    // With next to no budget no layout is found, and yet no free guess may stay a mine.
    let mut solver = Solver::with_budget(Budget::new(10, 256));
    let odds = solver.solve(&position).unwrap();
    let guesses =
        layout.size().cells().filter(|&cell| layout.is_mine(cell) && odds.chance(cell) < Some(1.0));
    let rulings = Vec::from_iter(
        guesses.take(20).map(|cell| solver.rule_fairly(&position, &layout, &[cell], 1)),
    );
    assert!(rulings.iter().all(|ruling| ruling.is_refused != ruling.layout.is_some()));
    assert!(rulings.iter().any(|ruling| ruling.is_refused));
}

#[test]
fn mines_move_only_to_a_layout_that_fits() {
    let mut game = Game::with_layout(".*../....".parse().unwrap());
    game.play(Move::new(MoveKind::Reveal, Coord::new(0, 0)), 0);
    let moves = |rows: &str| game.clone().move_mines(rows.parse().unwrap());
    assert_eq!(
        ["..../*...", "...*/....", ".*.*/....", ".*./..."].map(moves),
        [true, false, false, false]
    );
}

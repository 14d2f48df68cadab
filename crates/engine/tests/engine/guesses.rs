use minesweeper_engine::{Coach, Coord, Guess, Position, Preset, Solver, Start};

use crate::boards::scattered;

/// Of `layouts`, each a list of mines, how many the best play wins after opening `cell`.
fn wins_after(cell: Coord, layouts: &[&Vec<Coord>], covered: &[Coord]) -> usize {
    let rest: Vec<Coord> = covered.iter().copied().filter(|&other| other != cell).collect();
    let wins = |number| {
        let shows = |mines: &&&Vec<Coord>| {
            !mines.contains(&cell)
                && mines.iter().filter(|mine| mine.touches(cell)).count() == number
        };
        let left: Vec<_> = layouts.iter().filter(shows).copied().collect();
        if left.len() <= 1 {
            left.len()
        } else {
            rest.iter().map(|&next| wins_after(next, &left, &rest)).max().unwrap()
        }
    };
    (0..=8).map(wins).sum()
}

#[test]
fn in_an_endgame_the_guess_wins_as_often_as_any_can() {
    let (mut coach, mut checked, mut not_safest) = (Coach::default(), 0, 0);
    for seed in 0..1500 {
        let (mut position, layout) = scattered("4x4x4", 20, seed);
        while let Some(cell) = Solver::new().solve(&position).unwrap().safe().next() {
            position.open(cell, layout.number(cell).unwrap());
        }
        let covered: Vec<Coord> =
            position.size().cells().filter(|&cell| position.number(cell).is_none()).collect();
        let hint = coach.hint(&position, &[], None).unwrap();
        let Some(Guess { cell, chance, .. }) = hint.and_then(|hint| hint.guess) else {
            continue;
        };
        if covered.len() > 10 {
            continue;
        }
        let fits = |mines: &Vec<Coord>| {
            let shows = |cell: Coord| mines.iter().filter(|mine| mine.touches(cell)).count() as u8;
            mines.len() == 4
                && position
                    .size()
                    .cells()
                    .all(|cell| position.number(cell).is_none_or(|number| number == shows(cell)))
        };
        let choose = |bits: u32| {
            (0..covered.len()).filter(|bit| bits >> bit & 1 == 1).map(|bit| covered[bit]).collect()
        };
        let layouts: Vec<Vec<Coord>> = (0..1 << covered.len()).map(choose).filter(fits).collect();
        let wins = |cell| wins_after(cell, &layouts.iter().collect::<Vec<_>>(), &covered);
        assert_eq!(wins(cell), covered.iter().map(|&cell| wins(cell)).max().unwrap(), "{position}");
        let odds = Solver::new().solve(&position).unwrap();
        checked += 1;
        not_safest += usize::from(
            covered
                .iter()
                .any(|&other| odds.chance(other).unwrap() <= chance && wins(other) < wins(cell)),
        );
    }
    assert!(checked > 100 && not_safest > 20, "{checked} {not_safest}");
}

#[test]
fn a_coin_flip_that_nothing_can_settle_is_taken_at_once() {
    let position = Position::read("............/14........../02..........", Some(8), None);
    let hint = Coach::default().hint(&position.unwrap(), &[], None);
    assert_eq!(hint.unwrap().unwrap().guess.unwrap().chance, 0.5);
}

/// Always taking the safest cell wins under 39% and about 51%. `scripts/bench guessing` has the precision.
#[test]
fn seeded_expert_games_are_won_at_about_the_record_rate() {
    let mut solver = Solver::new();
    for (start, rates) in [(Start::Safe, 0.38..0.44), (Start::Opening, 0.51..0.57)] {
        let wins =
            (0..2000).filter(|&seed| solver.play(Preset::Expert.level(), start, seed)).count();
        assert!(rates.contains(&(wins as f64 / 2000.0)), "{wins}");
    }
}

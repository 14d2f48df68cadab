//! These look inside the player, which the public API does not allow.

use super::*;
use crate::{
    Coach, Position, Shape, guess::coin_flip::CoinFlip, random::Random, solver::Knowledge,
};

/// Plays a game, and shows `check` each guess with the position in which it was made.
fn watch(level: Level, seed: u64, mut check: impl FnMut(&Table, &Position, Coord)) {
    let mut table = Start::Safe.deal(level, seed);
    let mut solver = Solver::new();
    while let Some(guess) = solver.play_until_guess(level, &mut table) {
        let mut position = Position::covered(level.size(), level.mines());
        for &cell in &table.opened {
            position.open(table.known.coord(cell), table.number(cell));
        }
        check(&table, &position, table.known.coord(guess));
        if table.mines[guess] {
            return;
        }
        table.known.decide(guess, false);
    }
}

fn on_every_shape(width: u32, height: u32, mines: u32) -> impl Iterator<Item = (Level, u64)> {
    let level = Level::new(width, height, mines).unwrap();
    let levels = Shape::ALL.iter().map(move |&shape| level.with_shape(shape).unwrap());
    levels.flat_map(|level| (0..25).map(move |seed| (level, seed)))
}

#[test]
fn two_layouts_that_show_the_same_position_get_the_same_guess() {
    let mut differed = 0;
    for (level, seed) in on_every_shape(16, 12, 42) {
        watch(level, seed, |table, position, guess| {
            // The other layout has a mine under the guess if this one has none, and the reverse.
            let flipped = [(guess, !table.layout().is_mine(guess))];
            let other = Solver::new().draw(table.known.clone(), flipped, &mut Random::new(seed));
            let mut other = Table::of(&other.unwrap(), table.first);
            other.known = Knowledge::of(position);
            other.opened.clone_from(&table.opened);
            let again = Solver::new().play_until_guess(level, &mut other).unwrap();
            assert_eq!(other.known.coord(again), guess, "{level}, seed {seed}");
            differed += usize::from(other.mines != table.mines);
        });
    }
    assert!(differed > 100, "{differed}");
}

#[test]
fn a_hint_names_the_guess_that_the_player_makes() {
    for (level, seed) in on_every_shape(16, 12, 42) {
        watch(level, seed, |_, position, guess| {
            let hint = Coach::default().hint(position, &[], None).unwrap().unwrap();
            assert_eq!(hint.guess.unwrap().cell, guess, "{level}, seed {seed}");
        });
    }
}

#[test]
fn no_number_tells_the_two_ways_of_a_coin_flip_apart() {
    let mut sizes_seen = [0; 3];
    for (level, seed) in on_every_shape(8, 8, 20) {
        watch(level, seed, |Table { known, .. }, _, _| {
            for flip in known.undecided_spots().flat_map(|cell| CoinFlip::all_at(known, cell)) {
                let drawn = Solver::new().draw(flip.supposed(known), [], &mut Random::new(seed));
                let Ok(one) = drawn else { continue };
                let is_turned = |cell| flip.cells().any(|own| own == known.spot(cell));
                let mines =
                    level.size().cells().filter(|&cell| one.is_mine(cell) != is_turned(cell));
                let other = Layout::from_mines(level.size(), mines).unwrap();
                assert_eq!(other.mines(), one.mines());
                for cell in level.size().cells().filter(|&cell| !is_turned(cell)) {
                    assert_eq!(one.number(cell), other.number(cell), "{level}, seed {seed}");
                }
                sizes_seen[flip.mines().min(2)] += 1;
            }
        });
    }
    assert!(sizes_seen[1] > 100 && sizes_seen[2] > 100, "{sizes_seen:?}");
}

use std::collections::HashMap;

use minesweeper_engine::{
    Coach, Coord, Difficulty, Game, Guess, Hint, Mark, Move, MoveKind, NoGuess, Pattern, Position,
    Preset, Shape, Size, Solver, Status, Step,
};

use crate::{
    boards::scattered,
    checks::{assert_proves, steps},
    words::plain_text,
};

fn hint(text: &str, mines: u16, flags: &[(u8, u8)], near: Option<(u8, u8)>) -> Option<Hint> {
    let cell = |&(x, y): &(u8, u8)| Coord::new(x, y);
    let (position, flags) = (
        Position::read(text, Some(mines), None).unwrap(),
        flags.iter().map(cell).collect::<Vec<_>>(),
    );
    Coach::default().hint(&position, &flags, near.as_ref().map(cell)).unwrap()
}

#[test]
fn hints_alone_win_every_level_and_every_step_is_sound_and_minimal() {
    let mut patterns = HashMap::new();
    for (preset, seed) in Preset::of_shape(Shape::Square).iter().cycle().zip(0..28) {
        let mut coach = Coach::default();
        let order = NoGuess {
            level: preset.level(),
            first: Coord::new(3, 3),
            difficulty: Difficulty::Tough,
            seed,
        };
        let (mut game, mut last) = (Game::with_layout(order.deal().unwrap().0), order.first);
        game.play(Move::new(MoveKind::Reveal, last), 0);
        while game.status() == Status::Playing {
            let position = Position::of(&game);
            let steps = steps(
                coach.hint(&position, &game.flags().collect::<Vec<_>>(), Some(last)).unwrap(),
            );
            assert_proves(&position, &steps);
            for step in &steps {
                *patterns.entry(step.pattern).or_insert(0) += 1;
                // Every other game is played without flags.
                step.mines
                    .iter()
                    .filter(|_| seed % 2 == 0)
                    .for_each(|&mine| _ = game.play(Move::new(MoveKind::Flag, mine), 0));
                step.safe
                    .iter()
                    .for_each(|&cell| _ = game.play(Move::new(MoveKind::Reveal, cell), 0));
            }
            last = steps.last().unwrap().safe[0];
        }
        assert_eq!(game.status(), Status::Won);
    }
    assert!(patterns.len() == 9 && patterns[&Pattern::OneNumber] > 3000, "{patterns:?}");
}

/// Scattered numbers give far more chains and counts than play does. The flags are right and wrong.
#[test]
fn odd_positions_with_any_flags_get_sound_hints() {
    let (mut coach, mut chains, mut counts) = (Coach::default(), 0, 0);
    for seed in 0..2000 {
        let (mut position, layout) = scattered("7x6x14", 20 + seed % 30, seed);
        let mut flags: Vec<_> =
            position.size().cells().filter(|&cell| layout.is_mine(cell) && seed % 3 > 0).collect();
        flags.extend(
            position
                .size()
                .cells()
                .skip(seed as usize % 42)
                .find(|&cell| position.number(cell).is_none() && seed % 3 == 1),
        );
        // Half are played on until no pattern is left.
        while let Ok(Some(Hint { steps, .. })) = coach.hint(&position, &[], None)
            && let Some(Step { pattern, safe, .. }) = steps.last().filter(|_| seed % 2 == 0)
            && !matches!(pattern, Pattern::Chain | Pattern::Counting)
        {
            safe.iter().for_each(|&cell| position.open(cell, layout.number(cell).unwrap()));
        }
        let odds = Solver::new().solve(&position).unwrap();
        let hint = coach.hint(&position, &flags, None).unwrap();
        assert_eq!(
            hint.as_ref().is_some_and(|hint| hint.wrong_flag.is_some()),
            odds.safe().any(|cell| flags.contains(&cell))
        );
        match hint {
            Some(Hint { guess: Some(Guess { cell, chance, exact }), .. }) => {
                assert_eq!((odds.safe().count(), odds.chance(cell), exact), (0, Some(chance), true))
            }
            None => assert_eq!(odds.mines().count(), 14),
            _ => {
                let steps = steps(hint);
                assert_proves(&position, &steps);
                chains += usize::from(steps.last().unwrap().pattern == Pattern::Chain);
                counts += usize::from(steps.last().unwrap().uses_mine_total);
            }
        }
    }
    assert!(chains > 30 && counts > 30, "{chains} {counts}");
}

#[test]
fn patterns_go_by_their_names() {
    for (text, mines, pattern) in [
        ("....../11....", 3, Pattern::OneOne),
        ("......./.122221", 4, Pattern::OneTwo),
        ("..../.122", 2, Pattern::OneNumber),
        (".../121", 2, Pattern::OneTwoOne),
        ("..../1221", 2, Pattern::OneTwoTwoOne),
    ] {
        let steps = steps(hint(text, mines, &[], None));
        assert!(steps.iter().any(|step| step.pattern == pattern), "{text}: {steps:?}");
    }
}

#[test]
fn the_easiest_comes_first_and_then_the_nearest() {
    let safe =
        |text, mines, near| steps(hint(text, mines, &[], Some(near))).pop().unwrap().safe[0].x;
    assert_eq!([0, 8].map(|x| safe("1.1...1.1", 3, (x, 0))), [3, 5]);
    assert_eq!(safe("........0/11.......", 3, (0, 0)), 7, "a far number beats a near pair");
}

#[test]
fn a_flag_spares_a_step_and_is_never_believed() {
    let reasons = |flags| hint("1.1..", 2, flags, None).unwrap().pages[1..].len();
    assert_eq!((reasons(&[]), reasons(&[(1, 0)])), (2, 1));
    assert_eq!(steps(hint("1.1..", 2, &[(1, 0)], None)).len(), 2, "the proof is still whole");
    assert_eq!(hint(".1.", 1, &[(0, 0)], None).unwrap().guess.unwrap().chance, 0.5);

    let (hint, cell) = (hint("0....1.1", 2, &[(4, 0)], Some((0, 0))).unwrap(), Coord::new(4, 0));
    assert_eq!(hint.wrong_flag, Some(cell));
    assert_eq!(hint.pages[0].marks, [(cell, Mark::Wrong)]);
}

#[test]
fn a_chain_is_told_as_a_supposition() {
    let steps = steps(hint("......../......../...312../...101..", 7, &[], Some((5, 1))));
    let told: Vec<_> = steps[0].pages.iter().map(|page| plain_text(page, "en")).collect();
    assert_eq!(
        told,
        [
            "Suppose that (5,1) were a mine…",
            "Then the 1 at (4,2) would have its mine, so its other cells would be safe.",
            "Then the 3 at (3,2) would need mines in its last 3 cells.",
            "But then the 1 at (3,3) would touch too many mines.",
            "That cannot be, so (5,1) is safe.",
        ]
    );
}

/// In each of 1,600 pairs of 1s, one number accounts for the mine.
#[test]
fn a_count_over_a_large_board_names_no_number_too_many() {
    let mut position = Position::covered(Size::new(200, 123).unwrap(), 1600);
    let is_one = |cell: &Coord| cell.y % 3 == 1 && cell.y < 120 && cell.x % 5 % 2 == 1;
    position.size().cells().filter(is_one).for_each(|cell| position.open(cell, 1));
    let steps = steps(Coach::default().hint(&position, &[], Some(Coord::new(0, 122))).unwrap());
    assert_eq!((steps.len(), steps[0].clues.len(), steps[0].pages.len()), (1, 1600, 2));
}

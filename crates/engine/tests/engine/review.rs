use minesweeper_engine::{
    Coach, Coord, Effect, Game, Mark, Move, MoveKind, Position, Solver, Status, Verdict,
};
use proptest::prelude::*;

use crate::{
    boards::{games, seeded},
    words::{assert_names_its_cells, plain_text},
};

fn game(layout: &str, moves: &[(MoveKind, u8, u8)]) -> Game {
    let mut game = Game::with_layout(layout.parse().unwrap());
    moves.iter().for_each(|&(kind, x, y)| _ = game.play(Move::new(kind, Coord::new(x, y)), 0));
    game
}

#[test]
fn each_move_gets_its_verdict_and_a_loss_its_explanation() {
    use {MoveKind::*, Verdict::*};
    let (wall, corner) = (".*..*./....../......", "*.../....");
    for (layout, moves, verdict, said) in [
        (wall, &[(Reveal, 0, 2), (Reveal, 2, 0)][..], Proved, "(2,0) can be proved safe."),
        (
            wall,
            &[(Reveal, 0, 2), (Reveal, 1, 0)],
            Mistake,
            "(1,0) is a mine, and the numbers prove it.",
        ),
        (wall, &[(Reveal, 0, 2), (Flag, 2, 0)], Mistake, "(2,0) is no mine"),
        (
            wall,
            &[(Reveal, 0, 2), (Flag, 2, 0), (Chord, 1, 1)],
            MisledChord,
            "The flag at (2,0) is wrong",
        ),
        (corner, &[(Reveal, 3, 0), (Flag, 0, 1)], GuessedFlag, "The chance is 50%."),
        (corner, &[(Reveal, 3, 0), (Flag, 0, 1), (Chord, 1, 1)], MisledChord, "was a guess"),
        (
            corner,
            &[(Reveal, 3, 0), (Reveal, 0, 0)],
            ForcedGuess { risk: 0.5, least: 0.5 },
            "50% chance",
        ),
        ("*.../....", &[(Reveal, 1, 0), (Reveal, 0, 0)], NeedlessGuess { risk: 0.2 }, "is safe"),
    ] {
        let (game, mut coach) = (game(layout, moves), Coach::default());
        let verdicts = coach.review(&game, &mut |_| {}).verdicts;
        assert_eq!((verdicts[0], verdicts[moves.len() - 1]), (FirstMove, verdict), "{moves:?}");
        let (explained, pages) =
            coach.explain(&game.rewound(moves.len() - 1), game.moves().last().unwrap().played);
        assert!(explained == verdict && plain_text(&pages[0], "en").contains(said), "{pages:?}");
    }
}

#[test]
fn the_longest_pauses_are_hesitations() {
    let (mut game, mut now) = (game("*.../....", &[(MoveKind::Reveal, 3, 0)]), 0);
    for pause in [[100; 9].as_slice(), &[5000, 9000, 100, 4000, 7000, 1500]].concat() {
        now += pause;
        game.play(Move::new(MoveKind::Reveal, Coord::new(3, 0)), now);
    }
    let review = Coach::default().review(&game, &mut |_| {});
    assert_eq!((review.hesitations, review.verdicts[1]), (vec![11, 14, 10], Verdict::Wasted));
}

proptest! {
    #![proptest_config(seeded())]

    /// The review keeps its knowledge from move to move. This starts afresh at each.
    #[test]
    fn verdicts_are_those_of_a_fresh_look(game in games()) {
        let mut coach = Coach::default();
        let verdicts = coach.review(&game, &mut |_| {}).verdicts;
        prop_assert_eq!(verdicts.len(), game.moves().len());
        for (index, timed) in game.moves().iter().enumerate() {
            let (before, Move { kind, cell }) = (game.rewound(index), timed.played);
            let (Some(cell), Status::Playing) = (cell, before.status()) else { continue };
            if before.clone().play(timed.played, 0) == Effect::Nothing {
                prop_assert_eq!(verdicts[index], Verdict::Wasted);
                continue;
            }
            let odds = Solver::new().solve(&Position::of(&before)).unwrap();
            let agrees = match (kind, odds.chance(cell), verdicts[index]) {
                (MoveKind::Reveal, Some(0.0), verdict) | (MoveKind::Flag, Some(1.0), verdict) => verdict == Verdict::Proved,
                (MoveKind::Reveal, Some(1.0), verdict) | (MoveKind::Flag, Some(0.0), verdict) => verdict == Verdict::Mistake,
                (MoveKind::Flag, _, verdict) => verdict == Verdict::GuessedFlag,
                (MoveKind::Reveal, Some(chance), Verdict::NeedlessGuess { risk }) => odds.safe().count() > 0 && (risk - chance).abs() < 1e-9,
                (MoveKind::Reveal, Some(chance), Verdict::ForcedGuess { risk, least }) => odds.safe().count() == 0 && (risk - chance).abs() < 1e-9 && least <= risk,
                (kind, ..) => kind != MoveKind::Reveal,
            };
            prop_assert!(agrees, "move {index}: {:?}", verdicts[index]);

            let (verdict, pages) = coach.explain(&before, timed.played);
            let has_proof = matches!(verdict, Verdict::Mistake | Verdict::NeedlessGuess { .. });
            prop_assert!(pages.len() >= usize::from(verdict.is_key()) + usize::from(has_proof));
            pages.iter().for_each(assert_names_its_cells);
            for &(cell, mark) in pages.iter().flat_map(|page| &page.marks).filter(|(_, mark)| matches!(mark, Mark::Safe | Mark::Mine)) {
                prop_assert_eq!(odds.chance(cell), Some(f64::from(mark == Mark::Mine)));
            }
        }
    }
}

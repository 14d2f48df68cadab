//! The one sentence that says why a game was lost.

use minesweeper_engine::{
    Coach, Coord, Game, Layout, Lesson, Loss, Mark, Move, MoveKind, Phrase, Shape, Verdict,
};

use MoveKind::{Chord, Flag, Reveal};

fn explain(board: &str, moves: &[(MoveKind, u8, u8)]) -> Option<Loss> {
    let mut game = Game::with_layout(board.parse().unwrap());
    for &(kind, x, y) in moves {
        game.play(Move::new(kind, Coord::new(x, y)), 0);
    }
    Coach::default().explain_loss(&game)
}

fn sentence(loss: &Loss) -> &Phrase {
    &loss.reason.as_ref().unwrap().lines[0]
}

#[test]
fn a_game_that_goes_on_has_no_loss() {
    assert_eq!(explain("*.*../...../.....", &[(Reveal, 4, 2)]), None);
}

#[test]
fn a_plain_mine_is_shown_by_one_number() {
    let loss = explain("*.*../...../.....", &[(Reveal, 4, 2), (Reveal, 2, 0)]).unwrap();
    assert_eq!((loss.verdict, loss.lesson), (Verdict::Mistake, Some(Lesson::Numbers)));
    assert_eq!(*sentence(&loss), Phrase::new("coach-loss-one-number", [("number", 1.into())]));
}

#[test]
fn a_mine_that_takes_two_numbers_letters_both() {
    for x in [1, 3] {
        let loss = explain(".*.*./...../.....", &[(Reveal, 0, 2), (Reveal, x, 0)]).unwrap();
        assert_eq!(loss.reason.as_ref().unwrap().named.len(), 2);
        assert_eq!(sentence(&loss).id, "coach-loss-two-numbers");
        assert_eq!((loss.verdict, loss.lesson), (Verdict::Mistake, Some(Lesson::OneTwoOne)));
    }
}

#[test]
fn a_number_that_needs_an_earlier_step_is_not_said_to_prove_the_mine_alone() {
    let loss = explain(".*..*..*./........./.........", &[(Reveal, 0, 2), (Reveal, 4, 0)]).unwrap();
    assert_eq!((loss.verdict, &*sentence(&loss).id), (Verdict::Mistake, "coach-loss-chain"));
    assert!(loss.reason.unwrap().marks.len() > 2);
}

#[test]
fn a_misled_chord_rings_its_number() {
    let moves = [(Reveal, 1, 1), (Flag, 1, 0), (Chord, 1, 1)];
    let loss = explain("*../.../...", &moves).unwrap();
    assert_eq!((loss.verdict, loss.lesson), (Verdict::MisledChord, Some(Lesson::Flags)));
    assert_eq!(loss.reason.unwrap().marks, [(Coord::new(1, 1), Mark::Ring)]);
}

#[test]
fn bad_luck_has_no_lesson() {
    let loss = explain("*./../..", &[(Reveal, 0, 2), (Reveal, 0, 0)]).unwrap();
    assert_eq!(sentence(&loss).id, "coach-loss-forced");
    assert_eq!(loss.lesson, None);
}

#[test]
fn only_the_safest_or_the_best_guess_is_bad_luck() {
    let board = "***...../*.*...../*.*....*";
    let reckless = explain(board, &[(Reveal, 1, 1), (Reveal, 0, 0)]).unwrap();
    assert_eq!(sentence(&reckless).id, "coach-loss-risky");
    assert!(matches!(reckless.reason.unwrap().marks[..], [(Coord { x: 3.., .. }, Mark::Ring)]));
    let unlucky = explain(board, &[(Reveal, 1, 1), (Reveal, 7, 2)]).unwrap();
    assert_eq!(sentence(&unlucky).id, "coach-loss-forced");
}

#[test]
fn a_loss_on_hexagons_leads_to_their_lesson() {
    let layout: Layout = "*.*../...../.....".parse().unwrap();
    let mut game = Game::with_layout(layout.with_shape(Shape::Hex).unwrap());
    for cell in [Coord::new(4, 2), Coord::new(2, 0)] {
        game.play(Move::new(Reveal, cell), 0);
    }
    let loss = Coach::default().explain_loss(&game).unwrap();
    assert_eq!(loss.lesson, Some(Lesson::Hex));
}

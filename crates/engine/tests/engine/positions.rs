use minesweeper_engine::{Coord, Game, Move, MoveKind, Position, PositionError, Size};
use proptest::prelude::*;

use crate::boards::seeded;

#[test]
fn a_position_reads_as_people_type_it() {
    for text in [
        "mines: 3\n01..\n01..\n12..",
        "\u{feff}My game of 12 May\r\n\r\n3 MINES\r\n01.. \r\n01..\t\r\n\r\n12..\r\n",
        "4x3/3\r01#F\r01?f\r12##",
        "```\n0 1 . .\n0 1 . .\n1 2 . .\n```\nMines = 3.",
        "# Stuck (3x4x3)\n0,1,.,.\n0,1,.,.\n1,2,.,.\n",
        "Expert, 3 mines, 16 rows\n01../01../12..",
        "flags 2 mines 3\n01../01../12..",
        "第一局\nmines,3,,\n01../01../12..",
        "Game 2026-01-12, 3 mines\n01../01../12../",
    ] {
        let position =
            Position::read(text, None, None).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(
            (position.to_string().as_str(), position.mines().unwrap()),
            ("01../01../12..", 3),
            "{text:?}"
        );
    }
    assert_eq!(Position::read("mines: 3\n1.", Some(1), None).unwrap().mines(), Some(1));
}

#[test]
fn bad_text_names_the_cause() {
    use PositionError::*;
    let size = |width, height| Size::new(width, height).unwrap();
    for (text, error) in [
        ("just words", Empty),
        (&".".repeat(256), TooLarge),
        (&".\n".repeat(256), TooLarge),
        ("0l..\n01..", Symbol { line: 1, symbol: 'l' }),
        ("01..\n\n09..", Symbol { line: 3, symbol: '9' }),
        ("*..\n...", Board),
        ("@@@@\n01..", Symbol { line: 1, symbol: '@' }),
        ("01..\nXXXX", WrongNumber { line: 1, column: 1 }),
        ("1 1.\n1 1.", Gaps { line: 1 }),
        ("01..\n01.", Ragged { line: 2, found: 3, expected: 4 }),
        ("01.\nand another\n01.", Interrupted { line: 2 }),
        ("3x5x2\n01.\n01.", WrongSize { found: size(3, 2), stated: size(3, 5) }),
        ("2 mines\n01.\nmines: 1", TwoMineTotals(2, 1)),
    ] {
        assert_eq!(Position::read(text, None, None), Err(error), "{text:?}");
    }
}

#[test]
fn a_games_position_shows_no_flag_and_no_mine() {
    let mut game = Game::with_layout("*.*/...".parse().unwrap());
    game.play(Move::new(MoveKind::Reveal, Coord::new(1, 1)), 0);
    game.play(Move::new(MoveKind::Flag, Coord::new(0, 0)), 0);
    game.play(Move::new(MoveKind::Reveal, Coord::new(2, 0)), 0);
    assert_eq!(Position::of(&game), Position::read(".../.2.", Some(2), None).unwrap());
}

#[test]
fn a_contradiction_differs_from_nothing_being_settled() {
    let position = Position::read(".1..", Some(2), None).unwrap();
    assert_eq!(position.settled_by_one_number(&[]), Some(Vec::new()));
    assert_eq!(position.settled_by_one_number(&[Coord::new(0, 0), Coord::new(2, 0)]), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_read_is_written_and_read_back(text in "[0-9.#*x/ ,\n\r:×é]{0,24}") {
        if let Ok(position) = Position::read(&text, Some(1), None) {
            prop_assert_eq!(Position::read(&position.to_string(), Some(1), None), Ok(position));
        }
    }
}

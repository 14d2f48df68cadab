use minesweeper_engine::{Coord, Game, Move, MoveKind, Preset, RecordError};
use proptest::{prelude::*, sample::Index};

use crate::boards::{Table, games, seeded};

/// Version 1, by hand: 4x1 with mines at 0 and 2, a flag, a reveal, and a click off the board.
const FROZEN: &[u8] = &[1, 4, 1, 1, 2, 0b1010_0000, 3, 2, 0, 0, 0, 0, 1, 0, 0, 0x80, 0xe8, 7];

#[test]
fn the_first_format_opens_for_good() {
    let game = Game::from_bytes(FROZEN).unwrap();
    assert_eq!((game.layout().unwrap().to_string(), game.time_ms()), ("*.*.".into(), 1000));
    assert_eq!(game.to_bytes(), FROZEN);
    Table { game, rules: Default::default() }.shows("F2##");
}

#[test]
fn a_game_that_is_not_dealt_yet_keeps_its_flags() {
    let mut game = Game::new(Preset::Expert.level());
    game.play(Move::new(MoveKind::Flag, Coord::new(29, 15)), 0);
    assert_eq!(Game::from_bytes(&game.to_bytes()), Ok(game));
}

#[test]
fn a_game_that_cannot_have_been_played_is_refused() {
    for (index, byte, why) in [
        (4, 3, "the mine count disagrees with the layout"),
        (7, 9, "there is no such kind of move"),
        (8, 4, "the cell is off the board"),
        (10, 5, "time passes before the first reveal"),
        (12, 2, "a move follows the loss"),
    ] {
        let mut bytes = FROZEN.to_vec();
        bytes[index] = byte;
        assert_eq!(Game::from_bytes(&bytes), Err(RecordError::Damaged), "{why}");
    }
    assert_eq!(Game::from_bytes(&[2]), Err(RecordError::Newer));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_game_comes_back_whole_and_a_cut_one_not_at_all(game in games(), cut: Index) {
        let bytes = game.to_bytes();
        prop_assert_eq!(Game::from_bytes(&bytes), Ok(game));
        prop_assert_eq!(Game::from_bytes(&bytes[..cut.index(bytes.len())]), Err(RecordError::Damaged));
    }

    #[test]
    fn altered_bytes_are_refused_or_are_another_sound_game(game in games(), at: Index, byte: u8) {
        let mut bytes = game.to_bytes();
        *at.get_mut(&mut bytes) = byte;
        if let Ok(other) = Game::from_bytes(&bytes) {
            prop_assert_eq!(Game::from_bytes(&other.to_bytes()), Ok(other));
        }
    }
}

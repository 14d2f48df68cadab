//! Replays, boards and positions, in and out.

use minesweeper_engine::{Coord, Level, Phrase};
use minesweeper_model::{
    Attempt, Category, Draft, GameId, Mode, Recording, Timestamp,
    backup::Backup,
    messages::files::{ExportFormat, ExportGame, OpenFile, OpenText, Opened},
};

use crate::requests::{BACKUP, ask_file_worker};

/// Where an EVF file has its mode, and its two dates.
const EVF_MODE: usize = 8;
const EVF_DATES: [usize; 2] = [18, 26];

/// The error is the id of the message that says why.
fn opened(answer: Result<Opened, Phrase>) -> Result<Opened, String> {
    answer.map_err(|why| why.id.into())
}

fn open(name: &str, file: &[u8]) -> Result<Opened, String> {
    opened(ask_file_worker(OpenFile { name: name.into() }, Some(file)))
}

fn paste(text: &str) -> Result<Opened, String> {
    opened(ask_file_worker(OpenText { text: text.into() }, None))
}

/// A ranked game of 4x4, won in 4.25 s from 0,3.
fn won() -> Attempt {
    let mut games = Vec::new();
    Backup::read(BACKUP, |entry| games.extend(entry.as_game().cloned())).unwrap();
    games.remove(0)
}

fn export(format: ExportFormat, attempt: Attempt, recording: Option<Recording>) -> Vec<u8> {
    ask_file_worker(ExportGame { format, attempt, recording }, None).unwrap()
}

fn replay_by(player: &[u8]) -> Vec<u8> {
    let rest =
        b"\nWidth: 2\nHeight: 1\nMines: 1\nBoard:\n0*\nEvents:\n0.00 lc (8 8)\n0.00 lr (8 8)\n";
    [b"RawVF_Version: Rev6\nPlayer: ", player, rest].concat()
}

fn player_of(file: &[u8]) -> String {
    let Ok(Opened::Replay(_, recording)) = open("game.RAWVF", file) else { panic!("no replay") };
    recording.player
}

#[test]
fn a_position_opens_with_or_without_its_total() {
    for (text, has_total) in [("01.\n01.", false), ("mines: 1\n01.\n01.", true)] {
        let Ok(Opened::Position(Draft { position, .. })) = paste(text) else { panic!("{text}") };
        assert_eq!(position.mines().is_some(), has_total);
    }
}

#[test]
fn covered_cells_drawn_as_x_are_no_mines_with_or_without_a_total() {
    for (heading, has_total) in [("", false), ("1 mine left\n", true)] {
        let text = format!("{heading}x x x x\n1 ! 1 x\n1 1 1 x");
        let Ok(Opened::Position(Draft { position, flags, .. })) = paste(&text) else {
            panic!("{text}")
        };
        assert_eq!(position.to_string(), "..../1.1./111.");
        assert_eq!((position.mines().is_some(), flags), (has_total, vec![Coord::new(1, 1)]));
    }
}

#[test]
fn a_name_in_a_code_page_is_decoded() {
    assert_eq!(player_of(&replay_by(b"\xd5\xc5\xc9\xf9\xbc\xce")), "张声嘉");
}

#[test]
fn a_very_long_name_is_cut() {
    assert_eq!(player_of(&replay_by("雷".repeat(100).as_bytes())), "雷".repeat(60));
}

#[test]
fn a_refusal_names_the_cause() {
    for (name, file, why) in [
        ("games.json", BACKUP.as_bytes(), "file-is-backup"),
        ("board.MBF", &[4, 3, 0, 2, 3], "file-cut"),
        ("", b"01.\n0.", "file-ragged-line"),
        ("", b" \n", "file-empty"),
        ("", b"mines: 2\n*..\n...", "file-wrong-total"),
        ("", b"*.\n..\n\n.*\n..", "file-several"),
        ("photo.avf", b"\x89PNG\r\n\x1a\n\0\0", "file-foreign"),
    ] {
        assert_eq!(open(name, file), Err(why.into()));
    }
}

#[test]
fn a_stray_word_on_the_clipboard_is_no_board() {
    for text in ["3.14", "box"] {
        assert_eq!(paste(text), Err("file-foreign".into()), "{text}");
    }
}

#[test]
fn an_exported_replay_comes_back_with_its_moves_and_its_player() {
    let recording = Recording { player: "雷 Ann".into(), path: Vec::new() };
    for format in [ExportFormat::Evf, ExportFormat::Rawvf] {
        let file = export(format, won(), Some(recording.clone()));
        let Ok(Opened::Replay(game, Recording { player, .. })) = open("", &file) else {
            panic!("{format:?} gave no replay");
        };
        assert_eq!((&game, &player), (&*won().game, &recording.player), "{format:?}");
    }
}

#[test]
fn an_exported_board_comes_back_and_as_text_keeps_its_start_cell() {
    let layout = won().game.layout().unwrap().clone();
    let text = open("board.txt", &export(ExportFormat::Text, won(), None));
    assert_eq!(text, Ok(Opened::Board { layout: layout.clone(), start: Some(Coord::new(0, 3)) }));
    let mbf = open("board.mbf", &export(ExportFormat::Mbf, won(), None));
    assert_eq!(mbf, Ok(Opened::Board { layout, start: None }));
}

#[test]
fn a_game_that_is_not_dealt_has_nothing_to_export() {
    let category = Category { level: Level::default(), mode: Mode::Random };
    let attempt = Attempt::ranked(GameId(1), category, Timestamp::default());
    let task = ExportGame { format: ExportFormat::Evf, attempt, recording: None };
    let answer = ask_file_worker(task, None);
    assert!(matches!(answer, Err(why) if why.id == "file-empty"));
}

#[test]
fn an_evf_file_says_how_its_board_was_dealt() {
    let evf_mode = |mode, is_practice| {
        let file = export(ExportFormat::Evf, Attempt { mode, is_practice, ..won() }, None);
        u16::from_be_bytes(*file[EVF_MODE..].first_chunk().unwrap())
    };
    assert_eq!(evf_mode(Mode::Random, false), 0);
    assert_eq!(evf_mode(Mode::NoGuess, true), 1);
    assert_eq!(evf_mode(Mode::NoGuess, false), 5);
}

#[test]
fn an_evf_file_is_dated_in_microseconds_unless_the_game_came_from_outside() {
    let dates = |recording| {
        let file = export(ExportFormat::Evf, won(), recording);
        EVF_DATES.map(|at| u64::from_be_bytes(*file[at..].first_chunk().unwrap()))
    };
    assert_eq!(dates(None), [1_798_086_395_750_000, 1_798_086_400_000_000]);
    assert_eq!(dates(Some(Recording::default())), [0, 0]);
}

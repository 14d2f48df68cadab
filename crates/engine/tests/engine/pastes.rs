//! Boards and positions as people paste them.

use minesweeper_engine::{Coord, Document, FileError, Position, PositionError, Shape, Size};

use crate::made_files;

/// The rows of a board, or the rows and the total of a position.
fn read(text: impl AsRef<[u8]>) -> Result<String, FileError> {
    Ok(match Document::read(text.as_ref(), None, None)?.document {
        Document::Position(position) => format!("{position} {}", position.mines().unwrap_or(0)),
        other => other.layout().unwrap().to_string(),
    })
}

/// Reports every text that differs, so that one run shows them all.
#[track_caller]
pub fn assert_reads<'a>(cases: impl IntoIterator<Item = (&'a str, Result<String, FileError>)>) {
    let wrong = cases.into_iter().filter(|(text, expected)| read(text) != *expected);
    let wrong: Vec<_> = wrong.map(|(text, _)| format!("{text:?} gave {:?}", read(text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_board_reads_the_same_in_every_dialect() {
    let texts = [
        "4x3x2\n...*\n....\n.*..",
        "4 x 3\n...*\n....\n.*..",
        "...*\n....\n.*..\n4x3/2",
        "3 4 2\n...*\n....\n.*..",
        "4,3\n0,0,0,1\n0,0,0,0\n0,1,0,0",
        "Mine\n----\n...*\n....\n.*..",
        "Evening\n*******\n...*\n....\n.*..",
        "*** Mine ***\n...*\n....\n.*..\n====",
        "### Evening game\n...*\n....\n.*..",
        "Boom!\n...*\n....\n.*..",
        "2026-03-14\n12:30\n...*\n....\n.*..",
        "…*\n….\n.*..",
        "...* <- this one\n....\n.*.. (and here)",
        "> ...\\*\n> ....\n> .\\*..",
        "“...*”\n“....”\n“.*..”",
        "'...*',\n'....',\n'.*..'",
        "．．．＊\n．．．．\n．＊．．",
        "mines: 2\n...#\n....\n.#..",
        "2 bombs\n⬜⬜⬜⬛\n⬜⬜⬜⬜\n⬜⬛⬜⬜",
        "🟩🟩🟩💣\n🟩🟩🟩🟩\n🟩💣🟩🟩",
        "⬜⬜1️⃣💣\n1️⃣1️⃣2️⃣1️⃣\n1️⃣💥1️⃣⬜",
        ":zero: ||:zero:|| ||:one:|| ||:boom:||\n||1|| ||1|| ||2|| ||1||\n||`1`|| ||`X`|| ||`1`|| 0",
        "001x\n1121\n1x10",
        "  0 1 2 3\n0 . . . *\n1 . . . .\n2 . * . .",
        "  A B C D\n3 . . . *\n2 . . . .\n1 . * . .",
        "1: ...*\n2: ....\n3: .*..",
        "1 ...*\n2 .... look here\n3 .*..",
        "Mine\n----\n4 x 3, 2 mines\n---*\n----\n-*--",
        "1 2 3 4\n. . . *\n. . . .\n. * . .",
        "┌───┬───┬───┬───┐\n│   │   │ 1 │ * │\n│ 1 │ 1 │ 2 │ 1 │\n│ 1 │ * │ 1 │   │\n└───┴───┴───┴───┘",
        "+----+\n|...*|\n|....|\n|.*..|\n+----+",
        "| | | | |\n|--|--|--|--|\n|.|.|.|*|\n|.|.|.|.|\n|.|*|.|.|",
        "[ ][ ][ ][*]\n[ ][ ][ ][ ]\n[ ][*][ ][ ]",
        "[[0, 0, 0, 1], [0, 0, 0, 0], [0, 1, 0, 0]]",
        "[[ 0  0  1 -1]\n [ 1  1  2  1]\n [ 1 -1  1  0]]",
        "[['.', '.', '.', '*'], ['.', '.', '.', '.'], ['.', '*', '.', '.']]",
        "{\n \"per_cell\": 1,\n \"mine_coords\": [[1, 2], [3, 0]],\n \"y_size\": 3,\n \"x_size\": 4\n}",
    ];
    assert_reads(texts.map(|text| (text, Ok("...*/..../.*..".into()))));
    assert_eq!(read(b"\x85*\n\x85.\n.*.."), Ok("...*/..../.*..".into()));
}

#[test]
fn a_position_reads_the_same_in_every_dialect() {
    let texts = [
        "mines: 3\n001xx\n112xx\nxxxxx",
        "mines: 3\n0 0 1 * *\n1 1 2 * *\n* * * * *",
        "mines: 3\n001--\n112--\n-----",
        "mines: 3\n__1##\n112##\n#####",
        "mines: 3\n..1##\n112##\n#####",
        "mines: 3\n--1XX\n112XX\nXXXXX",
        "mines: 3\n□□1■■\n112■■\n■■■■■",
        "mines: 3\n001..\n112..\n.M...",
        "mines: 3\n001..\n112..\n.*...",
        "mines: 3\n001xx\n112xx\nx!xxx",
        "mines: 3\n0️⃣0️⃣1️⃣⬜⬜\n1️⃣1️⃣2️⃣⬜⬜\n⬜🚩⬜⬜⬜",
        "2 mines left\n001..\n112..\n.F...",
        "Mines remaining: 1\n001F.\n112..\n.F...",
        "3 mines, 2 left\n001..\n112..\n.F...",
        "1 mine left, 2 flags\n001..\n112..\n.....",
        "mines: 2/3\n001..\n112..\n.F...",
        "剩余雷数：2\n001..\n112..\n.F...",
        "5x3x3\n001..\n112..\n.....",
        "5x3x3\n001xx\n112xx\nxxxxx",
        "5x3x3\n001FF\n112FH\nHHHHH",
        "mines: 3\n001..\n112..\n.....  // 1 mine in this row",
        "mines: 3\n001.. ← stuck\n112..\n..... any ideas?",
        "3 mines\ny\\x | 0 1 2 3 4\n----+----------\n0 | 0 0 1 . .\n1 | 1 1 2 . .\n2 | . . . . .",
        "mines: 3\n[[0, 0, 1, 10, 10], [1, 1, 2, 10, 10], [10, 11, 10, 10, 10]]",
    ];
    assert_reads(texts.map(|text| (text, Ok("001../112../..... 3".into()))));
    for text in texts {
        assert_eq!(
            Position::read(text, None, None),
            Position::read("001../112../.....", Some(3), None),
            "{text}"
        );
    }
}

#[test]
fn a_text_that_disagrees_with_itself_or_fits_two_readings_is_refused() {
    use PositionError::*;
    let size = |width, height| Size::new(width, height).unwrap();
    let cases = [
        ("4x4, 2 mines\n...*\n....\n.*..", WrongSize { found: size(4, 3), stated: size(4, 4) }),
        ("4 4\n...*\n....\n.*..", WrongSize { found: size(4, 3), stated: size(4, 4) }),
        ("rows: 4\n...*\n....\n.*..", WrongSize { found: size(4, 3), stated: size(4, 4) }),
        ("mines: 3\n...*\n....\n.*..", WrongTotal { found: 2, stated: 3 }),
        ("mines: 3\n..1*\n1121\n1*1.", WrongTotal { found: 2, stated: 3 }),
        ("001*\n1121\n1*20", WrongNumber { line: 3, column: 3 }),
        ("3 mines, 1 left\n001..\n112..\n.F...", TwoMineTotals(3, 2)),
        ("..*\n...\n\n*..\n...\n...", Several { line: 4 }),
        ("..*\n...\n\n*...\n....", Several { line: 4 }),
        ("..*\n...\n---\n*..\n...", Several { line: 4 }),
        ("First\n..*\n...\nSecond\n*..\n...", Several { line: 5 }),
        ("..*/...\n*../...", Several { line: 3 }),
        ("[[0, 1], [0, 0]]\n[[1, 0], [0, 0]]", Several { line: 2 }),
        ("4x3:u104\n4x3:u108", Several { line: 2 }),
        ("Mine\n----\n---*\n-*--", UnclearLine { line: 2 }),
        ("mines: 2\n.....\nlast row: 11211", UnclearLine { line: 3 }),
        ("mines: 2\na b c d e\n1 1 2 1 1", UnclearLine { line: 2 }),
        ("mines: 2\n1abc.\n1....", Symbol { line: 2, symbol: 'a' }),
        (":bomb::one:\n:one::one:\n:smile::smile:", Symbol { line: 3, symbol: '\u{fffd}' }),
        ("...#\n....\n.#..", UnclearSymbol { symbol: '#' }),
        ("x..*\n....\n.*..", UnclearSymbol { symbol: 'x' }),
        ("mines: 2\n??1..\n??1..\n??1..", UnclearSymbol { symbol: '.' }),
        ("....\n1M1.\n111.", BoardOrPosition),
        ("xxx\nxxx\n232", BoardOrPosition),
        ("*,,.\n.,,*", Gaps { line: 1 }),
    ];
    assert_reads(cases.map(|(text, error)| (text, Err(FileError::Position(error)))));
}

#[test]
fn a_slash_that_may_be_a_cell_is_refused() {
    let texts = [
        "mines: 1\n/1..\n/1..\n/1..",
        "mines: 1\n..1/\n..1/\n..1/",
        "mines: 2\n.1//1.",
        "mines: 1\n01/\n01/",
        "/*..\n/...",
    ];
    let unclear = FileError::Position(PositionError::UnclearSymbol { symbol: '/' });
    assert_reads(texts.map(|text| (text, Err(unclear))));

    let texts = ["...*/..../.*../", "...*/\n..../\n.*..", "// ...*\n// ....\n// .*.."];
    assert_reads(texts.map(|text| (text, Ok("...*/..../.*..".into()))));
}

/// The rows, the shape and the first cell of a board.
fn read_board(text: &str) -> Result<(String, Shape, Option<Coord>), FileError> {
    match Document::read(text.as_bytes(), None, None)?.document {
        Document::Board { layout, first } => Ok((layout.to_string(), layout.size().shape(), first)),
        other => panic!("{text:?} gave {other:?}"),
    }
}

#[test]
fn every_space_line_break_and_invisible_mark_reads_as_the_plain_text() {
    let plain = "Minesweeper 4 x 3, mines: 2, first cell 0,2, shape : hex\n*...\n...*\n....";
    let breaks = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    let spaces = ('\0'..=char::MAX).filter(|it| it.is_whitespace() && !breaks.contains(it));
    let marks =
        ["\u{ad}", "\u{200b}", "\u{200e}", "\u{202a}", "\u{2066}", "\u{feff}", "\x1b[1;31m"];

    let mut texts = Vec::from(breaks.map(|end| plain.replace('\n', &end.to_string())));
    for space in spaces {
        texts.extend([format!("{space}"), format!("{space} ")].map(|it| plain.replace(' ', &it)));
    }
    texts.extend(marks.map(|mark| plain.replace("", mark)));
    // This code has no end.
    texts.push(plain.replace("...*", "...*\x1b]"));
    for text in texts {
        let expected = ("*.../...*/....".into(), Shape::Hex, Some(Coord::new(0, 2)));
        assert_eq!(read_board(&text), Ok(expected), "{text:?}");
    }
}

#[test]
fn a_first_cell_is_read_or_refused_and_never_dropped() {
    let first = |words| read_board(&format!("{words}\n*...\n...*\n....")).map(|board| board.2);
    for words in ["First cell: 0,2", "first cell (0, 2)", "first cell 0,2.", "**first cell** 0,2"] {
        assert_eq!(first(words), Ok(Some(Coord::new(0, 2))), "{words}");
    }
    for words in ["first cell 0,3", "first cell 300,2", "first cell -1,2"] {
        assert_eq!(first(words), Err(FileError::Position(PositionError::FirstCellOutside)));
    }
}

#[test]
fn a_text_that_is_too_long_is_refused_for_its_length() {
    let under = |title: &str, lines| title.repeat(lines) + "mines: 1\n1.";
    assert_eq!(read(under("A title\n", 1_998)), Ok("1. 1".into()));
    for text in [under("A title\n", 1_999), under("title ", 400_000)] {
        assert_eq!(read(&text), Err(FileError::Position(PositionError::TooLong)));
        assert_eq!(Position::read(&text, None, None), Err(PositionError::TooLong));
    }
}

#[test]
fn a_list_of_mines_is_checked() {
    let file = |rest: &str| read(format!(r#"{{"x_size": 3, "y_size": 2, "mine_coords": {rest}"#));
    assert_eq!(file("[]}"), Ok(".../...".into()));
    assert_eq!(file(r#"[[0, 0]], "per_cell": 2}"#), Err(FileError::Rule("per_cell")));
    assert_eq!(file("[[0, 2]]}"), Err(FileError::Mines));
    assert_eq!(file("[[0, 1], [0, 1]]}"), Err(FileError::Mines));
    assert_eq!(file("[[0, 1], [1"), Err(FileError::Cut));
}

#[test]
fn a_narrow_grid_is_not_taken_for_hexadecimal_bytes() {
    assert_eq!(read("01\n01\n00\n00"), Ok(".*/.*/../..".into()));
    assert_eq!(read("mines: 1\n..\n11\n00\n00\n00"), Ok("../11/00/00/00 1".into()));
}

#[test]
fn a_marked_mine_is_given_as_a_flag() {
    let flags = Document::read(b"1: ##!\n2: 1M2", None, Some(2)).unwrap().flags;
    assert_eq!(flags, [Coord::new(2, 0), Coord::new(1, 1)]);
}

#[test]
fn a_container_of_replays_is_read_only_if_it_holds_one() {
    let game = made_files::evf(4);
    let entry = [b"game\0", &(game.len() as u32).to_be_bytes()[..], &game, b"sum"].concat();
    let container = |games| [vec![0, 0, 3], entry.repeat(games)].concat();
    assert_eq!(Document::read(&container(1), None, None), Document::read(&game, None, None));
    assert_eq!(read(container(3)), Err(FileError::SeveralReplays));
}

#[test]
fn the_largest_board_is_read_in_the_longest_spelling() {
    let row = "||:white_large_square:|| ".repeat(254) + "||:bomb:||\n";
    let document = Document::read(row.repeat(255).as_bytes(), None, None).unwrap().document;
    assert_eq!(document.layout().unwrap().mines(), 255);
}

use minesweeper_engine::{
    Coord, Document, EvfMode, FileError, Format, Game, Layout, LayoutError, MoveKind, Name,
    Position, PositionError, Reading, Replay, Stats, Status, Tile,
};
use proptest::prelude::*;

use crate::{
    boards::{games, layouts, seeded},
    made_files,
};

fn read(bytes: impl AsRef<[u8]>) -> Result<(Format, Document), FileError> {
    Document::read(bytes.as_ref(), None, None).map(|read| (read.format, read.document))
}

#[track_caller]
fn replay(bytes: impl AsRef<[u8]>) -> Replay {
    let Ok((_, Document::Replay(replay))) = read(&bytes) else { panic!("{:?}", read(&bytes)) };
    replay
}

fn clicks(game: &Game) -> [u32; 3] {
    let Stats { left, right, chords, .. } = game.stats().unwrap();
    [left, right, chords]
}

fn rawvf(header: &str, events: &str) -> String {
    format!("Width: 4\nHeight: 3\n{header}\nBoard:\n000*\n0000\n0*00\nEvents:\n{events}\n")
}

/// Events on the cells that are named like `lc@3,2`, a tenth of a second apart.
fn played(header: &str, events: &str) -> Game {
    let line = |(index, event): (usize, &str)| {
        let (name, cell) = event.split_once('@').unwrap();
        let pixels: Vec<_> =
            cell.split(',').map(|at| (16 * at.parse::<i32>().unwrap() + 3).to_string()).collect();
        format!("{}.{} {name} ({})\n", index / 10, index % 10, pixels.join(" "))
    };
    replay(rawvf(header, &events.split(' ').enumerate().map(line).collect::<String>())).game
}

#[test]
fn every_binary_format_is_told_from_its_content_and_gives_the_same_game() {
    for (format, bytes) in made_files::all() {
        for suggested in
            [None, Some(format), Some(Format::Mbf), Some(Format::Avf), Some(Format::Mvf)]
        {
            let Ok(Reading { format: found, document: Document::Replay(replay), .. }) =
                Document::read(&bytes, suggested, None)
            else {
                panic!("{format:?} {:?}", read(&bytes))
            };
            let game = &replay.game;
            assert_eq!(
                (found, game.status(), game.time_ms(), clicks(game)),
                (format, Status::Won, 1400, [2, 1, 1]),
                "{bytes:?}"
            );
            assert_eq!(
                (game.layout().unwrap().to_string().as_str(), &replay.player.0[..]),
                (made_files::LAYOUT, &b"Ann"[..])
            );
            assert_eq!(
                (replay.path[0].time_ms, replay.path[0].x, replay.path.last().unwrap().time_ms),
                (0, 7.5, 1400)
            );
        }
    }
}

#[test]
fn a_cut_file_is_refused_or_whole_and_an_altered_one_never_panics() {
    for (format, bytes) in made_files::all() {
        let whole = replay(&bytes).game;
        for end in 0..bytes.len() {
            if let Ok(Reading { document: Document::Replay(replay), .. }) =
                Document::read(&bytes[..end], Some(format), None)
            {
                assert_eq!(replay.game, whole, "{format:?} cut at {end}");
            }
        }
        assert_eq!(
            Document::read(&bytes[..bytes.len() * 3 / 4], Some(format), None),
            Err(FileError::Cut),
            "{format:?}"
        );
        for (index, byte) in
            (0..bytes.len()).flat_map(|index| [0, 1, 127, 255].map(|byte| (index, byte)))
        {
            let mut altered = bytes.clone();
            altered[index] = byte;
            let _ = Document::read(&altered, Some(format), None);
        }
    }
}

#[test]
fn clicks_are_counted_as_in_live_play() {
    let start = "lc@0,0 lr@0,0";
    for (events, counts) in [
        ("rc@3,2 rr@3,2 rc@9,9 rr@9,9", [1, 2, 0]),
        ("lc@1,1 rc@1,1 rr@1,1 lr@1,1", [1, 0, 1]),
        ("rc@1,1 lc@1,1 lr@1,1 lc@1,1 lr@1,1 rr@1,1", [1, 0, 2]),
        ("sc@1,1 lr@1,1 mr@1,1 mc@-1,0 mr@-1,0", [1, 0, 2]),
        ("lc@-1,0 lr@-1,0 rc@1,1", [2, 1, 0]),
    ] {
        assert_eq!(clicks(&played("", &format!("{start} {events}"))), counts, "{events}");
    }
    assert_eq!(
        clicks(&played("SuperClick: On", &format!("{start} {start} lc@1,1 lr@1,1"))),
        [1, 0, 2]
    );
    let twice = "rc@3,2 rr@3,2 rc@3,2 rr@3,2";
    let tile = |header, events: &str| played(header, events).tile(Coord::new(3, 2));
    assert_eq!(
        [tile("", twice), tile("Marks: ON", twice), tile("", &format!("mt@0,0 {twice}"))],
        [Tile::Covered, Tile::Question, Tile::Question]
    );
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let events = "-0.080 lc 1 1 (8 8)\n0.000 lr 1 1 (8 8)\nnumber0 1 1\n3.07 lc (56 40) (l)\n3.07 lr (56 40) ()";
    let replay = rawvf("Time: 3.07", events);
    assert_eq!(self::replay(&replay).game.time_ms(), 3070);
    for text in [
        &replay,
        "4x3:0,0,u104",
        "04 03 00 02\n03 00 01 02",
        "...*\n....\n.*..",
        "mines: 2\n001.\n111.\n....",
    ] {
        let utf16 = |unit: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
        };
        let texts = [
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
            text.replace('\n', " \n\n").to_uppercase(),
            text.replace('\n', "\r"),
            format!("My best game, 12:30\n```text\n{text}\n```\n"),
        ];
        assert!(read(text).is_ok());
        for variant in texts
            .map(Vec::from)
            .into_iter()
            .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        {
            assert_eq!(read(&variant), read(text), "{}", String::from_utf8_lossy(&variant));
        }
    }
}

#[test]
fn a_stray_byte_after_utf_16_is_ignored() {
    let utf16 = "\u{feff}...*\n.*..".encode_utf16().flat_map(u16::to_le_bytes);
    let (_, document) = read(utf16.chain(*b"\n").collect::<Vec<u8>>()).unwrap();
    assert_eq!(document.layout().unwrap().to_string(), "...*/.*..");
}

#[test]
fn each_kind_of_pasted_board_is_understood() {
    let layout: Layout = "...*/..../.*..".parse().unwrap();
    for text in [
        "04 03 00 02 03 00 01 02",
        "...*/..../.*..",
        "- - - X\n- - - -\n- X - -",
        "0,0,1,💣\n1,1,2,1\n1,💣,1,0",
        "0001\n0000\n0100",
        "4x3x2\n001F\n112H\nHMHH",
        "[[0, 0, 1, -1], [1, 1, 2, 1], [1, -1, 1, 0]]",
        "# MINESWEEPER-BOARD v0.1\nrows: 3\nmines: 2\n[view]\n#01U\n112U\nUUUU\n[real]\n001*\n1121\n1*10",
        "https://example.org/zini?b=43&m=210",
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nCPARAMS :5:4x3n2\nDESC    :4:u104",
    ] {
        assert_eq!(
            read(text).map(|(_, document)| document.layout().cloned()),
            Ok(Some(layout.clone())),
            "{text}"
        );
    }
    let position = Document::Position(Position::read("001./112./....", Some(2), None).unwrap());
    for text in [
        "4x3x2\n001F\n112H\nHHHH",
        "[[0, 0, 1, 11], [1, 1, 2, 10], [10, 10, 14, 16]]",
        "rows: 3\nmines: 2\n[view]\n0️⃣0️⃣1️⃣🚩\n1️⃣1️⃣2️⃣⬜\n❌⬜💥❓",
        "001#\n112#\n####",
    ] {
        assert_eq!(
            Document::read(text.as_bytes(), None, Some(2)).map(|read| (read.format, read.document)),
            Ok((Format::Text, position.clone())),
            "{text}"
        );
    }
}

#[test]
fn a_board_with_no_mines_comes_back_as_a_board() {
    let layout: Layout = ".../...".parse().unwrap();
    assert_eq!(read(layout.to_text(None)).unwrap().1.layout(), Some(&layout));
}

#[test]
fn a_board_as_text_keeps_its_first_cell() {
    let (layout, first): (Layout, _) = ("...*/..../.*..".parse().unwrap(), Some(Coord::new(1, 0)));
    assert_eq!(read(layout.to_text(first)).unwrap().1, Document::Board { layout, first });
}

#[test]
fn a_pasted_position_gives_its_flags() {
    let flags = Document::read(b"001F\n112.\n.F..", None, Some(3)).unwrap().flags;
    assert_eq!(flags, [Coord::new(3, 0), Coord::new(1, 2)]);
}

#[test]
fn evf_records_the_mode_and_the_dates_in_microseconds() {
    let game = replay(made_files::evf(4));
    for (mode, code) in [(EvfMode::Standard, 0), (EvfMode::Replayed, 1), (EvfMode::NoGuess, 5)] {
        let file = game.to_evf("", mode, Some(1_700_000_001_400)).unwrap();
        let date = |at: usize| u64::from_be_bytes(file[at..at + 8].try_into().unwrap());
        assert_eq!(file[8..10], [0, code]);
        assert_eq!([date(18), date(26)], [1_700_000_000_000_000, 1_700_000_001_400_000]);
        assert_eq!(replay(&file).game, game.game);
    }
}

#[test]
fn a_masked_tatham_id_is_its_unmasked_twin() {
    let plain = read("9x9:4,4,u004000007c00010022080").unwrap();
    assert_eq!(
        read("https://example.org/mines.html#9x9n10%3A4%2C4%2Cmb071b49fbd1cb6a0d5868"),
        Ok(plain.clone())
    );
    let (Format::Tatham, Document::Board { layout, first }) = plain else { panic!() };
    assert_eq!(
        (layout.mines(), layout.is_mine(Coord::new(6, 3)), first),
        (10, true, Some(Coord::new(4, 4)))
    );
}

#[test]
fn a_refusal_names_the_cause() {
    let opening = "0.0 lc (8 8)\n0.0 lr (8 8)";
    for (text, error) in [
        (" \n".into(), FileError::Empty),
        ("Dear Sir,\nthank you.".into(), FileError::Foreign),
        ("\u{89}PNG\r\n\x1a\n\0\0\0\rIHDR".into(), FileError::Foreign),
        (".".repeat(16_000_001), FileError::TooLarge),
        ("*rmv\0\x03".into(), FileError::Version(3)),
        (rawvf("Lawnmower: On", opening), FileError::Rule("Lawnmower")),
        (
            rawvf("", &format!("{opening}\nBoard:\n*000")),
            FileError::Rule("a board that changes in mid-game"),
        ),
        (rawvf("\u{a0}Lives:\u{a0}3", opening), FileError::Rule("Lives")),
        (rawvf("Status: won", opening), FileError::Cut),
        (rawvf("Time: 9.5", opening), FileError::Cut),
        (rawvf("", "0.0 lc (8"), FileError::Cut),
        (rawvf("", &format!("0.0 mv (8 x)\n{opening}")), FileError::Line(9)),
        (rawvf("Mines: 3", opening), FileError::Mines),
        ("9x9n10#12345".into(), FileError::NoLayout),
        ("9x9:4,4,u0040000".into(), FileError::Cut),
        ("300x9:4,4,u0040000".into(), FileError::Layout(LayoutError::TooLarge)),
        ("04 03 00 02 03 00 03 00".into(), FileError::Mines),
        (
            "..q*\n....\n.*..".into(),
            FileError::Position(PositionError::Symbol { line: 1, symbol: 'q' }),
        ),
        ("[[0, 1], [0,".into(), FileError::Cut),
    ] {
        assert_eq!(read(&text), Err(error), "{text:.80}");
    }
    let mut recursive = made_files::evf(4);
    recursive[9] = 11;
    assert_eq!(read(recursive), Err(FileError::Rule("recursive chording or flagging")));
}

#[test]
fn a_name_is_decoded_from_utf_8_gbk_or_windows_1252() {
    let names: [&[u8]; 4] = ["王 A".as_bytes(), b"\xcd\xf5 A", b"Mura\xf1ski", b"Ren\xe9\x1b"];
    assert_eq!(
        names.map(|bytes| Name(bytes.into()).decoded()),
        ["王 A", "王 A", "Murañski", "René"]
    );
}

#[test]
fn a_name_stays_one_line() {
    assert_eq!(Name("王\u{1b}[2J\n".into()).decoded(), "王 [2J");

    let (game, hostile) = (Replay::from(played("", "lc@0,0 lr@0,0")), "A\0\nBoard:\n*");
    for file in [
        game.to_evf(hostile, EvfMode::Standard, None).unwrap(),
        game.to_rawvf(hostile).unwrap().into(),
    ] {
        let Replay { game: read, player, .. } = replay(file);
        assert_eq!((read, &player.0[..]), (game.game.clone(), &b"A  Board: *"[..]));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_exported_game_comes_back_the_same(game in games()) {
        let exported = Replay::from(game.clone());
        let has = |kinds: &[MoveKind]| game.moves().iter().any(|timed| kinds.contains(&timed.played.kind));
        let shown = |game: &Game| game.size().cells().map(|cell| Some(game.tile(cell)).filter(|tile| !tile.can_open())).collect::<Vec<_>>();
        for file in [exported.to_evf("", EvfMode::Standard, None).unwrap(), exported.to_rawvf("").unwrap().into()] {
            let back = replay(file);
            prop_assert_eq!((back.game.layout(), shown(&back.game), back.game.status()), (game.layout(), shown(&game), game.status()));
            // A mouse cannot chord off the board, and these two moves have no click of their own.
            let chords_outside = game.moves().iter().any(|timed| timed.played.kind == MoveKind::Chord && timed.played.cell.is_none());
            prop_assert!(back.game.time_ms() == game.time_ms() || chords_outside && !game.status().is_over());
            prop_assert!(back.game.stats() == game.stats() || chords_outside || has(&[MoveKind::Question, MoveKind::FlagAround]));
            // What a mouse has played comes back move for move.
            prop_assert_eq!(&replay(back.to_evf("", EvfMode::Standard, None).unwrap()).game, &back.game);
            prop_assert_eq!(&replay(back.to_rawvf("").unwrap()).game, &back.game);
        }
    }

    #[test]
    fn an_exported_board_comes_back_the_same(layout in layouts().prop_filter("no mine", |layout| layout.mines() > 0)) {
        for (file, format) in [(layout.to_mbf(), Format::Mbf), (layout.to_text(None).into(), Format::Text)] {
            prop_assert_eq!(read(file), Ok((format, Document::Board { layout: layout.clone(), first: None })));
        }
    }
}

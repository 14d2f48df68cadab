//! `inspect`, `convert`, `par` and `review`, on boards and replays.

use minesweeper_engine::{Coord, EvfMode, Game, Move, MoveKind, Replay};
use serde_json::{Value, json};

use crate::common::{scratch, sweep, sweep_in};

#[test]
fn inspect_reads_one_generated_board_and_says_where_a_second_starts() {
    let order = "generate --size 6x4 --mines 3 --first 1,2 --seed 1";
    let dealt = sweep(&format!("{order} --json"), "").objects();
    let read = sweep("inspect - --json", sweep(order, "").out).objects();
    assert_eq!((&read[0]["rows"], &read[0]["first"]), (&dealt[0]["rows"], &json!([1, 2])));

    let again = sweep("inspect - --json", sweep(&format!("{order} --json"), "").out).objects();
    assert_eq!(again, read);

    let ran = sweep("inspect -", sweep(&format!("{order} --count 2"), "").out);
    assert!(
        ran.status == 1 && ran.errors.contains("second board seems to start on line 8"),
        "{}",
        ran.errors
    );
}

#[test]
fn convert_writes_what_inspect_reads_and_inspect_goes_on_past_a_bad_file() {
    let replay = b"Player: \xcd\xf5\x1b\nBoard:\n*0\nEvents:\n0 rc (8 8)\n0 rr (8 8)\n1 lc (24 8)\n1 lr (24 8)\n";
    let folder = scratch("convert");
    for name in ["a.EVF", "a.rawvf", "a.mbf", "a.txt"] {
        assert_eq!(sweep_in(&folder, &format!("convert - {name}"), replay).status, 0);
    }
    std::fs::write(
        format!("{folder}/cut.evf"),
        &std::fs::read(format!("{folder}/a.EVF")).unwrap()[..60],
    )
    .unwrap();
    let ran = sweep_in(&folder, "inspect a.EVF cut.evf a.rawvf a.mbf a.txt --json", "");
    let fields = |file: &Value| {
        ["format", "rows", "outcome", "right", "player"]
            .map(|name| file[name].to_string())
            .join(" ")
    };
    assert_eq!(
        ran.objects().iter().map(fields).collect::<Vec<_>>(),
        [
            r#""EVF" ["*."] "won" 1 "王""#,
            r#""RAWVF" ["*."] "won" 1 "王""#,
            r#""MBF" ["*."] null null null"#,
            r#""text" ["*."] null null null"#
        ]
    );
    assert_eq!((ran.status, ran.errors.as_str()), (1, "error: cut.evf: it has been cut short\n"));

    for (arguments, status, cause) in [
        ("a.mbf b.evf", 1, "with no moves"),
        ("a.EVF b.avf", 2, "must end in"),
        ("a.txt ./a.txt", 2, "same file"),
    ] {
        let ran = sweep_in(&folder, &format!("convert {arguments}"), "");
        assert!(ran.status == status && ran.errors.contains(cause), "{}", ran.errors);
    }
}

#[test]
fn convert_keeps_the_first_cell_in_text() {
    let folder = scratch("first-cell");
    sweep_in(&folder, "convert - a.txt", "4x3:1,0,u104");
    assert_eq!(sweep_in(&folder, "inspect a.txt --json", "").objects()[0]["first"], json!([1, 0]));
}

#[test]
fn convert_refuses_to_write_what_could_not_be_read_back() {
    // Each of these chords takes four longer lines in the file that is written.
    let chords = "1 mr (8 8)\n".repeat(230_000);
    let replay = format!("Board:\n0*0\nEvents:\n0 lc (8 8)\n0 lr (8 8)\n{chords}");
    let folder = scratch("too-large");
    let ran = sweep_in(&folder, "convert - a.rawvf", replay);
    assert!(ran.status == 1 && ran.errors.contains("over the limit of 16 MB"), "{}", ran.errors);
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn convert_leaves_the_old_file_and_no_other_when_the_disk_refuses() {
    let folder = scratch("full-disk");
    std::fs::write(format!("{folder}/in.txt"), "*.\n..").unwrap();
    std::fs::write(format!("{folder}/out.mbf"), "old").unwrap();
    // With its signal ignored, a limit of no blocks makes each write to a file fail.
    let script = r#"trap '' XFSZ; ulimit -f 0; exec "$0" convert in.txt out.mbf"#;
    let mut shell = std::process::Command::new("sh");
    let ran = shell.args(["-c", script, env!("CARGO_BIN_EXE_sweep")]).current_dir(&folder).output();
    assert!(String::from_utf8_lossy(&ran.unwrap().stderr).contains("cannot write out.mbf"));
    assert_eq!(std::fs::read(format!("{folder}/out.mbf")).unwrap(), b"old");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 2);

    assert_eq!(sweep_in(&folder, "convert in.txt out.mbf", "").status, 0);
    assert_eq!(std::fs::read(format!("{folder}/out.mbf")).unwrap(), [2, 2, 0, 1, 0, 0]);
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn par_reads_a_board_or_json_lines_and_gives_its_moves() {
    let from_text = sweep("par - --json", "...\n.*.\n...").objects();
    let lines = "{\"rows\": [\"...\", \".*.\", \"...\"]}\r\n{\"rows\": [\"?\"]}\r\n";
    let ran = sweep("par - --json", lines);
    assert!(ran.objects() == from_text && ran.errors.contains("line 2"), "{}", ran.errors);
    let moves: Vec<(String, u8, u8)> =
        serde_json::from_value(from_text[0]["moves"].clone()).unwrap();
    assert_eq!((&from_text[0]["clicks"], moves.len()), (&json!(5), 5));
    assert_eq!((moves[0].0.as_str(), &moves[1]), ("reveal", &("flag".into(), 1, 1)));
    assert!(sweep("par -", "mines: 1\n1.\n..").errors.contains("with no mines"));
}

#[test]
fn review_splits_a_replays_time_and_refuses_a_board() {
    let mut game = Game::with_layout("*.*../...../.....".parse().unwrap());
    for (kind, x, y, time_ms) in [
        (MoveKind::Reveal, 4, 2, 0),
        (MoveKind::Flag, 0, 0, 300),
        (MoveKind::Flag, 2, 0, 600),
        (MoveKind::Reveal, 1, 0, 3600),
    ] {
        game.play(Move::new(kind, Coord::new(x, y)), time_ms);
    }
    let replay = Replay::from(game).to_evf("", EvfMode::Standard, None).unwrap();
    let found = &sweep("review - --json", &replay).objects()[0];
    assert_eq!(
        found["parts"],
        json!({ "steady": 300, "stalls": 2700, "unused_flags": 600, "long_trips": 0 })
    );
    assert_eq!((&found["time_ms"], &found["advice"]), (&json!(3600), &json!("stalls")));
    assert_eq!(
        found["stalls"],
        json!([{ "cell": [1, 0], "ms": 2700, "needed": "one-number", "pattern": "one-number" }])
    );
    assert_eq!(found["unused_flags"], json!([[0, 0], [2, 0]]));
    assert!(sweep("review -", &replay).out.contains("0.60 s  2 flags that no chord used"));
    assert!(sweep("review -", "*../...").errors.contains("is not a replay"));
}

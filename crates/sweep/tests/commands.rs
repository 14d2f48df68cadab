//! The real binary, with real arguments and input.

#![cfg(test)]

mod common;

use common::{scratch, sweep, sweep_in};
use minesweeper_engine::{Coord, EvfMode, Game, Grade, Layout, Move, MoveKind, Replay};
use serde_json::{Value, json};

#[test]
fn generate_deals_seeded_no_guess_boards() {
    let order = "generate --size 30x16 --mines 99 --first 3,2 --difficulty tough --json --seed";
    let boards = sweep(&format!("{order} 1 --mode no-guess --count 5"), "").objects();
    assert_eq!(boards.len(), 5);
    for board in &boards {
        let rows: Vec<String> = serde_json::from_value(board["rows"].clone()).unwrap();
        let layout: Layout = rows.join("/").parse().unwrap();
        assert_eq!((rows.len(), layout.mines(), &board["first"]), (16, 99, &json!([3, 2])));
        let grade = layout.grade(Coord::new(3, 2)).unwrap();
        assert!(grade >= Grade::Chain && board["grade"] == grade.to_string());
    }
    assert_ne!(boards[0]["rows"], boards[4]["rows"]);
    assert_eq!(sweep(&format!("{order} {}", boards[4]["seed"]), "").objects(), boards[4..]);
}

#[test]
fn generate_draws_for_people() {
    let drawn = sweep("generate --size 4x4 --mines 7 --first 1,1 --mode random --seed 5", "").out;
    assert_eq!(
        drawn,
        "4x4, 7 mines, random, first cell 1,1, seed 5\n. . . *\n. . . *\n. . . *\n* * * *\n"
    );
}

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
fn misuse_exits_with_2_and_failure_with_1() {
    for (arguments, status, cause) in [
        ("generate --size 30 --mines 9", 2, "like 30x16"),
        ("generate --size 300x16 --mines 9", 2, "width must be from 4 to 255"),
        ("generate --size 9x9 --mines 73", 2, "from 1 to 72 mines"),
        ("generate --level easy --first 10,0", 2, "off a 10x10 board"),
        ("generate --mode random --difficulty tough", 2, "only a no-guess board"),
        ("generate --size 30x16 --mines 400", 1, "try fewer mines or --mode random"),
        ("play --threads 256", 2, "from 1 to 255"),
        ("play --threads 0", 2, "from 1 to 255"),
        ("solve no-such-file", 1, "cannot read no-such-file"),
    ] {
        let ran = sweep(arguments, "");
        assert_eq!((ran.status, ran.out.as_str()), (status, ""), "{arguments}");
        assert!(ran.errors.contains(cause), "{}", ran.errors);
    }
}

#[test]
fn solve_reads_text_and_json_as_people_save_them() {
    let utf16 =
        "\u{feff}1 mine\r\n..\r\n11\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        "mines: 1\n..\n11",
        r#"{"rows":["..","11"],"mines":1}"#,
        r#"[{"rows":["..","11"],"mines":1.0}]"#,
        r#"{"rows":["..","11"],"mines":"1"}"#,
        "My position\n```json\n{\"rows\":[\"..\",\"11\"],\"mines\":1} \r\n\r\n```\n",
        "{\n  \"rows\": [\n    \"..\",\n    \"11\"\n  ],\n  \"mines\": 1\n}\n",
    ];
    for input in texts.map(Vec::from).into_iter().chain([utf16]) {
        assert_eq!(
            sweep("solve - --json", input).objects(),
            [json!({"exact": true, "shape": "square", "p": [0.5, 0.5, null, null]})]
        );
    }
    assert!(sweep("solve - --mines 2", "..../1211").out.contains("  0 |   *   S   *   S\n"));
}

#[test]
fn solve_gives_a_chance_its_article() {
    for (mines, chance) in [(7, "with a 70% chance"), (8, "with an 80% chance")] {
        let said = sweep(&format!("solve - --mines {mines}"), "...../.....").out;
        assert!(said.contains(chance), "{said}");
    }
}

#[test]
fn solve_names_a_bad_line_and_goes_on() {
    let lines = [
        r#"{"id":"a\u001b[2J","rows":["1."],"mines":1}"#,
        r#"{"rows":["1.0"],"mines":1}"#,
        r#"{"rows":["1.""#,
        r#"{"rows":["1.","no row"],"mines":1}"#,
        r#"{"id":7,"rows":["0."],"mines":0}"#,
    ];
    let ran = sweep("solve - --json", lines.join("\n"));
    assert_eq!((ran.status, ran.objects().len(), &ran.objects()[1]["id"]), (1, 2, &json!(7)));
    for cause in [
        "line 2: the position is impossible: the numbers at (0,0) (2,0)",
        "line 3: bad JSON",
        "line 4: \"rows\"",
    ] {
        assert!(ran.errors.contains(cause), "{}", ran.errors);
    }
    assert!(sweep("solve -", lines[0]).out.starts_with("a\u{fffd}[2J: 2x1"));
    assert!(sweep("solve -", vec![b'.'; 16_000_001]).errors.contains("over the limit of 16 MB"));
}

/// A terminal obeys these, or reorders the line around them.
const UNPRINTABLE: &str = "\u{1b}\u{7f}\u{9b}\u{61c}\u{200f}\u{2028}\u{202e}\u{2067}";

#[test]
fn an_id_is_harmless_as_text_and_unchanged_as_json() {
    for id in [json!(UNPRINTABLE), json!([UNPRINTABLE]), json!({ UNPRINTABLE: 1 })] {
        for (command, row) in [("solve", "1."), ("hint", "1."), ("par", "*.")] {
            let line = json!({ "id": id, "rows": [row], "mines": 1 }).to_string();
            let [text, json] = ["-", "- --json"].map(|it| sweep(&format!("{command} {it}"), &line));
            assert_eq!((text.status, &json.objects()[0]["id"]), (0, &id));
            let printed = text.out + &json.out;
            assert!(!printed.contains(|it| UNPRINTABLE.contains(it)), "{printed:?}");
        }
    }
}

#[test]
fn names_arguments_and_errors_are_harmless() {
    let folder = scratch("harmless");
    let replay = format!("Player: a{UNPRINTABLE}b\nBoard:\n*0\nEvents:\n1 lc (24 8)\n1 lr (24 8)");
    for (arguments, status) in [
        ("convert - @.rawvf", 0),
        ("convert - @.rawvf --json", 0),
        ("inspect - @.rawvf", 0),
        ("inspect - @.rawvf --json", 0),
        ("inspect @.avf", 1),
        ("convert - @", 2),
        ("generate --size @", 2),
        ("generate --level @", 2),
        ("generate --@", 2),
        ("@", 2),
    ] {
        let ran = sweep_in(&folder, &arguments.replace('@', UNPRINTABLE), &replay);
        let printed = ran.out + &ran.errors;
        assert_eq!(ran.status, status, "{printed:?}");
        assert!(!printed.contains(|it| UNPRINTABLE.contains(it)), "{printed:?}");
    }
}

#[test]
fn hint_speaks_every_language_in_locales() {
    let mut texts = std::collections::HashSet::new();
    for folder in std::fs::read_dir("../../locales").unwrap() {
        let tag = folder.unwrap().file_name().into_string().unwrap();
        let ran = sweep(&format!("hint - --mines 2 --language {tag}"), "...../11211");
        assert!(ran.status == 0 && !ran.out.contains(['[', '{']), "{tag}: {}", ran.out);
        assert!(texts.insert(ran.out), "{tag} speaks like another language");
    }
}

#[test]
fn hint_gives_steps_or_a_guess() {
    let lines = [
        r#"{"rows":["1.1.."],"mines":2}"#,
        r#"{"rows":[".1."],"mines":1}"#,
        r#"{"rows":["1."],"mines":1}"#,
    ];
    let [proof, guess, cleared] = &sweep("hint - --json", lines.join("\n")).objects()[..] else {
        panic!()
    };
    let fields = |step: &Value| {
        ["clues", "safe", "mines", "uses_mine_count"].map(|name| step[name].to_string()).join(" ")
    };
    let steps: Vec<_> = proof["steps"].as_array().unwrap().iter().map(fields).collect();
    assert_eq!(steps, ["[[0,0]] [] [[1,0]] false", "[[2,0]] [[3,0]] [] false"]);
    assert_eq!(
        (&guess["guess"]["p"], &guess["steps"], cleared),
        (&json!(0.5), &Value::Null, &json!({"shape": "square", "steps": []}))
    );

    let text = sweep("hint -", lines[0]).out;
    assert!(
        text.ends_with("2. The 1 at (2,0) already has its mine, so its other cell is safe.\n"),
        "{text}"
    );
}

#[test]
fn play_does_not_depend_on_the_threads() {
    let play = |flags: &str| {
        sweep(&format!("play --size 9x9 --mines 20 --games 300 --json {flags}"), "")
            .objects()
            .remove(0)
    };
    let (one, two) =
        (play("--start safe --seed 1 --threads 1"), play("--start safe --seed 1 --threads 2"));
    assert_eq!((&one["games"], &one["wins"]), (&json!(300), &two["wins"]));
    assert!(one["wins"].as_u64() < play("--start opening --seed 1")["wins"].as_u64());
    let [low, rate, high] = [&one["interval"][0], &one["rate"], &one["interval"][1]]
        .map(|share| share.as_f64().unwrap());
    assert!(
        low < rate
            && rate < high
            && (high - low - 3.92 * (rate * (1.0 - rate) / 300.0).sqrt()).abs() < 0.002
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
fn puzzle_makes_seeded_puzzles_whose_open_and_blank_cells_are_safe() {
    let order = "puzzle --size 6x5 --mines 10 --tier 2 --json --seed";
    let puzzles = sweep(&format!("{order} 1 --count 2"), "").objects();
    for puzzle in &puzzles {
        assert_eq!((&puzzle["tier"], &puzzle["shape"]), (&json!(2), &json!("square")));
        let rows: Vec<String> = serde_json::from_value(puzzle["rows"].clone()).unwrap();
        let layout: Layout = rows.join("/").parse().unwrap();
        let cells =
            |name: &str| serde_json::from_value::<Vec<[u8; 2]>>(puzzle[name].clone()).unwrap();
        let (open, blank) = (cells("open"), cells("blank"));
        assert_eq!((rows.len(), layout.mines(), open.is_empty()), (5, 10, false));
        assert!(open.iter().chain(&blank).all(|&[x, y]| !layout.is_mine(Coord::new(x, y))));
    }
    assert_eq!(sweep(&format!("{order} {}", puzzles[1]["seed"]), "").objects(), puzzles[1..]);
}

#[test]
fn puzzle_gives_the_counts_and_the_numbers_of_its_rules() {
    let made = |rules: &str| {
        let order = format!("puzzle --size 6x5 --tier 1 --seed 1 --json --rules {rules}");
        sweep(&order, "").objects().remove(0)
    };
    let puzzle = made("liar,lines");
    let rows: Vec<String> = serde_json::from_value(puzzle["rows"].clone()).unwrap();
    let layout: Layout = rows.join("/").parse().unwrap();
    assert_eq!(
        [&puzzle["rules"], &puzzle["holes"], &puzzle["colours"]],
        [&json!(["lines", "liar"]), &json!([]), &json!([])]
    );
    for cell in layout.size().cells() {
        let shown = puzzle["numbers"][usize::from(cell.y)][usize::from(cell.x)].as_u64();
        let off = shown.zip(layout.number(cell)).map(|(shown, truth)| shown.abs_diff(truth.into()));
        assert_eq!(off, (!layout.is_mine(cell)).then_some(1));
    }
    let counts = rows
        .iter()
        .zip(puzzle["row_counts"].as_array().unwrap())
        .filter(|(_, count)| !count.is_null());
    assert_eq!(counts.filter(|(row, count)| **count == row.matches('*').count()).count(), 3);

    let puzzle = made("colours");
    let is_mine = |cell: &&Value| {
        let [x, y] = [0, 1].map(|nth| cell[nth].as_u64().unwrap() as usize);
        puzzle["rows"][y].as_str().unwrap().as_bytes()[x] == b'*'
    };
    let colour = &puzzle["colours"][1];
    assert_eq!(colour["mines"], colour["cells"].as_array().unwrap().iter().filter(is_mine).count());
    assert_eq!(puzzle["column_counts"], json!([null, null, null, null, null, null]));
}

#[test]
fn puzzle_lists_the_campaign_and_refuses_what_cannot_be_met() {
    let campaign = sweep("puzzle --campaign --json", "").objects();
    assert_eq!((campaign.len(), &campaign[26]["id"]), (290, &json!("2-7")));
    for (flags, cause) in [
        ("--size 300x8", "from 5 to 10"),
        ("--size 4x8", "from 5 to 10"),
        ("--mines 10", "from 19 to 26 mines"),
        ("--tier 6", "1..=5"),
        ("--rules liar,liar", "paired with itself"),
        ("--rules lines,quad,cross", "at most two"),
        ("--rules stripes", "lines, colours, quad, cross or liar"),
        ("--rules quad --shape hex", "on squares"),
    ] {
        let ran = sweep(&format!("puzzle {flags}"), "");
        assert!(ran.status == 2 && ran.errors.contains(cause), "{}", ran.errors);
    }
}

#[test]
fn a_shape_comes_from_the_flag_or_the_line_and_goes_into_the_answer() {
    let line = r#"{"rows": ["1..", "...", "..."], "mines": 1, "shape": "knight"}"#;
    let risky = |flags: &str| {
        let solved = sweep(&format!("solve - --json{flags}"), line).objects().remove(0);
        let chances = solved["p"].as_array().unwrap().iter().zip(0..);
        let cells = chances.filter(|(chance, _)| chance.as_f64() > Some(0.0)).map(|(_, cell)| cell);
        (solved["shape"].clone(), Vec::<u8>::from_iter(cells))
    };
    assert_eq!(risky(""), (json!("knight"), vec![5, 7]));
    assert_eq!(risky(" --shape hex"), (json!("hex"), vec![1, 3]));
    for command in ["generate --level easy", "play --level easy --games 2", "puzzle --tier 1"] {
        let answer = sweep(&format!("{command} --shape torus --seed 1 --json"), "").objects();
        assert_eq!(answer[0]["shape"], "torus", "{command}");
    }
}

#[test]
fn a_printed_board_keeps_its_shape_and_no_square_format_takes_it() {
    let (board, folder) = (sweep("generate --level easy --shape hex", "").out, scratch("shapes"));
    assert_eq!(sweep("inspect - --json", &board).objects()[0]["shape"], "hex");
    for (command, input, cause) in [
        ("convert - out.mbf", board.as_str(), "MBF holds only squares"),
        ("generate --shape cube", "", "square, hex, torus or knight"),
        ("generate --shape torus --size 4x9 --mines 5", "", "at least 5"),
        ("solve -", r#"{"rows": ["1."], "mines": 1, "shape": "torus"}"#, "at least 5"),
    ] {
        let ran = sweep_in(&folder, command, input);
        assert!(ran.status != 0 && ran.errors.contains(cause), "{command}: {}", ran.errors);
    }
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
fn only_a_string_in_json_names_a_shape() {
    for (command, rows) in
        [("solve", ["1..", "..."]), ("hint", ["1..", "..."]), ("par", ["*..", "..."])]
    {
        let run = |flags: &str, shape: Value| {
            let line = json!({"rows": rows, "mines": 1, "shape": shape});
            sweep(&format!("{command} - --json{flags}"), line.to_string())
        };
        assert_eq!(run("", json!([2, 3])).objects()[0]["shape"], "square", "{command}");
        assert_eq!(run("", json!("hex")).objects()[0]["shape"], "hex", "{command}");
        assert_eq!(run("", json!("rect")).status, 1, "{command}");
        assert_eq!(run(" --shape square", json!("rect")).status, 0, "{command}");
    }
}

#[test]
fn plain_json_rows_are_solved_as_the_same_rows_in_another_dialect() {
    for (rows, shape) in [
        ("01../02../02..", "square"),
        ("1.1./..../.2../....", "hex"),
        ("...../3..../...../...../.....", "torus"),
    ] {
        let solve = |rows: &str| {
            let line =
                json!({ "rows": Vec::from_iter(rows.split('/')), "mines": 3, "shape": shape });
            sweep("solve - --json", line.to_string()).objects()
        };
        assert_eq!((solve(rows).len(), solve(rows)), (1, solve(&rows.replace('.', "#"))), "{rows}");
    }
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

#[test]
fn a_position_with_no_total_or_a_cut_side_gets_only_what_its_numbers_prove() {
    let solved = sweep("solve - --json", "..../11..").out;
    assert!(
        solved.contains(r#""p":[null,null,0.0,null,null,null,0.0,null],"total_may_help":true"#)
    );
    assert!(sweep("solve -", "..../11..").out.contains("give it with --mines"));
    assert!(sweep("hint - --json", "..../11..").out.contains(r#""safe":[[2,0],[2,1]]"#));
    assert!(sweep("inspect - --json", "..../11..").out.contains(r#""mines":null"#));
    let cut = sweep("hint - --mines 2 --cut left,top", "..../11..").out;
    assert!(cut.contains("The rest of it may prove one."), "{cut}");
}

#[test]
fn a_screenshot_is_read_as_the_position_that_it_shows() {
    let skins = concat!(env!("CARGO_MANIFEST_DIR"), "/../reader/tests/skins");
    let file = |name: &str| std::fs::read(format!("{skins}/{name}")).unwrap();
    let labels: Value = serde_json::from_slice(&file("labels.json")).unwrap();
    let rows: Vec<String> = serde_json::from_value(labels["gaps-2.png"]["rows"].clone()).unwrap();
    let (picture, text) = (file("gaps-2.png"), rows.join("/").replace(['F', '?'], "."));

    let inspected = &sweep("inspect - --json", &picture).objects()[0];
    assert_eq!(inspected["rows"], json!(text.split('/').collect::<Vec<_>>()));
    assert_eq!(inspected["flags"].as_array().unwrap().len(), rows.concat().matches('F').count());
    let fields = ["format", "kind", "mines", "unsure"].map(|name| &inspected[name]);
    assert_eq!(json!(fields), json!(["png", "position", null, []]));
    for command in ["solve - --json", "hint -"] {
        let (from_picture, from_text) = (sweep(command, &picture), sweep(command, &text));
        assert_eq!((from_picture.status, from_picture.out), (0, from_text.out));
    }
    assert!(sweep("solve -", &picture[..100]).errors.contains("the picture is damaged"));
}

#[test]
fn nothing_is_proved_from_a_screenshot_with_a_cell_in_doubt() {
    // The cell at 2,2 is painted over.
    let picture = include_bytes!("smudged.png");
    assert_eq!(sweep("inspect - --json", picture).objects()[0]["unsure"], json!([[2, 2]]));
    for command in ["solve -", "hint -"] {
        let ran = sweep(command, picture);
        assert_eq!((ran.status, ran.out.as_str()), (1, ""));
        assert!(ran.errors.contains("1 cell in doubt: 2,2"), "{}", ran.errors);
    }
}

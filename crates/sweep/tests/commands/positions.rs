//! `solve` and `hint`, on text, JSON and screenshots.

use serde_json::{Value, json};

use crate::common::sweep;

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

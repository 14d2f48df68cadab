//! A board's shape, through every command.

use serde_json::{Value, json};

use crate::common::{scratch, sweep, sweep_in};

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

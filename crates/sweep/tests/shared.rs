//! The real binary, tested on the samples in `../shared`.
//!
//! That folder is not part of the repository. The standard harness cannot skip a test once it is
//! running, so these tests have their own.

#![cfg(test)]

mod common;

use std::{path::Path, process::ExitCode};

use common::{scratch, sweep, sweep_in};
use libtest_mimic::{Arguments, Completion, Trial};
use serde_json::Value;

const SHARED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared");

fn main() -> ExitCode {
    let trials = vec![
        trial(
            "every_shared_sample_gives_its_values_with_no_name_and_after_conversion",
            every_shared_sample_gives_its_values_with_no_name_and_after_conversion,
        ),
        trial("every_shared_paste_gives_its_right_value", every_shared_paste_gives_its_right_value),
        trial(
            "par_matches_the_strongest_peer_on_each_board",
            par_matches_the_strongest_peer_on_each_board,
        ),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(name: &str, test: fn()) -> Trial {
    Trial::ignorable_test(name, move || {
        if !Path::new(SHARED).exists() {
            return Ok(Completion::ignored_with("../shared is absent"));
        }
        test();
        Ok(Completion::Completed)
    })
}

fn every_shared_sample_gives_its_values_with_no_name_and_after_conversion() {
    let expected = std::fs::read(format!("{SHARED}/formats/expected.json")).unwrap();
    let (expected, folder) =
        (serde_json::from_slice::<Value>(&expected).unwrap(), scratch("samples"));
    for (name, values) in expected["samples"].as_object().unwrap() {
        let bytes = std::fs::read(format!("{SHARED}/formats/samples/{name}")).unwrap();
        let mut read = sweep("inspect - --json", &bytes).objects();
        let copies = if values["outcome"].is_null() {
            ["copy.mbf", "copy.txt"]
        } else {
            ["copy.evf", "copy.rawvf"]
        };
        for copy in copies {
            assert_eq!(
                sweep_in(&folder, &format!("convert - {copy}"), &bytes).errors,
                "",
                "{name}"
            );
            read.extend(sweep_in(&folder, &format!("inspect {copy} --json"), "").objects());
            std::fs::remove_file(format!("{folder}/{copy}")).unwrap();
        }
        assert_eq!(read.len(), 3, "{name}");
        for field in "width height mines rows outcome time_ms bbbv solved_bbbv openings islands left right double player".split(' ') {
            let value = values["correct"].get(field).unwrap_or(&values[field]);
            // Question marks do not survive, and with them goes the count of some early clicks.
            let copies = if values["question_marks"] == true && field == "right" { 1 } else { 3 };
            read[..copies].iter().for_each(|read| assert_eq!(&read[field], value, "{name}: {field}"));
        }
    }
}

/// The values come from the table in the folder's README.
fn every_shared_paste_gives_its_right_value() {
    for folder in ["inputs", "inputs/more"].map(|name| format!("{SHARED}/{name}")) {
        let table = std::fs::read_to_string(format!("{folder}/README.md")).unwrap();
        for line in table.lines().filter(|line| line.starts_with("| ")).skip(1) {
            let fields: Vec<_> = line.split(" | ").collect();
            for name in fields[0].split([' ', ',']).filter(|word| word.contains('.')) {
                assert_paste(&folder, name, fields[1]);
            }
        }
    }
}

fn assert_paste(folder: &str, name: &str, value: &str) {
    let run = |command| sweep_in(folder, &format!("{command} {name} --json"), "");
    let (kind, inspected) = (value.split(' ').next().unwrap(), run("inspect"));
    if !matches!(kind, "board" | "position") {
        let cause = match value {
            _ if value.contains("EVFS") => "EVFS",
            _ if value.contains("two boards") => "second board",
            _ => "the heading says",
        };
        return assert!(inspected.errors.contains(cause), "{name}: {}", inspected.errors);
    }
    let read = inspected.objects().remove(0);
    let rows: Vec<String> = serde_json::from_value(read["rows"].clone()).unwrap();
    assert_eq!(read["kind"], kind, "{name}");
    if kind == "position" {
        assert!(
            value.contains(&format!("`{}`, {} mines", rows.join("/"), read["mines"])),
            "{name}"
        );
        let plain = format!("mines: {}\n{}", read["mines"], rows.join("\n"));
        for command in ["solve", "hint"] {
            let expected = sweep(&format!("{command} - --json"), &plain);
            assert_eq!(run(command).out, expected.out, "{name}");
        }
        return;
    }
    assert_eq!(run("solve").status, 1, "{name}");
    if let Some((_, listed)) = value.split_once("mines at ") {
        let cells: Vec<_> = listed.split(';').next().unwrap().split(' ').collect();
        assert_eq!(read["mines"], cells.len(), "{name}");
        for (x, y) in cells.iter().filter_map(|cell| cell.split_once(',')) {
            assert!(rows[y.parse::<usize>().unwrap()][x.parse().unwrap()..].starts_with('*'));
        }
    } else {
        assert!(value.contains(&format!("`{}`", rows.join("/"))), "{name}");
    }
}

fn par_matches_the_strongest_peer_on_each_board() {
    let boards = std::fs::read_to_string(format!("{SHARED}/solver/par.jsonl")).unwrap();
    let found = sweep("par - --json", &boards).objects();
    assert_eq!(found.len(), 20);
    for (found, board) in found.iter().zip(boards.lines()) {
        let board: Value = serde_json::from_str(board).unwrap();
        assert!(found["clicks"].as_u64().unwrap() <= board["deep_chain"].as_u64().unwrap());
    }
}

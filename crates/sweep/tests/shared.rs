//! The real binary, tested on the samples in `../shared/formats`.
//!
//! That folder is not part of the repository. The standard harness cannot skip a test once it is
//! running, so this test has its own.

#![cfg(test)]

#[expect(dead_code, reason = "the other tests use the rest of it")]
mod common;

use std::{path::Path, process::ExitCode};

use common::{scratch, sweep, sweep_in};
use libtest_mimic::{Arguments, Completion, Trial};
use serde_json::Value;

const SHARED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared");

fn main() -> ExitCode {
    let name = "every_shared_sample_gives_its_values_with_no_name_and_after_conversion";
    let trial = Trial::ignorable_test(name, || {
        if !Path::new(SHARED).exists() {
            return Ok(Completion::ignored_with("../shared is absent"));
        }
        every_shared_sample_gives_its_values_with_no_name_and_after_conversion();
        Ok(Completion::Completed)
    });
    libtest_mimic::run(&Arguments::from_args(), vec![trial]).exit_code()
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

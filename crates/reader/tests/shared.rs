//! The reader on the real screenshots in `../shared`, which is not part of the repository.

#![cfg(test)]

#[path = "../examples/pictures/sample.rs"]
mod sample;

use std::{path::Path, process::ExitCode};

use libtest_mimic::{Arguments, Completion, Trial};
use minesweeper_reader::read;
use sample::{Sample, rows_of};

const PICTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/pictures");

fn main() -> ExitCode {
    let trials = vec![
        trial("every_shared_picture_is_read_exactly_and_without_doubt", |name, sample| {
            let reading = read(sample.picture(), None).expect(name);
            assert_eq!(rows_of(&reading), sample.expected(), "{name}");
            assert_eq!((reading.unsure, reading.cut), (vec![], [false; 4]), "{name}");
        }),
        trial("a_spoilt_shared_picture_is_right_or_in_doubt", |name, sample| {
            let (part, cut) = sample.cropped();
            let spoilt = part.scaled(0.8).recompressed(60).unwrap();
            let reading = read(spoilt.picture(), None).expect(name);
            if reading.unsure.is_empty() {
                assert_eq!(rows_of(&reading), spoilt.expected(), "{name}");
                assert!((0..4).all(|side| reading.cut[side] || !cut[side]), "{name}");
            }
        }),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(name: &str, test: fn(&str, &Sample)) -> Trial {
    Trial::ignorable_test(name, move || {
        if !Path::new(PICTURES).exists() {
            return Ok(Completion::ignored_with("../shared is absent"));
        }
        for (name, sample) in Sample::all_in(Path::new(PICTURES))? {
            test(&name, &sample);
        }
        Ok(Completion::Completed)
    })
}

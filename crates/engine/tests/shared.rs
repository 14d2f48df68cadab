//! The solver and the coach, tested on the positions in `../shared/solver`.
//!
//! That folder is not part of the repository. The standard harness cannot skip a test once it is
//! running, so these tests have their own.

#![cfg(test)]

#[path = "engine/checks.rs"]
mod checks;
#[path = "engine/plain.rs"]
#[expect(dead_code, reason = "the engine's other tests use the rest of it")]
mod plain;
#[path = "engine/words.rs"]
mod words;

use std::{path::Path, process::ExitCode};

use checks::{assert_chances, assert_proves, chances, steps};
use libtest_mimic::{Arguments, Completion, Trial};
use minesweeper_engine::{Coach, Position, Solver};
use serde_json::Value;

const SHARED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared");

fn main() -> ExitCode {
    let trials = vec![
        trial("the_shared_positions_are_exact", the_shared_positions_are_exact),
        trial(
            "every_shared_position_with_a_safe_cell_gets_a_proof",
            every_shared_position_with_a_safe_cell_gets_a_proof,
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

/// The lines of a file, each with its position.
fn shared_positions(name: &str) -> Vec<(Position, Value)> {
    let text = std::fs::read_to_string(format!("{SHARED}/solver/{name}")).unwrap();
    let read = |line: &str| {
        let line: Value = serde_json::from_str(line).unwrap();
        let rows = line["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
        let mines = line["mines"].as_u64().map(|mines| mines as u16);
        (Position::read(&rows.collect::<Vec<_>>().join("/"), mines, None).unwrap(), line)
    };
    text.lines().map(read).collect()
}

fn the_shared_positions_are_exact() {
    for (position, line) in ["positions.jsonl", "hard.jsonl"].map(shared_positions).concat() {
        let odds = Solver::new().solve(&position).unwrap();
        // One has no known answer. It must at least agree with its own mirror image.
        let expected = serde_json::from_value::<Option<Vec<Option<f64>>>>(line["p"].clone())
            .unwrap()
            .unwrap_or_else(|| {
                let turned: String = position.to_string().chars().rev().collect();
                let turned = Position::read(&turned, position.mines(), None).unwrap();
                chances(&turned, &Solver::new().solve(&turned).unwrap()).into_iter().rev().collect()
            });
        assert_chances(&position, &odds, &expected);
    }
}

fn every_shared_position_with_a_safe_cell_gets_a_proof() {
    let mut coach = Coach::default();
    for (position, line) in shared_positions("positions.jsonl") {
        let hint = coach.hint(&position, &[], None).unwrap();
        if line["p"].as_array().unwrap().iter().any(|chance| chance.as_f64() == Some(0.0)) {
            assert_proves(&position, &steps(hint));
        } else {
            assert!(hint.unwrap().guess.unwrap().exact, "{}", line["id"]);
        }
    }
}

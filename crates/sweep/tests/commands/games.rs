//! `generate` and `play`.

use minesweeper_engine::{Coord, Grade, Layout};
use serde_json::json;

use crate::common::sweep;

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

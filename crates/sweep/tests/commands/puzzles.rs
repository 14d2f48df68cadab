//! `puzzle`.

use minesweeper_engine::{Coord, Layout};
use serde_json::{Value, json};

use crate::common::sweep;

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

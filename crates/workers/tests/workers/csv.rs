//! The history as a table.

use minesweeper_model::messages::files::{Csv, GAME_SEPARATOR, WriteCsv};

use crate::requests::{BACKUP, ask_file_worker};

/// The stored text of the six frozen games, oldest first. The last is unfinished.
fn frozen_games() -> Vec<&'static str> {
    let games = BACKUP.lines().filter(|line| line.contains("\"record\""));
    games.map(|line| line.trim_end_matches(',')).collect()
}

/// Returns the table, and the number of games that it is said to hold.
fn table_of(games: &[&str]) -> (String, usize) {
    let file: String = games.iter().map(|json| format!("{json}{GAME_SEPARATOR}")).collect();
    let Csv { content, games } = ask_file_worker(WriteCsv {}, Some(file.as_bytes()));
    (String::from_utf8(content).unwrap(), games)
}

#[test]
fn the_rows_hold_the_figures_of_each_ended_game() {
    let (table, games) = table_of(&frozen_games());
    let lines: Vec<_> = table.split_terminator("\r\n").collect();
    assert_eq!(
        lines[1..3],
        [
            "g0000000000000001,1798086400000,Custom,4,4,2,random,ranked,won,4.250,3,3,0.706,2,1,1,0.750,1.000,0.750,1,2,3,,no,,square",
            "g0000000000000002,1798172800000,Custom,4,4,2,random,ranked,lost,2.000,3,2,1.000,3,0,0,0.667,0.667,1.000,1,2,3,3.000,yes,,square",
        ]
    );
    assert_eq!((games, lines.len()), (5, 6));
    assert!(lines.iter().all(|line| line.split(',').count() == 26));
}

#[test]
fn the_rows_are_in_order_of_date_and_a_damaged_game_costs_only_its_own() {
    let mut games = frozen_games();
    games.reverse();
    games.insert(2, "{broken");
    assert_eq!(table_of(&games), table_of(&frozen_games()));
}

#[test]
fn an_empty_history_gives_the_heading_with_the_mark_that_excel_needs() {
    let (table, games) = table_of(&[]);
    assert!(table.starts_with("\u{feff}game,date,"));
    assert_eq!((games, table.lines().count()), (0, 1));
}

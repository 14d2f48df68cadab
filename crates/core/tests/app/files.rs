//! Boards, positions and replays, coming in and going out.

use minesweeper_core::{AnalysisAction, FileAction, Sheet, TaskResult};
use minesweeper_engine::{Coord, Tile};
use minesweeper_model::{
    Standing,
    messages::{files::ExportFormat, solver::Contradiction},
};

use crate::harness::{Player, file};

fn paste(text: &str) -> Player {
    let mut player = Player::new();
    player.send(FileAction::OpenText(text.into()));
    player
}

fn export(player: &mut Player, format: ExportFormat) -> (String, String) {
    player.open(Sheet::Share(player.game().id, None));
    player.send(FileAction::ExportGame(format));
    player.saved_files().pop().unwrap()
}

#[test]
fn a_pasted_message_opens_the_link_in_it() {
    let player = paste("Try this (https://example.org/mines/#board=*./..)");
    assert_eq!(player.game().game.layout().unwrap().to_string(), "*./..");
}

#[test]
fn a_board_that_is_exported_as_text_opens_with_its_start_cell() {
    let mut player = Player::on("*... / ...* / ....");
    player.reveal(0, 2);
    player.lose();
    let (name, text) = export(&mut player, ExportFormat::Text);
    assert_eq!(name, "minesweeper-board-2026-12-25.txt");
    let friend = paste(&text);
    assert_eq!(friend.game().game.layout(), player.game().game.layout());
    assert_eq!(friend.game().start, Some(Coord::new(0, 2)));
}

#[test]
fn a_replay_from_a_file_is_reviewed_while_the_game_waits() {
    let mut friend = Player::on_another_device();
    friend.make_progress();
    friend.win();
    let (name, text) = export(&mut friend, ExportFormat::Rawvf);
    let mut player = Player::under_way();
    let id = player.game().id;
    player.send(FileAction::Open(file(&name, text)));
    let watched = player.state().table.replay().unwrap().attempt();
    assert_eq!(watched.game.layout(), friend.game().game.layout());
    assert_eq!((player.game().id, player.history()), (id, vec![]));
}

#[test]
fn exporting_the_mines_of_an_unfinished_game_is_help_with_it() {
    let mut player = Player::new();
    player.make_progress();
    export(&mut player, ExportFormat::Text);
    assert_eq!(player.game().standing(), Standing::Assisted);
}

#[test]
fn a_file_that_cannot_be_read_leaves_the_game_alone() {
    let mut player = Player::under_way();
    let before = player.game().clone();
    player.send(FileAction::Open(file("photo.png", *b"\x89PNG\r\n\x1a\n\0\0")));
    assert!(matches!(player.result(), Some(TaskResult::BadFile(_))));
    assert_eq!(player.game(), &before);
}

#[test]
fn a_position_gets_its_odds_once_it_has_a_mine_total() {
    let mut player = paste("01.\n01.");
    assert_eq!(player.state().visible_odds(), None);
    player.send(AnalysisAction::SetMineTotal(Some(1)));
    assert_eq!(player.state().visible_odds().unwrap().percents, [0, 0, 50, 0, 0, 50]);
}

#[test]
fn a_mine_total_that_no_layout_fits_is_explained() {
    let player = paste("mines: 2\n01.\n01.");
    let contradiction = player.state().table.analysis().unwrap().contradiction();
    assert_eq!(contradiction, Some(&Contradiction::MineTotal { fewest: 1, most: 1 }));
    assert!(!player.state().can_hint());
}

#[test]
fn a_pasted_flag_is_drawn_as_a_flag() {
    let player = paste("mines: 1\n01F\n01.");
    assert_eq!(player.state().board().tile(Coord::new(2, 0)), Tile::Flag);
}

#[test]
fn the_table_has_a_row_for_each_game_in_the_history() {
    let mut player = Player::under_way();
    player.win();
    player.send(FileAction::ExportCsv);
    let (name, table) = player.saved_files().pop().unwrap();
    assert_eq!((name.as_str(), table.lines().count()), ("minesweeper-games-2026-12-25.csv", 2));
}

#[test]
fn the_backup_of_a_cancelled_export_is_not_taken_for_the_next_file() {
    let mut player = Player::new();
    player.browser.database.is_stalled.set(true);
    for action in [FileAction::ExportBackup, FileAction::Cancel, FileAction::ExportCsv] {
        player.send(action);
    }
    player.browser.database.is_stalled.set(false);
    player.browser.settle();
    let names: Vec<_> = player.saved_files().into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["minesweeper-games-2026-12-25.csv"]);
}

//! The daily puzzle, and the month's stars.

use minesweeper_core::{
    GameAction, PuzzleAction, Sheet, TaskResult, Worker, games_of, input::Shortcut,
};
use minesweeper_model::{Day, Month, PuzzleId, PuzzleResult, link::LinkError};

use crate::harness::Player;

fn puzzle_id(player: &Player) -> Option<PuzzleId> {
    player.state().table.puzzle().map(|solving| solving.attempt().id())
}

fn stars(player: &Player) -> usize {
    let records = &player.state().records;
    Month::of(player.browser.today(), records.dailies(), records.puzzles()).stars
}

#[test]
fn a_link_opens_a_days_puzzle_which_is_shared_by_its_date_and_kept_half_done() {
    let mut player = Player::new();
    player.follow("daily-puzzle=2026-01-01");
    assert_eq!(*player.state().table.puzzle().unwrap().attempt().puzzle(), Day::FIRST.puzzle());
    player.send(PuzzleAction::Share);
    assert!(player.shared_link().ends_with("daily-puzzle=2026-01-01"));

    let safe = player.provably_safe_cell();
    player.reveal(safe.x, safe.y);
    let position = player.state().board().clone();
    player.browser.held_workers.insert(Worker::Solver);
    player.browser.open_window(Some("Daily-Puzzle=2026-01-01."));
    assert_eq!(
        (puzzle_id(&player), player.state().board()),
        (Some(PuzzleId::Daily(Day::FIRST)), &position)
    );
}

#[test]
fn a_puzzle_of_no_day_or_of_a_day_to_come_is_refused() {
    for (date, error) in [
        ("2025-12-31", LinkError::Date),
        ("soon", LinkError::Date),
        ("2999-01-01", LinkError::NotYet),
    ] {
        let mut player = Player::new();
        player.follow(&format!("daily-puzzle={date}"));
        assert_eq!(
            (puzzle_id(&player), player.result()),
            (None, Some(&TaskResult::BadLink(error)))
        );
    }
}

#[test]
fn a_daily_win_leads_to_the_puzzle_and_both_stars_count_and_travel() {
    let mut player = Player::new();
    let today = player.browser.today();
    player.send(GameAction::PlayToday);
    player.reveal(0, 0);
    player.wait(1000);
    player.win();
    assert_eq!(games_of(player.state().history.summaries.games().unwrap(), None), []);
    player.wait(1000);
    player.send(Shortcut::SpaceOrEnter);
    assert_eq!((puzzle_id(&player), stars(&player)), (Some(PuzzleId::Daily(today)), 1));

    player.solve();
    player.send(PuzzleAction::Next);
    assert_eq!((player.state().screen.sheet(), stars(&player)), (Some(Sheet::Daily(today)), 2));

    let mut other = Player::on_another_device();
    other.import(&player.export_backup());
    other.reload();
    assert_eq!(
        (other.state().records.puzzles().daily_result(today), stars(&other)),
        (Some(PuzzleResult::Star), 2)
    );
}

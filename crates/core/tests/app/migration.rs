//! What the earlier releases stored opens whole, wherever its move to the database is cut short.

use minesweeper_core::{
    CoachAction, Notice, PuzzleAction,
    storage::{DatabaseTable, KeyValueStore},
};
use minesweeper_engine::{CampaignId, Lesson, Pattern, Tier};
use minesweeper_model::{GameId, PuzzleId, PuzzleResult, Topic};

use crate::harness::Player;

macro_rules! frozen {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/frozen/", $name))
    };
}

const GAME: (&str, &str) = ("game:0000000000000006", frozen!("game-v1.json"));

/// Each store has some of the data, as after a killed browser.
fn updated() -> Player {
    let mut player = Player::new();
    player.browser.tabs.clear();
    player.browser.database.evict();
    for (key, text) in
        [("progress", frozen!("progress-v1.json")), ("puzzles", frozen!("puzzles-v1.json")), GAME]
    {
        player.browser.local_storage.set_text(key, text).unwrap();
    }
    for (key, text) in [
        ("progress", frozen!("progress-puzzles-v1.json")),
        ("dailies", frozen!("dailies-v1.json")),
        ("best:0000000000000001", frozen!("best-v1.json")),
        GAME,
    ] {
        player.browser.database.put(DatabaseTable::Index, key, text);
    }
    player
}

#[test]
fn everything_arrives_however_often_the_move_is_interrupted() {
    for writes in 0..80 {
        let mut player = updated();
        player.browser.database.writes_left.set(Some(writes));
        player.browser.open_window(None);
        player.browser.database.writes_left.set(None);
        player.browser.close_tab();
        player.reload();

        let records = &player.state().records;
        let (progress, puzzles) = (records.progress(), records.puzzles());
        assert!(progress.has_finished(Lesson::OneTwoOne), "after {writes}");
        assert_eq!(
            (progress.drills_solved(Pattern::Counting), progress.next_mistake()),
            (12, Some(GameId(2)))
        );
        assert_eq!(
            puzzles.campaign_result(CampaignId { chapter: 1, number: 1 }),
            Some(PuzzleResult::Star)
        );
        assert_eq!(
            (puzzles.latest_first().len(), puzzles.endless_results(Tier::Chains)),
            (2, [4, 3])
        );
        assert_eq!(
            (records.dailies().all().len(), records.best_times().all().len(), player.game().id),
            (3, 1, GameId(6))
        );
        assert_eq!(
            (
                player.browser.database.keys(DatabaseTable::Index),
                player.browser.local_storage.text("progress")
            ),
            (vec![], None)
        );
    }
}

#[test]
fn new_records_add_to_the_released_counts_and_an_old_backup_adds_nothing() {
    let mut player = updated();
    player.browser.open_window(None);
    player.send(CoachAction::Practise(Topic::Drill(Pattern::Counting)));
    player.open_a_safe_cell();
    player.import(frozen!("backup-v1.json"));
    assert_eq!(player.state().records.progress().drills_solved(Pattern::Counting), 13);
}

#[test]
fn an_endless_puzzle_that_a_release_has_counted_is_not_counted_again() {
    let mut player = Player::new();
    let endless = frozen!("puzzles-v1.json").replace(r#"{"campaign":"1-1"}"#, r#"{"endless":3}"#);
    player.browser.local_storage.set_text("puzzles", &endless).unwrap();
    player.browser.local_storage.set_text("progress", frozen!("progress-puzzles-v1.json")).unwrap();
    player.reload();
    let counted = player.state().records.puzzles().latest_first()[1].puzzle().clone();
    player.send(PuzzleAction::Resume(PuzzleId::Endless(Tier::Chains), counted));
    player.solve();
    assert_eq!(player.state().records.puzzles().endless_results(Tier::Chains), [4, 3]);
}

#[test]
fn a_game_that_a_release_set_aside_after_crashes_is_offered_back() {
    let mut player = Player::new();
    player.browser.local_storage.set_text(&format!("damaged:7:{}", GAME.0), GAME.1).unwrap();
    player.browser.close_tab();
    assert_eq!(
        (player.notice(), player.shelf()),
        (Some(&Notice::GameSetAside(GameId(6))), vec![GameId(6)])
    );
}

//! The promises hold through random mixtures of moves, studies, links, reloads, tabs, imports and
//! failing storage. The seed is fixed. Set `PROPTEST_CASES` and `PROPTEST_RNG_SEED` to search on.

mod steps;

use std::collections::BTreeMap;

use minesweeper_core::{BoardStatus, BoardView, Command, GameAction, StorageCommand};
use minesweeper_engine::{Pattern, Status};
use minesweeper_model::{
    Attempt, GameId, Merge,
    storage::{Entry, Stored},
};
use proptest::{prelude::*, test_runner::RngSeed};
use steps::{Evening, Step, Trouble, any_step};

use crate::harness::{Browser, Player};

fn config() -> ProptestConfig {
    let fixed = ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 2000,
        ..ProptestConfig::default()
    };
    proptest::test_runner::contextualize_config(fixed)
}

fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec(any_step(), 0..120)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn no_game_disappears(steps in any_steps()) {
        check_games_are_kept(&steps);
    }

    #[test]
    fn the_clock_runs_exactly_when_the_board_is_visible(steps in any_steps()) {
        check_clock(&steps);
    }

    #[test]
    fn nothing_is_proved_from_a_reading_that_is_yet_to_be_checked(steps in any_steps()) {
        let mut evening = Evening::new();
        for step in &steps {
            evening.take(step);
            let state = evening.player.state();
            if state.table.analysis().is_some_and(|analysis| analysis.is_being_checked()) {
                prop_assert_eq!((state.story(), state.visible_odds()), (None, None));
            }
        }
    }

    #[test]
    fn the_copies_of_an_evening_merge_to_one_result_in_any_order(steps in any_steps(), order: u64) {
        check_merges(&steps, order);
    }

    #[test]
    fn all_that_was_played_on_two_devices_is_there_after_merging_in_any_order(here in any_steps(), there in any_steps()) {
        check_imports([&here, &there]);
    }
}

/// How far a copy has got. No copy may ever be traded for one that ranks lower.
fn reach(game: &Attempt) -> (bool, bool, u32) {
    let status = game.status();
    let moves = if status.is_over() { 0 } else { game.game.moves_since_start() };
    (status.is_over(), status == Status::Won, moves)
}

/// Every game that a tab opened now can show, from the shelf or from the history.
fn games_in_reach(player: &Player) -> BTreeMap<GameId, Attempt> {
    let database = &player.browser.database;
    let ended = database.summaries().into_iter().filter_map(|summary| database.game(summary.id));
    let held = player.state().games.all().filter(|game| game.status() != Status::Ready).cloned();
    ended.chain(held).map(|game| (game.id, game)).collect()
}

fn check_games_are_kept(steps: &[Step]) {
    let mut evening = Evening::new();
    let mut furthest = BTreeMap::new();
    for step in steps {
        let before = evening.player.game().id;
        let in_study = evening.player.state().table.study().is_some();
        evening.take(step);
        if matches!(step, Step::Game(GameAction::NewGame | GameAction::PlayAgain)) && !in_study {
            evening.given_up.push(before);
        }
        for game in evening.player.state().games.all() {
            // A game that went on from an undo is in the history as its loss.
            if game.has_progress() && game.undone_at.is_empty() || game.status().is_over() {
                let known = furthest.entry(game.id).or_default();
                *known = reach(game).max(*known);
            }
        }
    }

    evening.take(&Step::Storage(Trouble::None));
    evening.take(&Step::Kill);
    let player = &evening.player;
    let found = games_in_reach(player);
    for (id, furthest) in furthest {
        let game = found.get(&id).unwrap_or_else(|| panic!("{id} is gone"));
        assert!(reach(game) >= furthest, "{id} fell back from {furthest:?}: {}", game.to_json());
        assert!(!game.abandoned || evening.given_up.contains(&id), "{id} became a loss by itself");
        let recorded = player.browser.database.game(id).and_then(|game| game.outcome());
        assert_eq!(recorded, game.outcome(), "the history is wrong about {id}");
    }
}

/// The game that a tab shows in play, judged by the page and the board and not by the clock.
fn visible_game(browser: &Browser, tab: usize) -> Option<GameId> {
    let (is_hidden, state) = (browser.tabs[tab].is_hidden, &browser.tabs[tab].state);
    let shows_game =
        state.table.shows_game() && BoardView::of(state).status == BoardStatus::Playing;
    assert!(!shows_game || state.screen.sheet().is_none(), "a sheet leaves the board uncovered");
    (shows_game && !is_hidden).then(|| state.games.current().id)
}

fn check_clock(steps: &[Step]) {
    let (mut evening, mut could_not_hear) = (Evening::new(), false);
    for step in steps {
        let player = &evening.player;
        let tabs = 0..player.browser.tabs.len();
        let views =
            tabs.filter(|&tab| visible_game(&player.browser, tab) == Some(player.game().id));
        let views: Vec<_> = views.collect();
        let (id, before_ms) = (player.game().id, player.clock_ms());

        evening.take(step);
        let (player, browser) = (&evening.player, &evening.player.browser);
        for (index, tab) in browser.tabs.iter().enumerate() {
            assert_eq!(
                tab.state.games.clock().is_running(),
                visible_game(browser, index).is_some()
            );
        }
        // A tab that has yet to read the database, or could not hear another, may still learn of a later time.
        could_not_hear |= evening.trouble == Trouble::LocalStorageFull && browser.tabs.len() > 1;
        let is_up_to_date = evening.trouble == Trouble::None && !could_not_hear;
        match *step {
            Step::Wait(ms) if is_up_to_date && views == [browser.front] => {
                assert_eq!(player.clock_ms(), before_ms + ms);
            }
            Step::Wait(_) if is_up_to_date && views.is_empty() => {
                assert_eq!(player.clock_ms(), before_ms);
            }
            Step::Reload if is_up_to_date && player.game().id == id => {
                assert!(player.clock_ms() >= before_ms)
            }
            _ => {}
        }
    }
}

fn merged<'a>(mut copies: impl Iterator<Item = &'a Entry>) -> Entry {
    let mut merged = copies.next().unwrap().clone();
    copies.for_each(|copy| merged.merge(copy));
    merged
}

fn check_merges(steps: &[Step], order: u64) {
    let mut evening = Evening::new();
    let mut copies_by_key = BTreeMap::<String, Vec<Entry>>::new();
    for step in steps {
        evening.take(step);
        for command in evening.player.browser.tabs.iter_mut().flat_map(|tab| tab.commands.drain(..))
        {
            if let Command::Storage(StorageCommand::Save(entry)) = command {
                copies_by_key.entry(entry.key()).or_default().push(entry);
            }
        }
    }
    for copies in copies_by_key.values() {
        let result = merged(copies.iter());
        let (early, late) = copies.split_at(order as usize % copies.len());
        assert_eq!(merged(copies.iter().rev()), result, "backwards");
        assert_eq!(merged(late.iter().chain(early)), result, "from the middle");
        assert_eq!(merged(copies.iter().chain(copies)), result, "twice");
        if let Entry::Game(result) = &result {
            assert!(
                copies.iter().filter_map(Entry::as_game).all(|copy| reach(copy) <= reach(result))
            );
        }
    }
}

fn check_imports(steps: [&[Step]; 2]) {
    let mut evenings = [Evening::new(), Evening::of(Player::on_another_device())];
    for (evening, steps) in evenings.iter_mut().zip(steps) {
        for step in steps.iter().chain(&[Step::Storage(Trouble::None), Step::Kill, Step::Export]) {
            evening.take(step);
        }
    }
    let after_importing = |backups: Vec<&String>| {
        let mut player = Player { browser: Browser::new(2) };
        backups.into_iter().for_each(|backup| player.import(backup));
        player.reload();
        player
    };
    let summary = |player: &Player| {
        // A board that is given up after one click leaves no trace, so an older backup brings it back.
        let games = games_in_reach(player)
            .into_values()
            .filter(|game| game.is_for_history() || game.has_progress() && !game.abandoned);
        let games =
            Vec::from_iter(games.map(|game| (game.id, game.outcome(), game.game.to_bytes())));
        let records = &player.state().records;
        let learnt = (
            records.progress().clone(),
            records.puzzles().clone(),
            records.boards().clone(),
            records.training().clone(),
        );
        (games, records.best_times().clone(), records.dailies().clone(), learnt)
    };
    let backups = evenings.iter().flat_map(|evening| &evening.backups);
    let merged = after_importing(backups.clone().collect());
    assert_eq!(
        summary(&after_importing(backups.clone().rev().collect())),
        summary(&merged),
        "backwards"
    );
    assert_eq!(
        summary(&after_importing(backups.clone().chain(backups).collect())),
        summary(&merged),
        "twice"
    );

    let (games, records) = (games_in_reach(&merged), &merged.state().records);
    let drilled =
        |player: &Player| player.state().records.progress().drills_solved(Pattern::OneNumber);
    assert_eq!(drilled(&merged), drilled(&evenings[0].player) + drilled(&evenings[1].player));
    for Evening { player, .. } in &evenings {
        for game in
            games_in_reach(player).values().filter(|game| game.is_for_history() || !game.abandoned)
        {
            assert!(reach(&games[&game.id]) >= reach(game));
        }
        let own = &player.state().records;
        for puzzle in own.puzzles().latest_first() {
            assert!(
                records.puzzles().get(puzzle.puzzle()).unwrap().best_result()
                    >= puzzle.best_result()
            );
        }
        for result in own.dailies().all() {
            assert!(
                records
                    .dailies()
                    .attempts_at(result.day)
                    .any(|merged| merged.id == result.id && merged.end >= result.end)
            );
        }
        assert!(records.progress().mistakes_waiting() >= own.progress().mistakes_waiting());
    }
}

//! What was done on two devices adds up, and nothing counts twice.

use minesweeper_core::{CoachAction, GameAction, Imported, PuzzleAction, TaskResult};
use minesweeper_engine::{Pattern, PuzzleRules, Size, Tier};
use minesweeper_model::{DailyEnd, Mode, Setting, Theme, Topic};

use crate::harness::Player;

fn exchange(one: &mut Player, other: &mut Player) {
    for _ in 0..2 {
        one.import(&other.export_backup());
        other.import(&one.export_backup());
    }
    one.reload();
}

fn make_puzzle(player: &mut Player) {
    player.send(PuzzleAction::Make(Tier::Pairs, Size::new(6, 6).unwrap(), PuzzleRules::NONE));
}

#[test]
fn drills_add_up() {
    let mut devices = [Player::new(), Player::on_another_device()];
    for (player, count) in devices.iter_mut().zip([3, 2]) {
        for _ in 0..count {
            player.send(CoachAction::Practise(Topic::Drill(Pattern::OneNumber)));
            player.open_a_safe_cell();
        }
    }
    let [one, other] = &mut devices;
    exchange(one, other);
    assert_eq!(
        devices.map(|player| player.state().records.progress().drills_solved(Pattern::OneNumber)),
        [5, 5]
    );
}

#[test]
fn the_first_try_at_a_day_is_the_one_that_ended_first() {
    for loses_first in [true, false] {
        let (mut loser, mut winner) = (Player::new(), Player::on_another_device());
        if loses_first { &mut winner } else { &mut loser }.wait(60_000);
        for player in [&mut loser, &mut winner] {
            player.follow("daily");
            player.reveal(0, 0);
            player.wait(500);
        }
        loser.lose();
        winner.win();
        exchange(&mut loser, &mut winner);
        for player in [loser, winner] {
            let (dailies, today) = (player.state().records.dailies(), player.browser.today());
            let expected = if loses_first { (DailyEnd::Lost, 0, 1) } else { (DailyEnd::Won, 1, 1) };
            assert_eq!(
                (dailies.of(today).unwrap().end, player.daily_stars(), dailies.streak(today)),
                expected
            );
        }
    }
}

#[test]
fn an_endless_puzzle_counts_once_after_many_others_and_keeps_a_later_star() {
    let mut player = Player::new();
    make_puzzle(&mut player);
    player.send(CoachAction::Hint);
    player.solve();
    player.send(PuzzleAction::Share);
    let link = player.shared_link();
    for _ in 0..11 {
        make_puzzle(&mut player);
        player.solve();
    }
    assert_eq!(player.state().records.puzzles().endless_results(Tier::Pairs), [12, 11]);
    player.follow(&link);
    player.solve();
    player.reload();
    assert_eq!(player.state().records.puzzles().endless_results(Tier::Pairs), [12, 12]);
}

#[test]
fn unfinished_puzzles_add_up_and_the_import_says_so() {
    let (mut player, mut phone) = (Player::new(), Player::on_another_device());
    for _ in 0..25 {
        make_puzzle(&mut player);
        make_puzzle(&mut phone);
    }
    player.import(&phone.export_backup());
    assert_eq!(
        player.result(),
        Some(&TaskResult::Imported(Imported { puzzles: 25, ..Imported::default() }))
    );
    player.reload();
    assert_eq!(player.state().records.puzzles().latest_first().len(), 50);
}

#[test]
fn the_classic_switch_arrives_whole_with_its_way_back_or_not_at_all() {
    let mut classic = Player::on_another_device();
    classic.send(Setting::Theme(Theme::Dark));
    classic.send(GameAction::SwitchClassic(true));
    let backup = classic.export_backup();
    let look = |player: &Player| {
        let settings = &player.state().settings;
        (settings.is_classic(), settings.theme, settings.mode, settings.one_click_chord)
    };

    let mut player = Player::new();
    player.import(&backup);
    assert_eq!(look(&player), (true, Theme::Classic, Mode::Classic, false));
    player.send(GameAction::SwitchClassic(false));
    assert_eq!(look(&player), (false, Theme::Dark, Mode::NoGuess, true));

    let mut player = Player::new();
    player.send(Setting::Theme(Theme::Light));
    player.import(&backup);
    assert_eq!(look(&player), (false, Theme::Light, Mode::NoGuess, true));
}

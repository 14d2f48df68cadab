//! The list of losses that logic could have saved.

use minesweeper_core::{
    CoachAction, GameAction, Notice, ReviewAction, TaskResult, Worker, input::Shortcut,
};
use minesweeper_engine::Verdict;
use minesweeper_model::{GameId, Topic};

use crate::harness::Player;

/// The numbers prove the mines at 0,0 and 2,0.
fn about_to_blunder() -> Player {
    let mut player = Player::on("*.*.. / ..... / .....");
    player.reveal(4, 2);
    player
}

fn mistakes(player: &Player) -> Vec<GameId> {
    let progress = player.state().records.progress();
    assert!(progress.mistakes_waiting() <= 1);
    Vec::from_iter(progress.next_mistake())
}

#[test]
fn a_blunder_is_listed_until_it_is_solved() {
    let mut player = about_to_blunder();
    let id = player.game().id;
    player.reveal(0, 0);
    assert_eq!(player.state().results.loss(id).unwrap().verdict, Verdict::Mistake);
    player.reload();
    assert_eq!(mistakes(&player), [id]);
    player.send(CoachAction::Practise(Topic::Mistake(id)));
    player.reveal(1, 0);
    assert_eq!(mistakes(&player), []);
}

#[test]
fn a_loss_on_a_pure_coin_flip_is_not_listed() {
    let mut player =
        Player::on("*.*..... / ..*..... / ........ / ........ / ......** / ........ / ........");
    player.reveal(4, 6);
    player.flag(1, 0);
    player.reveal(0, 1);
    assert!(player.state().results.loss(player.game().id).is_some());
    assert_eq!(mistakes(&player), []);
}

#[test]
fn one_mine_that_is_hit_three_times_is_listed_once() {
    let mut player = about_to_blunder();
    player.reveal(0, 0);
    player.send(ReviewAction::Undo);
    player.reveal(0, 0);
    player.send(GameAction::PlayAgain);
    player.reveal(4, 2);
    player.reveal(0, 0);
    assert_eq!((player.history().len(), mistakes(&player).len()), (3, 1));
}

#[test]
fn a_blunder_is_listed_even_if_a_new_game_follows_at_once() {
    let mut player = about_to_blunder();
    let id = player.game().id;
    player.browser.held_workers.insert(Worker::Solver);
    player.reveal(0, 0);
    player.send(Shortcut::NewGame);
    player.browser.release(Worker::Solver);
    assert_eq!(mistakes(&player), [id]);
}

#[test]
fn a_mistake_whose_game_is_gone_is_struck_off() {
    let mut player = Player::new();
    let backup = include_str!("../../../../tests/frozen/backup-v1.json");
    player.import(&backup.replace("mistake:0000000000000002", "mistake:00000000000000ff"));
    assert_eq!(mistakes(&player), [GameId(0xff)]);
    player.send(CoachAction::Practise(Topic::Mistake(GameId(0xff))));
    assert_eq!(
        (mistakes(&player), player.notice()),
        (vec![], Some(&Notice::Result(TaskResult::NothingToPractise)))
    );
}

#[test]
fn two_mines_that_are_hit_in_one_position_are_one_mistake() {
    let mut player = about_to_blunder();
    player.reveal(0, 0);
    player.send(ReviewAction::Undo);
    player.reveal(2, 0);
    assert_eq!(mistakes(&player).len(), 1);
}

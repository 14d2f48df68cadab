//! Where a game's time went, and what a level's last games show together.

use minesweeper_core::{
    BoardView, CoachAction, Command, GameAction, Lens, Replay, ReviewAction, Sheet, StorageCommand,
    TimeMap, Worker,
};
use minesweeper_engine::{Coord, Habit, Status};
use minesweeper_model::{Digest, Ending, Insights, Topic};

use crate::harness::Player;

/// Wins an Easy game by logic at 300 ms a move, with a stall before the fourth. Returns that move's cell.
fn win_with_stall(player: &mut Player, stall_ms: u32) -> Coord {
    player.send(GameAction::NewGame);
    player.reveal(1, 1);
    let mut stalled_at = Coord::default();
    for nth in 1.. {
        if player.game().status() == Status::Won {
            break;
        }
        let cell = player.provably_safe_cell();
        player.wait(300 + if nth == 3 { stall_ms } else { 0 });
        stalled_at = if nth == 3 { cell } else { stalled_at };
        player.reveal(cell.x, cell.y);
    }
    stalled_at
}

fn replay(player: &Player) -> &Replay {
    player.state().table.replay().unwrap()
}

fn digests(player: &Player) -> &[Digest] {
    player.state().records.training().digests(player.state().next_category())
}

#[test]
fn a_review_opens_on_the_finished_board_and_its_heat_leads_to_the_stall() {
    let mut player = Player::new();
    let cell = win_with_stall(&mut player, 3000);
    player.send(ReviewAction::OpenCurrent);
    let view = BoardView::of(player.state());
    assert_eq!(view.board.status(), Status::Won);
    assert_eq!(view.time_map.as_deref(), Some(&TimeMap::Spots(None, vec![(cell, 1.0)])));

    player.reveal(cell.x, cell.y);
    assert_eq!((replay(&player).moves_shown(), replay(&player).is_hesitation(3)), (3, true));
    player.send(ReviewAction::Seek(usize::MAX));
    player.send(ReviewAction::SeekWorst(Habit::Stalls));
    assert_eq!(
        (replay(&player).moves_shown(), replay(&player).lens()),
        (3, Lens::Habit(Habit::Stalls))
    );
}

#[test]
fn a_review_sets_the_pace_beside_the_best_of_the_other_games() {
    let mut player = Player::new();
    win_with_stall(&mut player, 0);
    let best_ms = player.game().time_ms;
    player.send(ReviewAction::OpenCurrent);
    assert_eq!(replay(&player).best_pace(), None);

    win_with_stall(&mut player, 60_000);
    player.send(ReviewAction::OpenCurrent);
    assert_eq!(replay(&player).best_pace().unwrap().end_ms(), best_ms);
}

#[test]
fn five_wins_show_what_the_stalls_cost_and_nothing_is_worked_out_twice() {
    let mut player = Player::new();
    for wins in 0..5 {
        assert_eq!((digests(&player).len(), Insights::of(digests(&player)).saving), (wins, None));
        win_with_stall(&mut player, 4000);
    }
    player.reload();
    let sheet = Sheet::Level(Some(player.state().next_category()));
    let commands = player.commands_of(|player| player.open(sheet));
    let saving = Insights::of(digests(&player)).saving.unwrap();
    assert_eq!((saving.habit, saving.with_ms - saving.without_ms), (Habit::Stalls, 4000));
    let is_work = |command: &Command| {
        matches!(
            command,
            Command::PostToWorker { .. } | Command::Storage(StorageCommand::LookUp(_))
        )
    };
    assert!(!commands.iter().any(is_work));
}

#[test]
fn games_are_digested_only_between_games() {
    let mut player = Player::new();
    player.browser.held_workers.insert(Worker::Solver);
    player.reveal(1, 1);
    player.lose();
    player.send(GameAction::NewGame);
    player.make_progress();
    player.browser.release(Worker::Solver);
    assert_eq!(digests(&player), []);

    player.send(GameAction::SetPaused(true));
    assert_ne!(digests(&player)[0].ending, Ending::Won);
}

#[test]
fn a_slow_position_comes_back_until_it_is_solved_without_help() {
    let mut player = Player::new();
    win_with_stall(&mut player, 3000);
    let (id, position) = (player.game().id, player.game().game.rewound(3));
    player.send(GameAction::NewGame);
    let waiting = |player: &Player| {
        let records = &player.state().records;
        records.training().slow_positions(records.progress())
    };
    for (is_helped, left) in [(true, vec![(id, 3)]), (false, vec![])] {
        player.send(CoachAction::Practise(Topic::Slow(id)));
        assert_eq!(player.state().board(), &*position);
        if is_helped {
            player.send(CoachAction::Hint);
            player.reload();
        }
        player.solve();
        assert_eq!(waiting(&player), left);
    }
}

//! A board is known however it arrives. Each flow is seen from both ends.

use minesweeper_core::{CoachAction, GameAction, LinkAction, Notice, ReviewAction, Sheet};
use minesweeper_engine::{Position, Solver};
use minesweeper_model::{Attempt, Category, Mode, Origin, Setting, Standing, link};

use crate::harness::{Browser, Player};

/// Takes `ms`, and then opens whatever is safe by the mines as they lie at each moment.
fn win_in(player: &mut Player, ms: u32) {
    player.reveal(4, 4);
    player.wait(ms);
    while player.state().can_hint() {
        let odds = Solver::new().solve(&Position::of(player.state().board()));
        let cell = odds.unwrap().safe().next().unwrap_or_else(|| player.covered_safe_cells()[0]);
        player.reveal(cell.x, cell.y);
    }
    assert!(player.game().outcome().unwrap().is_win());
}

fn share(player: &mut Player) -> String {
    player.open(Sheet::Share(player.game().id, None));
    player.send(LinkAction::ShareChallenge(String::new()));
    player.shared_link()
}

fn times(player: &Player) -> (u32, u32) {
    let result = player.state().screen.finished_race().unwrap().result().unwrap();
    (result.own_ms, result.rival_ms)
}

#[test]
fn a_race_that_comes_back_tells_its_sender_who_won_and_offers_a_rematch() {
    for board in ["new=9x9x10&mode=no-guess", "new=9x9x10&mode=fair", "daily"] {
        for friend_ms in [3000, 5000, 7000] {
            let (mut sender, mut friend) = (Player::new(), Player::on_another_device());
            sender.follow(board);
            win_in(&mut sender, 5000);
            let (own, link) = (sender.game().clone(), share(&mut sender));
            friend.follow(&link);
            win_in(&mut friend, friend_ms);
            assert_eq!(
                friend.game().race_result().map(|race| (race.own_ms, race.rival_ms)),
                Some((friend_ms, 5000))
            );
            friend.send(LinkAction::SendBack(String::new()));

            sender.send(GameAction::NewGame);
            let live = sender.make_progress();
            sender.browser.open_tab(Some(&friend.shared_link()));
            sender.reload();
            assert_eq!(times(&sender), (5000, friend_ms), "{board}");
            sender.send(GameAction::Rematch);
            let rematch = sender.game();
            assert_eq!(
                (rematch.game.level(), rematch.game.layout(), rematch.standing()),
                (own.game.level(), None, Standing::Ranked)
            );
            assert_eq!(sender.shelf(), [live]);
        }
    }
}

#[test]
fn a_link_that_the_player_sent_is_not_a_friends() {
    for board in ["new=9x9x10", "daily"] {
        let (mut sender, mut friend) = (Player::new(), Player::on_another_device());
        sender.follow(board);
        win_in(&mut sender, 5000);
        friend.follow(&share(&mut sender));
        win_in(&mut friend, 4000);
        friend.send(LinkAction::SendBack(String::new()));
        for mut player in [sender, friend] {
            player.browser.open_tab(Some(&player.shared_link()));
            assert_eq!(
                (player.notice(), player.game().rival()),
                (Some(&Notice::OwnLink), None),
                "{board}"
            );
        }
    }
}

#[test]
fn a_reply_is_set_beside_the_very_game_that_was_sent() {
    let (mut sender, mut friend) = (Player::new(), Player::on_another_device());
    win_in(&mut sender, 9000);
    share(&mut sender);
    sender.review(sender.game().id);
    sender.send(ReviewAction::PlayOn(0));
    win_in(&mut sender, 2000);
    friend.follow(&share(&mut sender));
    win_in(&mut friend, 5000);
    friend.send(LinkAction::SendBack(String::new()));
    sender.follow(&friend.shared_link());
    assert_eq!(times(&sender), (2000, 5000));
}

#[test]
fn a_daily_board_counts_for_the_friend_however_it_is_sent() {
    let mut sender = Player::new();
    sender.follow("daily");
    sender.reveal(0, 0);
    sender.wait(500);
    sender.lose();
    sender.send(GameAction::PlayAgain);
    win_in(&mut sender, 5000);
    // Earlier releases sent it with no date.
    let unnamed =
        link::challenge_fragment(&Attempt { origin: Origin::Own, ..sender.game().clone() });
    for link in [share(&mut sender), unnamed] {
        let mut friend = Player::on_another_device();
        friend.follow(&link);
        win_in(&mut friend, 4000);
        assert_eq!(
            (friend.daily_stars(), friend.game().race_result().unwrap().rival_ms),
            (1, 5000)
        );
    }
}

#[test]
fn a_second_go_does_not_turn_a_lost_race_into_a_win() {
    let boards = ["new=9x9x10", "new=9x9x10&mode=fair", "daily"];
    for (board, has_help) in boards.into_iter().flat_map(|board| [(board, false), (board, true)]) {
        let (mut sender, mut friend) = (Player::new(), Player::on_another_device());
        sender.follow(board);
        win_in(&mut sender, 5000);
        friend.follow(&share(&mut sender));
        let invitation = Notice::Invitation(Origin::Challenge(Some(5000)));
        assert_eq!(friend.notice(), Some(&invitation), "{board}");
        friend.reveal(4, 4);
        friend.wait(500);
        if has_help {
            friend.send(CoachAction::Hint);
        }
        friend.lose();
        friend.send(GameAction::PlayAgain);
        win_in(&mut friend, 1000);
        let (link, mut other) = (share(&mut friend), Player { browser: Browser::new(3) });
        sender.follow(&link);
        other.follow(&link);
        assert_eq!(
            (sender.state().screen.finished_race(), other.game().rival()),
            (None, None),
            "{board}"
        );
    }
}

#[test]
fn a_sender_who_was_beaten_sends_no_time_from_practice() {
    let (mut sender, mut friend) = (Player::new(), Player::on_another_device());
    win_in(&mut sender, 5000);
    friend.follow(&share(&mut sender));
    win_in(&mut friend, 3000);
    sender.follow(&share(&mut friend));
    sender.send(GameAction::PractiseRace);
    win_in(&mut sender, 1000);
    friend.follow(&share(&mut sender));
    assert_eq!(friend.notice(), Some(&Notice::BoardSeenBefore { friend_ms: None }));
}

#[test]
fn a_lost_race_offers_a_rematch_in_the_players_own_mode() {
    let (mut sender, mut friend) = (Player::new(), Player::on_another_device());
    win_in(&mut sender, 5000);
    friend.send(Setting::Mode(Mode::Classic));
    friend.follow(&share(&mut sender));
    friend.reveal(4, 4);
    friend.wait(500);
    friend.lose();
    friend.send(GameAction::Rematch);
    let level = sender.game().game.level().unwrap();
    assert_eq!(friend.game().category(), Some(Category { level, mode: Mode::Classic }));
}

#[test]
fn every_way_to_share_a_raced_game_sends_the_same_reply() {
    let (mut sender, mut friend) = (Player::new(), Player::on_another_device());
    sender.follow("new=9x9x10&mode=fair");
    win_in(&mut sender, 5000);
    let link = share(&mut sender);
    friend.follow(&link);
    win_in(&mut friend, 3000);
    let reply = share(&mut friend);
    friend.reload();
    friend.follow(&link);
    friend.send(LinkAction::SendBack(String::new()));
    assert!(reply.contains("&re=") && friend.shared_link() == reply, "{reply}");
}

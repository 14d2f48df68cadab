//! Every mode on every shape, with each of the features that a game can meet.

use minesweeper_core::{CoachAction, GameAction, LinkAction, ReviewAction, Sheet};
use minesweeper_engine::{Coord, Odds, Position, Shape, Solver, Status, Verdict};
use minesweeper_model::{Outcome, Rule, Setting, Standing};

use crate::harness::Player;

const MODES: [&str; 4] = ["no-guess", "fair", "random", "random&first=safe"];

/// Calls `check` with a player who has made the first move, once for each mode on each shape.
fn on_every_board(check: impl Fn(Player)) {
    for (shape, mode) in Shape::ALL.iter().flat_map(|shape| MODES.map(|mode| (shape, mode))) {
        println!("{mode} on {shape}");
        let mut player = Player::new();
        player.follow(&format!("new=9x9x20&shape={shape}&mode={mode}"));
        player.reveal(4, 4);
        check(player);
    }
}

fn odds(player: &Player) -> Odds {
    Solver::new().solve(&Position::of(&player.game().game)).unwrap()
}

/// Opens a proved cell if there is one, since fair play punishes any other.
fn open_a_safe_cell(player: &mut Player) {
    let Coord { x, y } = odds(player).safe().next().unwrap_or(player.covered_safe_cells()[0]);
    player.wait(100);
    player.reveal(x, y);
}

fn win(player: &mut Player) {
    while player.game().status() == Status::Playing {
        open_a_safe_cell(player);
    }
    assert_eq!(player.game().status(), Status::Won);
}

fn open_a_proved_mine(player: &mut Player) {
    while odds(player).mines().next().is_none() {
        open_a_safe_cell(player);
    }
    let Coord { x, y } = odds(player).mines().next().unwrap();
    player.reveal(x, y);
    assert_eq!(player.game().status(), Status::Lost);
}

fn link_from(player: &mut Player, action: LinkAction) -> Player {
    player.open(Sheet::Share(player.game().id, None));
    player.send(action);
    let mut friend = Player::on_another_device();
    friend.follow(&player.shared_link());
    friend
}

#[test]
fn a_hint_is_played_and_costs_the_record() {
    on_every_board(|mut player| {
        while odds(&player).safe().next().is_none() {
            open_a_safe_cell(&mut player);
        }
        let covered = player.covered_safe_cells().len();
        (0..3).for_each(|_| player.send(CoachAction::Hint));
        assert!(player.covered_safe_cells().len() < covered);
        win(&mut player);
        assert_eq!(player.game().standing(), Standing::Assisted);
        assert_eq!(player.state().records.best_times().all(), []);
    });
}

#[test]
fn a_loss_is_undone_and_the_game_goes_on_by_the_same_rules() {
    on_every_board(|mut player| {
        let mode = player.game().mode;
        open_a_proved_mine(&mut player);
        player.send(ReviewAction::Undo);
        player.reload();
        win(&mut player);
        assert_eq!(player.game().mode, mode);
        assert_eq!(player.history(), [Outcome::Lost, Outcome::Won]);
    });
}

#[test]
fn a_review_judges_every_move_and_its_par_wins() {
    on_every_board(|mut player| {
        win(&mut player);
        let won = player.game().game.clone();
        player.send(ReviewAction::OpenCurrent);
        player.reload();
        let verdicts = player.state().table.replay().unwrap().verdicts();
        assert_eq!(verdicts.len(), won.moves().len());
        let is_sound = |verdict: &Verdict| {
            matches!(verdict, Verdict::FirstMove | Verdict::Proved | Verdict::ForcedGuess { .. })
        };
        assert!(verdicts.iter().all(is_sound), "{verdicts:?}");

        player.send(ReviewAction::WatchPar(true));
        player.wait(60_000);
        let par = player.state().table.replay().unwrap().position();
        assert!(player.state().table.shows_par() && par.status() == Status::Won);
        assert!(par.clicks() <= won.clicks());
    });
}

#[test]
fn a_friend_races_the_win_and_watches_its_replay() {
    on_every_board(|mut player| {
        win(&mut player);
        let won = player.game().clone();
        let mut friend = link_from(&mut player, LinkAction::ShareChallenge(String::new()));
        assert_eq!(friend.game().rule() == Rule::FairPlay, won.rule() == Rule::FairPlay);
        friend.reveal(4, 4);
        friend.reload();
        win(&mut friend);
        assert_eq!(friend.game().race_result().unwrap().rival_ms, won.time_ms);

        let friend = link_from(&mut player, LinkAction::ShareReplay);
        assert_eq!(friend.state().table.replay().unwrap().attempt().game, won.game);
    });
}

#[test]
fn the_best_time_is_raced_in_a_ranked_game() {
    on_every_board(|mut player| {
        win(&mut player);
        let best_ms = player.game().time_ms;
        player.send(Setting::RaceBest(true));
        player.send(GameAction::NewGame);
        player.reveal(4, 4);
        player.reload();
        win(&mut player);
        assert_eq!(player.game().race_result().unwrap().rival_ms, best_ms);
        assert_eq!(player.state().records.best_times().all().len(), 2);
    });
}

#[test]
fn a_game_goes_on_in_a_second_tab_and_from_a_backup() {
    on_every_board(|mut player| {
        open_a_safe_cell(&mut player);
        let begun = player.game().clone();
        let mut elsewhere = Player::on_another_device();
        elsewhere.import(&player.export_backup());
        elsewhere.send(GameAction::TakeBack(begun.id));
        player.browser.open_tab(None);
        for mut player in [player, elsewhere] {
            assert_eq!(player.game().game, begun.game);
            player.resume();
            win(&mut player);
            let [best] = player.state().records.best_times().all() else { panic!() };
            assert_eq!(
                (Some(best.category), player.history()),
                (begun.category(), vec![Outcome::Won])
            );
        }
    });
}

//! Fair play, in which the mines move before a guess.

use minesweeper_core::{
    BoardView, CoachAction, GameAction, LinkAction, Notice, ReviewAction, Sheet, Worker,
};
use minesweeper_engine::{Coord, Mark, Move, MoveKind, Position, Solver, Status, Tile, Verdict};
use minesweeper_model::{Mode, Outcome, Rival, Rule, link};

use crate::harness::Player;

/// After 1,0 the 1 has its mine on either side, and no cell is safe.
const COIN_FLIP: &str = "*...*.";

fn at_a_coin_flip() -> Player {
    let mut player = Player::on(&format!("{COIN_FLIP}&mode=fair"));
    player.reveal(1, 0);
    player
}

fn on_expert() -> Player {
    let mut player = Player::new();
    player.follow("new=30x16x99&mode=fair");
    player.reveal(15, 8);
    player
}

/// A provably safe cell if there is one. Otherwise it is any that is not a proved mine.
fn sound_move(player: &Player) -> Coord {
    let game = &player.game().game;
    let odds = Solver::new().solve(&Position::of(game)).unwrap();
    let guess = game.size().cells().find(|&cell| odds.chance(cell).is_some_and(|risk| risk < 1.0));
    odds.safe().next().or(guess).unwrap()
}

fn win_soundly(player: &mut Player) {
    while player.game().status() == Status::Playing {
        let cell = sound_move(player);
        player.wait(100);
        player.reveal(cell.x, cell.y);
    }
    assert_eq!(player.game().status(), Status::Won);
}

#[test]
fn a_forced_guess_is_safe_and_the_moved_mines_are_saved() {
    let mut player = at_a_coin_flip();
    player.reveal(0, 0);
    player.reload();
    assert_eq!(player.game().game.tile(Coord::new(0, 0)), Tile::Open(0));
    assert_eq!(player.game().rule(), Rule::FairPlay);
    player.reveal(2, 0);
    assert_eq!(player.game().status(), Status::Lost, "that is now a proved mine");
}

#[test]
fn a_needless_guess_is_a_mine_and_the_missed_cell_is_shown() {
    let mut player = Player::on("*...../......&mode=fair");
    player.reveal(1, 0);
    player.reveal(0, 1);
    assert_eq!(player.game().status(), Status::Lost);
    let marks = BoardView::of(player.state()).marks;
    assert!(matches!(marks[..], [(Coord { x: 3.., .. }, Mark::Safe)]), "{marks:?}");
    player.send(ReviewAction::ShowLastMove);
    let pages = player.state().story().unwrap().pages();
    assert!(pages[0].lines[0].id == "coach-fair-needless-guess" && pages.len() > 1);
    player.send(ReviewAction::Undo);
    assert_eq!(player.game().rule(), Rule::FairPlay);
}

#[test]
fn sound_play_wins_expert_and_sets_a_record_of_its_own() {
    let mut player = on_expert();
    win_soundly(&mut player);
    let [best] = player.state().records.best_times().all() else { panic!() };
    assert_eq!((best.category.mode, player.history()), (Mode::Fair, vec![Outcome::Won]));
    assert_eq!(player.browser.database.game(best.id).unwrap().game, player.game().game);
}

#[test]
fn a_hint_that_has_to_guess_is_safe_too() {
    let mut player = Player::on("*.*..*&mode=fair");
    player.reveal(4, 0);
    for _ in 0..30 {
        player.send(CoachAction::Hint);
    }
    assert_eq!(player.game().status(), Status::Won);
}

#[test]
fn a_proved_click_does_not_wait_for_the_solver() {
    let mut player = on_expert();
    for _ in 0..100 {
        let odds = Solver::new().solve(&Position::of(&player.game().game)).unwrap();
        let cell = sound_move(&player);
        player.browser.held_workers.insert(Worker::Solver);
        player.reveal(cell.x, cell.y);
        assert_eq!(player.game().game.tile(cell).can_open(), odds.chance(cell) > Some(0.0));
        player.browser.release(Worker::Solver);
    }
}

#[test]
fn clicks_that_come_during_a_ruling_are_played_in_order() {
    let mut player = at_a_coin_flip();
    player.browser.held_workers.insert(Worker::Solver);
    player.reveal(0, 0);
    player.flag(2, 0);
    player.reveal(2, 0);
    player.flag(5, 0);
    assert_eq!(player.game().game.moves().len(), 1);
    player.browser.release(Worker::Solver);
    let columns = player.game().game.moves().iter().map(|timed| timed.played.cell.unwrap().x);
    assert_eq!(
        (Vec::from_iter(columns), player.game().status()),
        (vec![1, 0, 2, 2, 5], Status::Playing)
    );
}

#[test]
fn a_waiting_click_never_reaches_the_next_game() {
    let mut player = at_a_coin_flip();
    player.browser.held_workers.insert(Worker::Solver);
    player.reveal(0, 0);
    player.reveal(3, 0);
    player.send(GameAction::NewGame);
    player.browser.release(Worker::Solver);
    assert!(player.game().game.moves().is_empty());
}

#[test]
fn with_no_solver_a_guess_is_not_played_and_the_player_is_told() {
    let mut player = at_a_coin_flip();
    player.browser.held_workers.insert(Worker::Solver);
    player.reveal(0, 0);
    player.wait(20_000);
    assert_eq!(
        (player.game().status(), player.notice()),
        (Status::Playing, Some(&Notice::RulingFailed))
    );
}

#[test]
fn links_keep_the_rule_and_a_ghost_keeps_to_its_own_mines() {
    let mut player = on_expert();
    win_soundly(&mut player);
    player.open(Sheet::Share(player.game().id, None));
    player.send(LinkAction::ShareReplay);
    let mut friend = Player::on_another_device();
    friend.follow(&player.shared_link());
    friend.send(ReviewAction::PlayOn(5));
    assert_eq!(friend.game().rule(), Rule::FairPlay);

    player.send(LinkAction::ShareChallenge(String::new()));
    let mut friend = Player::on_another_device();
    friend.follow(&player.shared_link());
    friend.reveal(15, 8);
    friend.reload();
    let attempt = friend.game();
    assert!(
        attempt.rule() == Rule::FairPlay && matches!(attempt.rival(), Some((Rival::Friend, _)))
    );
    let other_mines = COIN_FLIP.parse().unwrap();
    assert_eq!(attempt.ghost.as_ref().unwrap().game(&other_mines).status(), Status::Won);
}

#[test]
fn a_chord_on_a_guessed_flag_gets_one_free_guess_and_not_seven() {
    let mut player = Player::on("*.*.*../.*...*./*...*../.*...*./*.*.*.*&mode=fair");
    player.reveal(3, 2);
    player.flag(2, 1);
    player.reveal(3, 2);
    let last = player.game().game.moves().last().unwrap().played;
    assert_eq!(
        (last, player.game().status()),
        (Move::new(MoveKind::Reveal, Coord::new(3, 1)), Status::Playing)
    );
}

#[test]
fn a_challenge_goes_on_from_its_link_after_its_mines_have_moved() {
    let (link, mut player) = (link::challenge_fragment(at_a_coin_flip().game()), Player::new());
    player.follow(&link);
    player.reveal(1, 0);
    player.reveal(0, 0);
    let id = player.game().id;
    player.follow(&link);
    assert_eq!(player.game().id, id);
}

#[test]
fn a_needless_chord_on_flags_that_were_right_is_blamed_on_the_guess_and_not_on_a_flag() {
    let mut player = Player::on(
        ".**..*../*......*/......*./.......*/*.....*./*..*..../....*.*./.*......&mode=fair",
    );
    player.reveal(3, 3);
    for (x, y) in [(1, 0), (2, 0), (0, 1)] {
        player.flag(x, y);
    }
    player.reveal(1, 1);
    let loss = player.state().results.loss(player.game().id).unwrap();
    assert!(matches!(loss.verdict, Verdict::NeedlessGuess { .. }), "{loss:?}");
    let said = Vec::from_iter(loss.reason.iter().flat_map(|page| &page.lines).map(|line| &line.id));
    assert_eq!(said, ["coach-fair-chord", "coach-fair-loss"]);
    let verdict = loss.verdict;
    player.send(ReviewAction::ShowLastMove);
    assert_eq!(player.state().table.replay().unwrap().verdicts().last(), Some(&verdict));
}

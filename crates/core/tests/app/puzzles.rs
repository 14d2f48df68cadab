//! Puzzles, in which only a proved cell opens.

use minesweeper_core::{
    BoardView, CoachAction, Notice, PuzzleAction, ScreenAction, Sheet, Solving, TaskResult, Worker,
};
use minesweeper_engine::{
    CampaignId, Coord, Mark, Position, PuzzleRules, Size, Solver, Status, Tier, Tile,
};
use minesweeper_model::{
    PuzzleId, PuzzleResult, Setting,
    link::{LinkError, seal},
};

use crate::harness::Player;

const ID: CampaignId = CampaignId { chapter: 2, number: 7 };

fn in_puzzle() -> Player {
    let mut player = Player::new();
    player.follow("puzzle=2-7");
    player
}

fn solving(player: &Player) -> &Solving {
    player.state().table.puzzle().unwrap()
}

fn position(player: &Player) -> Position {
    Position::of(player.state().board())
}

fn result(player: &Player) -> Option<PuzzleResult> {
    player.state().records.puzzles().campaign_result(ID)
}

fn step(player: &mut Player) {
    let cell = player.provably_safe_cell();
    player.reveal(cell.x, cell.y);
}

/// One of `cells` that could be either thing.
fn unproved(player: &Player, cells: Vec<Coord>) -> Coord {
    let odds = Solver::new().solve(&position(player)).unwrap();
    cells.into_iter().find(|&cell| odds.chance(cell).unwrap().fract() > 0.0).unwrap()
}

#[test]
fn a_solve_with_no_refusal_and_no_hint_earns_a_star_and_leads_on() {
    let mut player = in_puzzle();
    player.solve();
    assert_eq!(result(&player), Some(PuzzleResult::Star));
    assert!(player.history().is_empty());
    player.send(PuzzleAction::Next);
    player.send(PuzzleAction::Next);
    assert_eq!(solving(&player).attempt().id(), PuzzleId::Campaign(CampaignId { number: 8, ..ID }));
}

#[test]
fn a_lucky_click_is_refused_just_as_a_click_on_a_mine_is() {
    for cells in [Player::covered_safe_cells, Player::covered_mines] {
        let mut player = in_puzzle();
        let (before, cell) = (position(&player), unproved(&player, cells(&player)));
        player.reveal(cell.x, cell.y);
        assert_eq!(position(&player), before);
        let marks = BoardView::of(player.state()).marks;
        assert!(marks.contains(&(cell, Mark::SupposedMine)));
        assert!((2..=6).contains(&marks.len()), "{marks:?}");

        player.reload();
        player.solve();
        assert_eq!(result(&player), Some(PuzzleResult::Solved));
        player.send(PuzzleAction::StartAgain);
        player.solve();
        assert_eq!(result(&player), Some(PuzzleResult::Star));
    }
}

#[test]
fn starting_again_can_be_undone_unless_there_was_help() {
    for is_helped in [false, true] {
        let mut player = in_puzzle();
        let start = position(&player);
        step(&mut player);
        let further = position(&player);
        if is_helped {
            player.send(CoachAction::Hint);
        }
        player.send(PuzzleAction::StartAgain);
        player.send(PuzzleAction::Undo);
        assert_eq!(position(&player), if is_helped { start } else { further });
    }
}

#[test]
fn a_tap_on_a_knights_number_is_no_chord() {
    let mut player = Player::new();
    player.follow("puzzle=9-1");
    let game = player.state().board().clone();
    let covered =
        |cell| Vec::from_iter(game.size().neighbours(cell).filter(|&c| game.tile(c).can_open()));
    let is_undecided_one =
        |&cell: &Coord| game.tile(cell) == Tile::Open(1) && covered(cell).len() > 1;
    let one = game.size().cells().find(is_undecided_one).unwrap();
    player.flag(covered(one)[0].x, covered(one)[0].y);
    player.reveal(one.x, one.y);
    assert_eq!(position(&player), Position::of(&game));
    assert!(!solving(&player).attempt().help().is_given());
}

#[test]
fn hints_solve_it_but_cost_the_star_as_the_odds_do() {
    let mut player = in_puzzle();
    for _ in 0..200 {
        player.send(CoachAction::Hint);
    }
    assert_eq!(result(&player), Some(PuzzleResult::Solved));

    let mut player = in_puzzle();
    player.send(CoachAction::ToggleOdds);
    assert!(solving(&player).attempt().help().is_given());
}

#[test]
fn pencil_marks_open_nothing_and_are_cleared_at_once_and_undone() {
    let mut player = in_puzzle();
    let (before, mines) = (position(&player), player.covered_mines());
    player.send(PuzzleAction::TogglePencil);
    player.reveal(mines[0].x, mines[0].y);
    player.flag(mines[1].x, mines[1].y);
    player.reload();
    let marks = [(mines[0], false), (mines[1], true)];
    assert_eq!(
        (solving(&player).pencilled().pencil_marks(), position(&player)),
        (&marks[..], before)
    );
    player.send(PuzzleAction::ClearPencilMarks);
    assert!(BoardView::of(player.state()).marks.is_empty());
    player.send(PuzzleAction::Undo);
    assert_eq!(solving(&player).pencilled().pencil_marks(), marks);
    assert!(!solving(&player).attempt().help().is_given());
}

#[test]
fn what_was_proved_by_a_cell_that_undo_has_covered_is_refused_again() {
    let mut player = in_puzzle();
    let start = position(&player);
    let odds = Solver::new().solve(&start).unwrap();
    let mut steps = 0;
    while odds.chance(player.provably_safe_cell()) == Some(0.0) {
        step(&mut player);
        steps += 1;
    }
    let later = player.provably_safe_cell();
    (0..steps).for_each(|_| player.send(PuzzleAction::Undo));
    player.reveal(later.x, later.y);
    assert_eq!(position(&player), start);
}

#[test]
fn the_easy_steps_leave_only_stalls_and_trust_no_unproved_flag() {
    let mut player = in_puzzle();
    player.send(Setting::EasySteps(true));
    let guess = unproved(&player, player.covered_mines());
    player.flag(guess.x, guess.y);
    assert_eq!(player.state().board().tile(guess), Tile::Covered);
    assert!(BoardView::of(player.state()).marks.contains(&(guess, Mark::SupposedSafe)));
    while player.state().board().status() == Status::Playing {
        let flags = Vec::from_iter(player.state().board().flags());
        let settled = position(&player).settled_by_one_number(&flags).unwrap();
        assert!(settled.iter().all(|(cell, _)| flags.contains(cell)));
        step(&mut player);
    }
    assert_eq!(result(&player), Some(PuzzleResult::Solved));
}

#[test]
fn quick_clicks_wait_in_order_for_a_slow_solver() {
    let (mut ahead, mut player) = (in_puzzle(), Player::new());
    player.browser.held_workers.insert(Worker::Solver);
    player.follow("puzzle=2-7");
    while ahead.state().board().status() == Status::Playing {
        let cell = ahead.provably_safe_cell();
        ahead.reveal(cell.x, cell.y);
        player.reveal(cell.x, cell.y);
    }
    assert_eq!(result(&player), None);
    player.browser.release(Worker::Solver);
    assert_eq!(result(&player), Some(PuzzleResult::Star));
}

#[test]
fn a_half_done_puzzle_follows_another_tab_and_outlives_the_browser() {
    let mut player = in_puzzle();
    step(&mut player);
    player.browser.open_window(Some("puzzle=2-7"));
    step(&mut player);
    let further = position(&player);
    player.browser.switch_to(0);
    assert_eq!(position(&player), further);

    player.wait(1000);
    player.browser.kill();
    let records = &player.state().records;
    assert_eq!(records.puzzles().next_in_campaign(), Some(ID));
    player.send(PuzzleAction::Open(ID));
    assert_eq!(position(&player), further);
}

#[test]
fn backups_carry_stars_and_half_done_puzzles_and_an_older_one_undoes_nothing() {
    let mut player = in_puzzle();
    step(&mut player);
    let (early, half_done) = (player.export_backup(), position(&player));
    player.solve();
    let late = player.export_backup();

    let mut other = Player::on_another_device();
    other.import(&early);
    other.send(PuzzleAction::Open(ID));
    assert_eq!(position(&other), half_done);
    other.import(&late);
    other.import(&early);
    assert!(solving(&other).attempt().is_solved());
    assert_eq!(result(&other), Some(PuzzleResult::Star));
}

#[test]
fn the_game_in_play_waits_behind_a_puzzle() {
    let mut player = Player::under_way();
    let game = player.game().game.clone();
    player.follow("puzzle=2-7");
    step(&mut player);
    player.wait(5000);
    player.send(ScreenAction::WentBack { depth: 0 });
    assert_eq!((player.state().board(), player.clock_ms()), (&**game, 1000));
}

#[test]
fn an_endless_puzzle_counts_once_and_travels_in_a_link() {
    let (tier, mut player) = (Tier::Chains, Player::new());
    player.send(PuzzleAction::Make(tier, Size::new(6, 6).unwrap(), PuzzleRules::NONE));
    let start = position(&player);
    for _ in 0..2 {
        player.send(PuzzleAction::StartAgain);
        player.solve();
    }
    assert_eq!(player.state().records.puzzles().endless_results(tier), [1, 1]);

    player.send(PuzzleAction::Share);
    let mut friend = Player::on_another_device();
    friend.follow(&player.shared_link());
    assert_eq!(
        (solving(&friend).attempt().id(), position(&friend)),
        (PuzzleId::Endless(tier), start)
    );
}

#[test]
fn making_a_puzzle_shows_progress_and_can_be_cancelled() {
    let mut player = Player::new();
    player.browser.held_workers.insert(Worker::Solver);
    player.open(Sheet::EndlessPuzzles);
    player.send(PuzzleAction::Make(Tier::Pairs, Size::new(6, 6).unwrap(), PuzzleRules::NONE));
    player.wait(300);
    assert_eq!(player.state().puzzle_progress(), Some(0));
    player.send(PuzzleAction::CancelMaking);
    player.browser.release(Worker::Solver);
    assert_eq!((player.state().puzzle_progress(), player.state().table.study()), (None, None));
}

#[test]
fn a_link_to_no_puzzle_says_why() {
    let coin_flip = seal(b"*.bbb/bbbbb/bbbbb/bbbbb/bbbbb");
    for (link, error) in [
        ("99-1".into(), LinkError::NoSuchPuzzle),
        ("seven".into(), LinkError::NoSuchPuzzle),
        (coin_flip[..20].to_owned(), LinkError::Cut),
        (seal(b"*o.."), LinkError::Altered),
        (coin_flip, LinkError::Unsolvable),
    ] {
        let mut player = Player::new();
        player.follow(&format!("puzzle={link}"));
        assert_eq!(player.notice(), Some(&Notice::Result(TaskResult::BadLink(error))), "{link}");
    }
}

#[test]
fn the_pencil_and_undo_keep_their_meaning_while_a_move_waits() {
    let mut player = Player::new();
    player.browser.held_workers.insert(Worker::Solver);
    player.follow("puzzle=2-7");
    let (start, mines) = (position(&player), player.covered_mines());
    player.flag(mines[0].x, mines[0].y);
    player.reveal(mines[1].x, mines[1].y);
    player.send(PuzzleAction::Undo);
    assert_eq!(player.state().board().tile(mines[0]), Tile::Flag);

    let easy = start.settled_by_one_number(&[]).unwrap();
    let odds = Solver::new().solve(&start).unwrap();
    let hard = odds.safe().find(|&cell| !easy.contains(&(cell, false))).unwrap();
    player.reveal(hard.x, hard.y);
    player.send(PuzzleAction::TogglePencil);
    player.reveal(mines[1].x, mines[1].y);
    player.send(PuzzleAction::TogglePencil);
    player.browser.release(Worker::Solver);
    assert!(
        !player.state().board().tile(hard).can_open()
            && !solving(&player).attempt().help().is_given()
    );
    assert_eq!(solving(&player).pencilled().pencil_marks(), [(mines[1], false)]);
}

#[test]
fn a_restart_on_another_device_does_not_undo_a_further_go() {
    let (mut other, mut player) = (Player::on_another_device(), in_puzzle());
    other.follow("puzzle=2-7");
    other.send(PuzzleAction::StartAgain);
    step(&mut player);
    let further = position(&player);
    player.import(&other.export_backup());
    assert_eq!(position(&player), further);
}

//! Drills and runs.

use minesweeper_core::{
    BoardStatus, CoachAction, Command, Notice, ScreenAction, Sheet, SoundCue, TaskResult, Worker,
    WorkoutAction,
};
use minesweeper_engine::{Mark, Pattern};
use minesweeper_model::{Setting, Topic, Workout, link::LinkError};

use crate::harness::Player;

fn on_run(link: &str) -> Player {
    let mut player = Player::new();
    player.follow(link);
    player
}

fn workout(player: &Player) -> &Workout {
    player.state().table.working_out().unwrap().workout()
}

fn answer(player: &mut Player, after_ms: u32) {
    player.wait(after_ms);
    let cell = player.provably_safe_cell();
    player.reveal(cell.x, cell.y);
}

fn miss(player: &mut Player, after_ms: u32) {
    player.wait(after_ms);
    let mine = player.covered_mines()[0];
    player.reveal(mine.x, mine.y);
}

#[test]
fn a_run_lasts_three_minutes_from_the_first_move_less_ten_seconds_a_miss() {
    let mut player = on_run("run=7");
    answer(&mut player, 60_000);
    answer(&mut player, 1000);
    miss(&mut player, 1000);
    player.wait(167_500);
    assert_eq!((workout(&player).left_ms(), workout(&player).score()), (500, 2));

    answer(&mut player, 500);
    assert_eq!((workout(&player).is_over(), workout(&player).score()), (true, 2));
}

#[test]
fn the_next_position_does_not_wait_for_the_solver_and_the_clock_does() {
    let mut player = on_run("run=7");
    player.browser.held_workers.insert(Worker::Solver);
    (0..4).for_each(|_| answer(&mut player, 100));
    player.wait(3000);
    assert_eq!((workout(&player).score(), workout(&player).left_ms()), (4, 179_700));
}

#[test]
fn the_clock_stops_and_the_cells_are_hidden_while_the_player_is_away() {
    let away: [fn(&mut Player); 3] =
        [|player| player.browser.hide(), |player| player.open(Sheet::Menu), Player::reload];
    for leave in away {
        let mut player = on_run("run=7");
        answer(&mut player, 0);
        let position = player.state().board().clone();
        player.wait(1234);
        leave(&mut player);
        player.wait(20_000);
        assert_eq!(
            (player.board_status(), workout(&player).left_ms()),
            (BoardStatus::Paused, 178_766)
        );

        player.browser.show();
        player.send(ScreenAction::CloseSheet);
        player.resume();
        player.wait(1000);
        assert_eq!((player.state().board(), workout(&player).left_ms()), (&position, 177_766));
    }
}

#[test]
fn the_days_run_has_one_first_go_however_it_is_left() {
    let leave: [fn(&mut Player); 3] = [
        |player| player.send(ScreenAction::WentBack { depth: 0 }),
        |player| player.browser.open_tab(None),
        |player| player.browser.kill(),
    ];
    for leave in leave {
        let mut player = Player::new();
        let open = WorkoutAction::OpenRun(Some(player.state().today.run_seed()));
        player.send(open.clone());
        miss(&mut player, 0);
        player.wait(1250);
        leave(&mut player);
        player.send(open);
        assert_eq!(workout(&player).misses().len(), 1);
        assert!(workout(&player).left_ms() <= 169_000);
    }
}

#[test]
fn a_run_that_is_begun_in_another_window_takes_the_place_of_the_untouched_one() {
    let mut player = on_run("run=7");
    player.browser.open_window(Some("run=7"));
    miss(&mut player, 0);
    player.browser.switch_to(0);
    assert_eq!(
        (workout(&player).misses().len(), player.state().records.training().runs().count()),
        (1, 1)
    );
}

#[test]
fn a_shared_run_has_the_same_positions_and_a_score_to_beat_but_practice_sets_none() {
    let mut player = on_run("run");
    let first = player.state().board().clone();
    answer(&mut player, 0);
    player.wait(181_000);
    player.send(WorkoutAction::Share(String::new()));
    let mut friend = Player::on_another_device();
    friend.follow(&player.shared_link());
    assert_eq!((friend.state().board(), workout(&friend).to_beat), (&first, Some(1)));

    player.send(WorkoutAction::Practise);
    (0..3).for_each(|_| answer(&mut player, 500));
    player.wait(180_000);
    player.send(WorkoutAction::Share(String::new()));
    assert!(!player.shared_link().contains("score"));
    player.send(WorkoutAction::Again);
    assert_eq!(player.state().records.training().best_beside(workout(&player)), Some(1));
}

#[test]
fn a_tap_that_was_under_way_when_the_time_ran_out_keeps_the_result() {
    let mut player = on_run("run=7");
    answer(&mut player, 0);
    player.wait(workout(&player).left_ms() + 200);
    player.send(WorkoutAction::Again);
    assert!(workout(&player).is_over());

    player.wait(400);
    player.send(WorkoutAction::Again);
    assert_eq!(workout(&player).answered(), 0);
}

#[test]
fn each_miss_comes_back_with_its_proof() {
    let mut player = on_run("run=7");
    answer(&mut player, 0);
    let position = player.state().board().clone();
    miss(&mut player, 500);
    player.wait(180_000);
    player.send(WorkoutAction::ShowMiss(Some(0)));
    assert_eq!(player.state().board(), &position);
    let last_page = player.state().story().unwrap().pages().last().unwrap();
    assert!(last_page.marks.iter().any(|&(_, mark)| matches!(mark, Mark::Mine | Mark::Safe)));

    player.send(CoachAction::Dismiss);
    assert_eq!((player.state().story(), workout(&player).score()), (None, 1));
}

#[test]
fn the_second_half_of_a_double_tap_is_never_a_miss() {
    let mut player = on_run("run=7");
    for _ in 0..12 {
        player.wait(1000);
        let cell = player.provably_safe_cell();
        player.reveal(cell.x, cell.y);
        player.wait(150);
        player.reveal(cell.x, cell.y);
    }
    assert_eq!(workout(&player).misses(), []);
}

#[test]
fn without_a_clock_a_run_has_thirty_positions_and_a_best_of_its_own() {
    let mut player = on_run("run=7");
    player.send(Setting::WorkoutClock(false));
    (0..29).for_each(|_| answer(&mut player, 20_000));
    let last = player.commands_of(|player| answer(player, 20_000));
    assert!(last.iter().any(|command| matches!(command, Command::PlaySound(SoundCue::Win))));
    assert_eq!((workout(&player).is_over(), workout(&player).score()), (true, 30));

    player.send(Setting::WorkoutClock(true));
    player.send(WorkoutAction::Again);
    assert_eq!(player.state().records.training().best_beside(workout(&player)), None);
}

#[test]
fn drills_and_their_reaction_times_add_up_across_devices() {
    let drill = |mut player: Player, ms| {
        player.send(CoachAction::Practise(Topic::Drill(Pattern::OneTwo)));
        (0..4).for_each(|_| answer(&mut player, ms));
        miss(&mut player, 400);
        player.wait(60_000);
        player
    };
    let (mut here, mut there) =
        (drill(Player::new(), 2000), drill(Player::on_another_device(), 900));
    let backup = there.export_backup();
    (0..2).for_each(|_| here.import(&backup));
    here.reload();
    let records = &here.state().records;
    let mut reactions = records.training().reactions_ms(Pattern::OneTwo);
    reactions.sort_unstable();
    assert_eq!(
        (reactions, records.progress().drills_solved(Pattern::OneTwo)),
        (vec![900, 2000], 8)
    );
}

#[test]
fn a_seed_that_is_no_number_is_refused() {
    let refusal = Notice::Result(TaskResult::BadLink(LinkError::Seed));
    assert_eq!(on_run("run=soon").notice(), Some(&refusal));
}

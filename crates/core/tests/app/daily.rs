//! The daily board, whose result is the first attempt.

use minesweeper_core::{
    Action, AfterDaily, BoardStatus, BoardView, CoachAction, FileAction, GameAction, LinkAction,
    Notice, ReviewAction, ScreenAction, Sheet, TaskResult,
};
use minesweeper_engine::{Status, Tile};
use minesweeper_model::{
    DailyEnd, Day, GameId, Standing, link::LinkError, messages::files::ExportFormat,
};

use crate::harness::Player;

fn begin_daily(player: &mut Player) -> GameId {
    player.follow("daily");
    player.reveal(0, 0);
    player.wait(500);
    player.game().id
}

fn pass_days(player: &mut Player, days: i64) {
    player.browser.date_ms = player.browser.date_ms.strict_add_signed(days * Day::MS as i64);
}

/// Sets the clock, counting from today's start.
fn set_time(player: &mut Player, hours: u64, minutes: u64) {
    player.browser.date_ms =
        player.browser.today().0 as u64 * Day::MS + (hours * 60 + minutes) * 60_000;
}

/// The streak now, and the best one.
fn streaks(player: &Player) -> (usize, usize) {
    let (dailies, today) = (player.state().records.dailies(), player.browser.today());
    (dailies.streak(today), dailies.best_streak(today))
}

fn todays_end(player: &Player) -> Option<DailyEnd> {
    Some(player.state().records.dailies().of(player.browser.today())?.end)
}

#[test]
fn a_first_click_anywhere_opens_the_start() {
    let mut player = Player::new();
    player.follow("daily");
    assert!(matches!(player.notice(), Some(Notice::Invitation(_))));
    player.reveal(0, 0);
    let start = player.browser.today().start();
    assert_eq!((player.game().first_cell(), player.notice()), (Some(start), None));
    assert_eq!(player.game().game.tile(start), Tile::Open(0));
}

#[test]
fn the_second_half_of_a_double_tap_away_from_the_start_opens_nothing() {
    let mut scout = Player::new();
    begin_daily(&mut scout);
    let mine = scout.covered_mines()[0];
    let size = scout.game().game.size();
    let beside = size.neighbours(mine).find(|&cell| scout.game().game.tile(cell).can_open());
    let far = scout.covered_mines().into_iter().find(|&cell| !size.touches(cell, mine));
    for (first, gap_ms, status) in [
        (mine, 150, Status::Playing),
        (beside.unwrap(), 499, Status::Playing),
        (mine, 500, Status::Lost),
        (far.unwrap(), 150, Status::Lost),
    ] {
        let mut player = Player::new();
        player.follow("daily");
        player.reveal(first.x, first.y);
        player.wait(gap_ms);
        player.reveal(mine.x, mine.y);
        assert_eq!(player.game().status(), status, "{first} and {gap_ms} ms");
    }
}

#[test]
fn a_flag_on_the_start_is_shown_and_does_not_block_the_first_click() {
    let mut player = Player::new();
    player.follow("daily");
    let start = player.browser.today().start();
    player.flag(start.x, start.y);
    assert_eq!(player.game().game.tile(start), Tile::Flag);
    assert!(BoardView::of(player.state()).marks.is_empty());
    player.reveal(0, 0);
    assert_eq!(player.game().game.tile(start), Tile::Open(0));
}

#[test]
fn a_win_goes_in_the_calendar_and_sets_no_record() {
    let mut player = Player::new();
    begin_daily(&mut player);
    player.win();
    player.reload();
    assert_eq!((todays_end(&player), streaks(&player)), (Some(DailyEnd::Won), (1, 1)));
    assert_eq!(player.state().records.best_times().all(), []);
}

#[test]
fn a_later_attempt_keeps_the_streak_but_not_the_result() {
    for second_go in [
        Action::from(GameAction::PlayAgain),
        ReviewAction::Undo.into(),
        LinkAction::Follow("daily".into()).into(),
    ] {
        let mut player = Player::new();
        begin_daily(&mut player);
        player.lose();
        player.send(second_go);
        let start = player.browser.today().start();
        player.reveal(start.x, start.y);
        player.win();
        assert!(player.game().is_practice);
        assert_eq!((todays_end(&player), streaks(&player)), (Some(DailyEnd::Lost), (1, 1)));
        assert_eq!(player.daily_stars(), 0);
    }
}

#[test]
fn looking_is_no_attempt() {
    let mut player = Player::new();
    player.follow("daily");
    player.send(GameAction::NewGame);
    assert_eq!(todays_end(&player), None);
}

#[test]
fn an_attempt_that_was_left_is_no_loss_and_is_resumed() {
    let mut player = Player::new();
    let first = begin_daily(&mut player);
    for leave in [Action::from(GameAction::NewGame), ScreenAction::OpenSheet(Sheet::Menu).into()] {
        player.send(leave);
        assert_eq!(player.history(), []);
        player.follow("daily");
        assert_eq!((player.game().id, player.board_status()), (first, BoardStatus::Playing));
    }
}

#[test]
fn an_attempt_that_was_begun_in_another_tab_is_resumed() {
    let mut player = Player::new();
    player.browser.open_tab(None);
    let first = begin_daily(&mut player);
    player.browser.switch_to(0);
    player.follow("daily");
    player.win();
    assert_eq!((player.game().id, todays_end(&player)), (first, Some(DailyEnd::Won)));
}

#[test]
fn an_attempt_from_a_backup_is_resumed() {
    let mut phone = Player::on_another_device();
    let first = begin_daily(&mut phone);
    let mut player = Player::new();
    player.import(&phone.export_backup());
    player.follow("daily");
    assert_eq!((player.game().id, player.game().standing()), (first, Standing::Daily));
}

#[test]
fn an_untouched_board_in_another_tab_is_no_second_first_attempt() {
    let mut player = Player::new();
    player.follow("daily");
    player.browser.open_tab(None);
    begin_daily(&mut player);
    player.lose();
    player.browser.switch_to(0);
    player.reveal(0, 0);
    assert_eq!(
        (player.game().standing(), player.board_status()),
        (Standing::Practice, BoardStatus::Ready)
    );
}

#[test]
fn a_backup_whose_daily_has_one_click_does_not_erase_the_win() {
    let mut phone = Player::on_another_device();
    begin_daily(&mut phone);
    let mut player = Player::new();
    player.wait(60_000);
    begin_daily(&mut player);
    let own_backup = player.export_backup();
    player.win();
    for backup in [phone.export_backup(), own_backup] {
        player.import(&backup);
        player.reload();
        assert_eq!((todays_end(&player), streaks(&player)), (Some(DailyEnd::Won), (1, 1)));
    }
}

#[test]
fn a_hint_is_noted_in_the_calendar() {
    let mut player = Player::new();
    begin_daily(&mut player);
    player.send(CoachAction::Hint);
    player.win();
    assert!(player.state().records.dailies().all()[0].help.is_given());
}

#[test]
fn a_streak_counts_only_boards_that_were_finished_on_their_day() {
    let mut player = Player::new();
    for _ in 0..3 {
        begin_daily(&mut player);
        player.win();
        pass_days(&mut player, 1);
    }
    assert_eq!(streaks(&player), (3, 3));
    let missed = player.browser.today();
    pass_days(&mut player, 1);
    player.send(GameAction::PlayDaily(missed));
    player.reveal(0, 0);
    player.wait(500);
    player.win();
    // The missed day is forgiven, but its late win adds nothing.
    assert_eq!(streaks(&player), (3, 3));
    begin_daily(&mut player);
    player.win();
    assert_eq!(streaks(&player), (4, 4));
}

#[test]
fn a_win_by_a_wrong_clock_is_left_out_of_the_streak() {
    let mut player = Player::new();
    for days in [400, -400, 1] {
        pass_days(&mut player, days);
        begin_daily(&mut player);
        player.win();
    }
    assert_eq!(streaks(&player), (2, 2));
}

#[test]
fn a_day_that_has_not_begun_anywhere_is_refused() {
    let mut player = Player::new();
    set_time(&mut player, 9, 59);
    player.follow("daily=2026-12-26");
    assert_eq!(player.result(), Some(&TaskResult::BadLink(LinkError::NotYet)));
    player.follow("daily=2026-12-24");
    assert_eq!(player.game().counted_day(), "2026-12-24".parse().ok());
}

#[test]
fn a_daily_that_is_shared_after_midnight_has_its_own_date_and_streak() {
    let mut player = Player::new();
    let day = player.browser.today();
    begin_daily(&mut player);
    set_time(&mut player, 24, 30);
    player.win();
    player.send(LinkAction::ShareDaily { day, text: String::new() });
    assert_eq!(player.shared_link(), "daily=2026-12-25");
    assert_eq!(player.state().records.dailies().streak_reached_on(day), 1);
}

#[test]
fn the_open_calendar_turns_to_the_new_day_at_midnight() {
    let mut player = Player::new();
    let day = player.browser.today();
    player.open(Sheet::Daily(day));
    player.wait(Day::MS as u32 / 2);
    assert_eq!(player.state().today, day.plus(1));
}

#[test]
fn a_win_that_stays_on_the_screen_overnight_leads_to_the_new_days_board() {
    let mut player = Player::new();
    let day = player.browser.today();
    begin_daily(&mut player);
    player.win();
    assert_eq!(AfterDaily::of(player.state()), Some(AfterDaily::Puzzle(day)));
    player.wait(Day::MS as u32);
    assert_eq!(AfterDaily::of(player.state()), Some(AfterDaily::Board(day.plus(1))));
}

#[test]
fn only_a_days_run_has_a_date() {
    let day = Player::new().browser.today();
    let days = [day.run_seed(), 7, 9_991_231, 20_261_232, u64::MAX].map(Day::of_run_seed);
    assert_eq!(days, [Some(day), None, None, None, None]);
}

#[test]
fn an_idle_page_turns_to_each_new_day() {
    let mut player = Player::new();
    for _ in 0..2 {
        player.wait(Day::MS as u32);
        assert_eq!(player.state().today, player.browser.today());
    }
}

#[test]
fn giving_away_the_mines_is_noted_in_the_calendar_at_once() {
    for action in [
        Action::from(LinkAction::ShareReplay),
        FileAction::ExportGame(ExportFormat::Text).into(),
        ReviewAction::OpenSheetGame.into(),
    ] {
        let mut player = Player::new();
        let id = begin_daily(&mut player);
        player.send(GameAction::NewGame);
        player.open(Sheet::Share(id, None));
        player.send(action);
        assert!(player.state().records.dailies().all()[0].help.is_given());
    }
}

/// A link to today's board, from a friend who has won it.
fn friends_link(share: LinkAction) -> String {
    let mut friend = Player::on_another_device();
    let id = begin_daily(&mut friend);
    friend.win();
    friend.open(Sheet::Share(id, None));
    friend.send(share);
    friend.shared_link()
}

#[test]
fn a_replay_that_was_watched_before_the_first_move_is_help() {
    let mut player = Player::new();
    player.follow(&friends_link(LinkAction::ShareReplay));
    player.reload();
    begin_daily(&mut player);
    assert!(player.game().help.is_given());
    player.win();
    assert_eq!((player.daily_stars(), streaks(&player).0), (0, 1));
}

/// Whether the day's attempt earns its star, if it waits while a friend's link to it is followed.
fn has_star_after(share: LinkAction, then: fn(&mut Player)) -> bool {
    let mut player = Player::new();
    begin_daily(&mut player);
    player.follow(&friends_link(share));
    then(&mut player);
    player.follow("daily");
    player.win();
    player.daily_stars() == 1
}

#[test]
fn meeting_the_board_by_a_link_is_help_with_the_attempt_that_waits() {
    assert!(!has_star_after(LinkAction::ShareReplay, |_| {}));
    assert!(!has_star_after(LinkAction::ShareChallenge(String::new()), |player| {
        player.follow(&format!("board={}", player.browser.today().layout()));
        let start = player.browser.today().start();
        player.reveal(start.x, start.y);
    }));
}

#[test]
fn a_friends_challenge_and_other_games_are_no_help() {
    assert!(has_star_after(LinkAction::ShareChallenge(String::new()), |player| {
        player.send(GameAction::NewGame);
        player.make_progress();
    }));
}

#[test]
fn a_day_that_has_begun_further_east_opens_and_counts_as_played_on_its_day() {
    let mut player = Player::new();
    player.follow("daily=2026-12-26");
    player.reveal(0, 0);
    player.wait(500);
    player.win();
    assert_eq!((player.daily_stars(), streaks(&player)), (1, (1, 1)));
}

#[test]
fn an_attempt_counts_if_it_is_begun_by_midnight_and_cleared_within_the_hour() {
    for (is_retry, minutes_past, counts) in
        [(false, 59, true), (false, 61, false), (true, 0, true), (true, 61, false)]
    {
        let mut player = Player::new();
        if is_retry {
            begin_daily(&mut player);
            player.lose();
        }
        set_time(&mut player, 23, 59);
        begin_daily(&mut player);
        set_time(&mut player, 24, minutes_past);
        player.win();
        player.reload();
        let stars = usize::from(counts && !is_retry);
        assert_eq!((streaks(&player).1, player.daily_stars()), (counts.into(), stars));
    }
}

#[test]
fn an_undo_after_midnight_goes_on_with_the_attempt_that_was_begun_before() {
    let mut player = Player::new();
    set_time(&mut player, 23, 59);
    begin_daily(&mut player);
    set_time(&mut player, 24, 5);
    player.lose();
    player.send(ReviewAction::Undo);
    player.win();
    assert_eq!(streaks(&player), (1, 1));
}

#[test]
fn an_untouched_board_makes_way_for_the_new_day_unless_it_was_asked_for_later() {
    let mut player = Player::new();
    let day = player.browser.today();
    player.follow("daily");
    player.wait(Day::MS as u32 / 2);
    assert_eq!(
        (player.game().counted_day(), player.notice()),
        (Some(day.plus(1)), Some(&Notice::NewDay))
    );
    player.send(GameAction::PlayDaily(day));
    player.reload();
    assert_eq!(player.game().counted_day(), Some(day));
}

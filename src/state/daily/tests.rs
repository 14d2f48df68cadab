use crc::{CRC_32_ISO_HDLC, Crc};
use minesweeper_engine::{Click, Game, Grade, Level, Move, MoveKind, Status, Tile};

use super::*;
use crate::state::{Action, GameId, News, Notice, Sheet, player::Player};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

impl Player {
    fn begin_daily(&mut self) {
        self.follow("daily");
        let start = self.moment.today.start();
        self.click(Click::Left, start.x, start.y);
    }

    fn hit_a_mine(&mut self) {
        let layout = self.state.attempt.game.layout().unwrap().clone();
        let mine = layout.size().cells().find(|&cell| layout.is_mine(cell)).unwrap();
        self.click(Click::Left, mine.x, mine.y);
    }

    fn streaks(&self) -> (usize, usize) {
        self.state.dailies.streaks(self.moment.today)
    }

    fn todays_end(&self) -> Option<DailyEnd> {
        self.state.dailies.of(self.moment.today).map(|result| result.end)
    }
}

/// The browser tests deal the same file's boards in wasm.
#[test]
fn the_pinned_days_keep_their_boards() {
    for line in include_str!("../../../tests/frozen/daily-boards.txt").lines() {
        let day = day(&line[..10]);
        assert_eq!(format!("{day} {} {}", day.start(), day.layout()), line);
    }
}

#[test]
fn ten_years_of_boards_stay_as_they_are_and_open_at_their_start() {
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    let mut all = checksum.digest();
    for day in (0..3653).map(|days| Day::FIRST.plus(days)) {
        let layout = day.layout();
        assert_eq!(layout.number(day.start()), Some(0), "{day}");
        let mut game = Game::with_layout(layout.clone());
        game.play(Move::new(MoveKind::Reveal, day.start()), 0);
        assert_eq!(game.status(), Status::Playing, "{day} is won by its first click");
        all.update(layout.to_string().as_bytes());
    }
    assert_eq!(all.finalize(), 1_302_840_885);
}

#[test]
fn the_week_rises_from_gentle_to_tough() {
    let week = [0, 1, 2, 3, 4, 5, 6].map(|days| day("2026-12-21").plus(days));
    assert!(week.is_sorted_by_key(|day| (day.grade(), day.level().mines())));
    assert_eq!(
        [week[0], week[5], week[6]].map(Day::grade),
        [Grade::OneNumber, Grade::Chain, Grade::Chain]
    );
}

#[test]
fn only_real_dates_are_read() {
    assert_eq!(day(" 2028-2-29 ").to_string(), "2028-02-29");
    for text in [
        "2027-02-29",
        "2026-13-01",
        "2026-12-0",
        "2026-12-257",
        "2026-12",
        "26-12-25",
        "2026-1-1-1",
    ] {
        assert_eq!(text.parse::<Day>(), Err(()), "{text}");
    }
}

#[test]
fn a_first_click_anywhere_opens_the_start() {
    let mut player = Player::new();
    player.follow("daily");
    assert!(matches!(player.state.notice(), Some(Notice::Invitation(_))));
    player.click(Click::Left, 0, 0);
    let start = player.moment.today.start();
    assert_eq!(player.state.attempt.first_cell(), Some(start));
    assert_eq!(player.state.attempt.game.tile(start), Tile::Open(0));
    assert_eq!(player.state.notice(), None);
}

#[test]
fn only_the_first_attempt_counts_and_it_sets_no_record() {
    for second_go in
        [Action::PlayAgain, Action::Coach(CoachAction::Undo), Action::PlayDaily(day("2026-12-25"))]
    {
        let mut player = Player::new();
        player.begin_daily();
        player.hit_a_mine();
        player.send(second_go);
        player.click(Click::Left, player.moment.today.start().x, player.moment.today.start().y);
        player.finish();
        assert!(player.state.attempt.standing.is_practice());
        assert_eq!((player.todays_end(), player.streaks()), (Some(DailyEnd::Lost), (0, 0)));
    }
    let mut player = Player::new();
    player.begin_daily();
    player.finish();
    assert_eq!(
        (player.todays_end(), player.state.best_times.all()),
        (Some(DailyEnd::Won), &[][..])
    );
}

#[test]
fn looking_is_no_attempt_and_an_attempt_that_was_left_is_resumed() {
    let mut player = Player::new();
    player.follow("daily");
    player.send(Action::NewGame);
    assert_eq!(player.todays_end(), None);
    player.begin_daily();
    let first = player.state.attempt.id;
    for leave in [Action::NewGame, Action::OpenSheet(Sheet::Menu)] {
        player.send(leave);
        player.follow("daily");
        assert_eq!((player.state.attempt.id, player.state.is_paused()), (first, false));
    }
}

#[test]
fn a_streak_is_days_in_a_row_won_on_the_day() {
    let mut player = Player::new();
    for _ in 0..3 {
        player.begin_daily();
        // Midnight passes in mid-game.
        player.moment.today = player.moment.today.plus(1);
        player.finish();
    }
    assert_eq!(player.streaks(), (3, 3));
    let missed = player.moment.today;
    player.moment.today = missed.plus(1);
    player.send(Action::PlayDaily(missed));
    player.click(Click::Left, 0, 0);
    player.finish();
    assert_eq!(player.streaks(), (0, 3));
    player.begin_daily();
    player.finish();
    assert_eq!(player.streaks(), (1, 3));
}

#[test]
fn an_earlier_attempt_from_elsewhere_takes_the_day() {
    let mut player = Player::new();
    player.begin_daily();
    let ours = player.state.dailies.all()[0];
    let theirs = DailyResult { id: GameId(99), began: 0, end: DailyEnd::Lost, ..ours };
    let mut elsewhere = Dailies::default();
    elsewhere.add(theirs);
    player.send(News::Dailies(elsewhere));
    player.finish();
    assert_eq!(
        (player.state.dailies.all(), player.state.attempt.standing),
        (&[theirs][..], Standing::Practice)
    );
}

#[test]
fn todays_attempt_outlasts_any_number_of_new_games_and_abandons_none() {
    let mut player = Player::new();
    player.begin_daily();
    let first = player.state.attempt.id;
    player.win_in(Level::default(), 1000.0);
    player.follow("board=*.*.*.*.");
    [1, 3].into_iter().for_each(|x| player.click(Click::Left, x, 0));
    player.follow("daily");
    assert_eq!((player.state.attempt.id, player.state.left[0].outcome()), (first, None));
}

#[test]
fn practising_in_another_tab_is_help_with_the_attempt() {
    let (mut ours, mut other) = (Player::new(), Player::new());
    ours.begin_daily();
    other.moment.entropy = 1000;
    other.send(News::Dailies((*ours.state.dailies).clone()));
    other.begin_daily();
    ours.send(News::Dailies((*other.state.dailies).clone()));
    assert_eq!(
        [&ours, &other].map(|tab| tab.state.attempt.standing),
        [Standing::Assisted, Standing::Practice]
    );
}

#[test]
fn a_win_by_a_wrong_clock_is_left_out_of_the_streak() {
    let mut player = Player::new();
    for days in [400, -400, 1] {
        player.moment.today = player.moment.today.plus(days);
        player.begin_daily();
        player.finish();
    }
    assert_eq!(player.streaks(), (2, 2));
}

#[test]
fn a_day_that_has_not_come_is_refused() {
    let mut player = Player::new();
    player.follow("daily=2026-12-26");
    assert_eq!(player.state.attempt.start, None);
    player.follow("daily=2026-12-24");
    assert_eq!(player.state.attempt.start, Some(day("2026-12-24").start()));
}

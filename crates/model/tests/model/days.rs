//! Dates, and the board of each.

use crc::{CRC_32_ISO_HDLC, Crc};
use minesweeper_engine::{Game, Grade, Move, MoveKind, PuzzleRequest, Status};
use minesweeper_model::Day;

use crate::examples::frozen;

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// The browser tests deal the same file's boards in wasm.
#[test]
fn the_pinned_days_keep_their_boards() {
    for line in frozen!("daily-boards.txt").lines() {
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
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

#[test]
fn each_day_keeps_its_puzzle_and_the_week_grows_harder() {
    let frozen = include_str!("../../../../tests/frozen/daily-puzzles-with-rules.txt");
    assert_eq!(frozen.lines().count(), 14);
    for line in frozen.lines() {
        let (day, puzzle) = (day(&line[..10]), day(&line[..10]).puzzle());
        assert_eq!(format!("{day} {puzzle}"), line);
        assert_eq!((puzzle.tier(), puzzle.rules()), (Some(day.puzzle_tier()), day.puzzle_rules()));
    }
    let week = (0..7).map(|days| Day::FIRST.start_of_week(0).plus(days));
    assert!(
        week.map(|day| (day.puzzle_tier(), day.puzzle_size().area())).is_sorted_by(|a, b| a < b)
    );
}

/// The file holds plain puzzles of the week's sizes and tiers, with a seed that each date gives.
#[test]
fn a_seed_keeps_its_plain_puzzle() {
    for line in include_str!("../../../../tests/frozen/daily-puzzles.txt").lines() {
        let day = day(&line[..10]);
        let request =
            PuzzleRequest::new(day.puzzle_size(), day.puzzle_tier(), u64::from(day.0 as u32) << 32);
        assert_eq!(format!("{day} {}", request.make().unwrap()), line);
    }
}

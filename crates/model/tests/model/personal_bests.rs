//! The records, the lucky times and the sorted lists that come of a level's games.

use minesweeper_engine::{Level, Preset};
use minesweeper_model::{
    Category, Clicks, GameId, LuckyLimit, Mode, Outcome, Summary,
    game_list::{Arrangement, Filter, Order, arrange},
    personal_bests::{PersonalBests, Record, broken_by_last, current_streak},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::examples::copy_with;

fn win(seconds: u32, bbbv: u16, clicks: u32, used_flags: bool) -> Summary {
    Summary {
        id: GameId(seconds.into()),
        time_ms: seconds * 1000,
        solved_bbbv: bbbv,
        clicks: Some(Clicks { count: clicks, used_flags }),
        ..Summary::of(&copy_with(&[1, 3, 5, 7])).unwrap()
    }
}

fn ending(outcome: Outcome) -> Summary {
    Summary { outcome, ..win(1, 99, 1, false) }
}

#[test]
fn each_record_goes_to_the_first_timed_win_that_reached_it() {
    let games = [
        win(10, 10, 20, true),
        win(20, 40, 50, false),
        ending(Outcome::Lost),
        ending(Outcome::WonByFirstClick),
        win(30, 30, 15, true),
        Summary { id: GameId(99), ..win(10, 20, 10, true) },
    ];
    let bests = PersonalBests::of(&games);
    let holders = [bests.time, bests.no_flag_time, bests.speed, bests.efficiency];
    assert_eq!(holders.map(|game| game.unwrap().id.0), [10, 20, 20, 30]);
    assert_eq!((bests.streak, bests.mastery, current_streak(&games)), (3, 5, 3));
}

#[test]
fn a_win_names_the_records_that_it_broke() {
    use Record::*;
    let (first, loss) = (win(10, 10, 20, true), ending(Outcome::Abandoned));
    assert_eq!(broken_by_last(&[loss, first]), []);
    assert_eq!(broken_by_last(&[first, loss, first]), [], "a tie breaks nothing");
    assert_eq!(broken_by_last(&[first, loss, win(9, 5, 20, true)]), [Time]);
    assert_eq!(
        broken_by_last(&[first, win(20, 30, 30, false)]),
        [NoFlagTime, Speed, Efficiency, Streak]
    );

    let hundred_games = [[loss, first]; 50].concat();
    let after = |game| broken_by_last(&[&hundred_games[..], &[game]].concat());
    assert_eq!(after(first), [Streak, Mastery]);
    assert_eq!(after(loss), []);
}

#[test]
fn no_record_of_clicks_is_claimed_while_an_older_win_is_unread() {
    let unread = Summary { clicks: None, ..win(10, 10, 5, false) };
    assert_eq!(broken_by_last(&[unread, ending(Outcome::Lost), win(20, 10, 20, false)]), []);
}

/// The percentiles were measured apart from this code, on 2,000 boards of each level.
#[test]
fn a_lucky_board_is_one_of_the_easiest_twentieth() {
    use Preset::*;
    for (preset, fifth_percentile) in
        [(OldBeginner, 9), (Beginner, 8), (Intermediate, 47), (Expert, 142)]
    {
        let LuckyLimit(lucky_limit) =
            LuckyLimit::of(Category { level: preset.level(), mode: Mode::Classic });
        assert!(
            lucky_limit.abs_diff(fifth_percentile) <= 1 + fifth_percentile / 30,
            "{preset:?}: {lucky_limit}"
        );
    }
    let games = [
        win(1, 7, 7, false),
        win(1, 8, 8, false),
        Summary { solved_bbbv: 1, ..ending(Outcome::Lost) },
    ];
    assert_eq!(games.map(|game| LuckyLimit(8).was_lucky(&game)), [true, false, false]);
}

#[test]
fn no_sample_is_dealt_for_a_huge_level() {
    let level = Level::new(255, 255, 13_000).unwrap();
    assert_eq!(LuckyLimit::of(Category { level, mode: Mode::Random }), LuckyLimit(0));
}

#[test]
fn the_list_puts_the_best_wins_first_and_the_losses_last() {
    let games = [
        win(30, 30, 15, true),
        win(10, 10, 20, true),
        win(20, 40, 50, false),
        ending(Outcome::Lost),
    ];
    let ids = |filter, order| {
        Vec::from_iter(arrange(&games, Arrangement { filter, order }).iter().map(|game| game.id.0))
    };
    assert_eq!(ids(Filter::All, Order::Latest), [1, 20, 10, 30]);
    assert_eq!(ids(Filter::All, Order::Time), [10, 20, 30, 1]);
    assert_eq!(ids(Filter::Wins, Order::Speed), [20, 10, 30]);
    assert_eq!(ids(Filter::Wins, Order::Efficiency), [30, 20, 10]);
    assert_eq!(ids(Filter::Wins, Order::Bbbv), [20, 30, 10]);
    assert_eq!(ids(Filter::WinsWithoutFlags, Order::Latest), [20]);
    assert_eq!(ids(Filter::Losses, Order::Time), [1]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn mastery_is_the_most_wins_in_any_hundred_games(
        wins in prop::collection::vec(any::<bool>(), 0..300),
    ) {
        let game = |&won: &bool| ending(if won { Outcome::Won } else { Outcome::Lost });
        let games = Vec::from_iter(wins.iter().map(game));
        let wins_from = |first: usize| wins[first..].iter().take(100).filter(|&&won| won).count();
        let counts = (0..wins.len()).map(wins_from);
        prop_assert_eq!(PersonalBests::of(&games).mastery, counts.max().unwrap_or(0));
    }
}

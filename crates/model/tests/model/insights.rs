//! What is said of a level's last games, and what is left unsaid.

use minesweeper_engine::Pattern;
use minesweeper_model::{Digest, Ending, GameId, Insights, PatternTime, Timestamp};

fn digest(ending: Ending, one_one_ms: u32) -> Digest {
    Digest {
        date: Timestamp::default(),
        id: GameId(0),
        time_ms: 60_000,
        ending,
        habits_ms: vec![0, 2000, 0],
        patterns_ms: vec![0, one_one_ms],
        slowest_move: None,
    }
}

#[test]
fn a_pattern_takes_five_games_to_have_a_time_and_more_than_chance_to_have_a_trend() {
    let found = |times: &[u32]| {
        Insights::of(&Vec::from_iter(times.iter().map(|&ms| digest(Ending::Won, ms))))
    };
    let time = |ms, earlier_ms| [PatternTime { pattern: Pattern::OneOne, ms, earlier_ms }];
    assert_eq!(found(&[900, 900, 0, 900, 900]), Insights::default());
    assert_eq!(found(&[2000, 1800, 1000, 900, 800]).patterns, time(1000, None));
    assert_eq!(found(&[20, 9, 18, 17, 11, 10, 19, 8, 12, 13]).patterns, time(12, None));
    assert_eq!(found(&[20, 19, 18, 17, 16, 10, 9, 8, 12, 13]).patterns, time(10, Some(18)));
}

#[test]
fn a_way_to_lose_is_named_only_if_it_clearly_leads() {
    use Ending::{Slip, Won, WrongFlag};
    let found = |endings: &[Ending]| {
        Insights::of(&Vec::from_iter(endings.iter().map(|&ending| digest(ending, 0)))).usual_loss
    };
    assert_eq!(found(&[Slip, Slip, Slip, Slip, Won]), None);
    assert_eq!(found(&[Slip, Slip, Slip, WrongFlag, WrongFlag]), None);
    assert_eq!(found(&[Slip, Slip, Won, Slip, Slip, WrongFlag]), Some((Slip, 4, 5)));
}

use minesweeper_model::{Day, Summary, statistics::median};

use crate::State;

const FEWEST_WINS: usize = 3;
const LATEST_WINS: usize = 10;

/// The median of the player's last few winning times at the level in play, before this game. A daily
/// board is compared with those of the same weekday. Too few wins give none.
pub fn usual_ms(state: &State) -> Option<u32> {
    let current = state.games.current();
    let times: Vec<u32> = match current.counted_day().filter(|_| !current.help.is_given()) {
        Some(day) => {
            let weeks =
                (1..).map(|weeks| day.plus(-7 * weeks)).take_while(|&day| day >= Day::FIRST);
            weeks
                .filter_map(|day| state.records.dailies().of(day)?.own_time_ms())
                .take(LATEST_WINS)
                .collect()
        }
        None => {
            let category = Some(current.category()?);
            let counts = |game: &&Summary| {
                game.is_timed_win() && game.id != current.id && game.category() == category
            };
            let wins = state.history.summaries.games()?.iter().rev().filter(counts);
            wins.map(|game| game.time_ms).take(LATEST_WINS).collect()
        }
    };
    median(times.clone()).filter(|_| times.len() >= FEWEST_WINS)
}
